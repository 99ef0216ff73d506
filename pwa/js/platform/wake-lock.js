/**
 * Keep the screen on until the signal ends it. WebKit gives the lock only after a tap, and every
 * browser drops it when the page is hidden, so it is asked for again at each tap and each return.
 * @param {AbortSignal} signal
 */
export function stayAwake(signal) {
  /** @type {WakeLockSentinel | null | undefined} */
  let lock;
  let isAsking = false;
  async function take() {
    if (document.hidden || isAsking || (lock && !lock.released)) return;
    isAsking = true;
    // A phone saving its battery may refuse, and plain HTTP has no wake lock.
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
    isAsking = false;
    if (signal.aborted) lock?.release();
  }
  for (const type of ["visibilitychange", "click"])
    document.addEventListener(type, take, { signal });
  signal.addEventListener("abort", () => lock?.release());
  take();
}
