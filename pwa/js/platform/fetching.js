/**
 * Fetch and read an answer, giving up after `timeout` milliseconds. Null stands for every way of
 * getting none: no network, a hang or an abort. A body that is not JSON is null too.
 * @param {string | URL} url
 * @param {RequestInit & { timeout?: number }} [options]
 * @returns {Promise<{ status: number, body: any } | null>}
 */
export async function fetchJson(url, { timeout = 20_000, signal, ...options } = {}) {
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  const timer = setTimeout(stop, timeout);
  signal?.addEventListener("abort", stop);
  try {
    const response = await fetch(url, { ...options, signal: stopper.signal });
    return { status: response.status, body: await response.json().catch(() => null) };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}

/**
 * One of the app's own data files, or null if it did not come.
 * @type {(url: string | URL, timeout?: number) => Promise<any>}
 */
export async function fetchData(url, timeout) {
  const answer = await fetchJson(url, { timeout });
  return answer?.status === 200 ? answer.body : null;
}

/**
 * The same promise, except that it never settles once the signal has ended: an answer that arrives
 * after its screen or its board has gone is dropped.
 * @type {<T>(signal: AbortSignal, promise: Promise<T>) => Promise<T>}
 */
export const unlessGone = (signal, promise) =>
  new Promise((resolve, reject) =>
    promise.then(
      (value) => signal.aborted || resolve(value),
      (error) => signal.aborted || reject(error),
    ),
  );
