/**
 * Keep the screen on until the signal ends it. Browsers drop the lock whenever the page is hidden.
 * @param {AbortSignal} signal
 */
export function stayAwake(signal) {
  async function take() {
    if (document.hidden) return;
    // A phone saving its battery may refuse, and plain HTTP has no wake lock.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  document.addEventListener("visibilitychange", take, { signal });
  take();
}
