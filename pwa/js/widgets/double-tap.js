// The second tap of a double tap would undo the first, or land on whatever has just appeared.

const QUICK_MS = 300;
const NEAR_PX = 24;

/** Buttons that are meant to be pressed in quick succession say so with data-repeats. */
export function ignoreDoubleTaps() {
  /** @type {PointerEvent | undefined} */
  let last;
  /** @param {PointerEvent} tap */
  function check(tap) {
    const isNear = last && Math.hypot(tap.x - last.x, tap.y - last.y) < NEAR_PX;
    const isQuick =
      last && tap.pointerType === "touch" && tap.timeStamp - last.timeStamp < QUICK_MS;
    // A tap on a label arrives once more as a click on its input.
    const isMeant = /** @type {Element} */ (tap.target).closest("input, [data-repeats]");
    last = tap;
    if (isMeant || !(tap.detail > 1 || (isNear && isQuick))) return;
    tap.preventDefault();
    tap.stopPropagation();
  }
  addEventListener("click", check, { capture: true });
}
