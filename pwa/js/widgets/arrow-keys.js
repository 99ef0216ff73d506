// Arrow keys move to the nearest control in their direction, so a TV remote can reach everything.

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// Straying sideways counts this much more than going ahead, so a row or column is followed to its end.
const SIDEWAYS_COST = 3;

/** @param {Element} within */
export const controlsIn = (within) =>
  [
    .../** @type {NodeListOf<HTMLElement>} */ (
      within.querySelectorAll("a[href], button, input, select, textarea, summary")
    ),
  ].filter((control) => control.offsetParent && !control.matches(":disabled"));

/** @type {(from: number, low: number, high: number) => number} */
const gap = (from, low, high) => Math.min(Math.max(from, low), high) - from;

/** @type {(within: Element, event: KeyboardEvent) => void} */
export function followArrow(within, event) {
  const direction = DIRECTIONS[event.key];
  const from = /** @type {HTMLElement} */ (event.target);
  const isEditing =
    from.matches("textarea, select") ||
    (direction?.[0] && from.matches("input:not([type=checkbox])"));
  if (!direction || isEditing || event.altKey || event.metaKey || event.defaultPrevented) return;
  const [x, y] = direction;
  const here = from.getBoundingClientRect();
  /** @param {HTMLElement} control */
  function distance(control) {
    const there = control.getBoundingClientRect();
    // To its nearest point, not its middle, or a wide button would be passed by.
    const across = gap(here.left + here.width / 2, there.left, there.right);
    const down = gap(here.top + here.height / 2, there.top, there.bottom);
    const ahead = across * x + down * y;
    const isPast = ahead > (x ? here.width : here.height) / 3;
    return isPast ? ahead + SIDEWAYS_COST * Math.abs(across * y + down * x) : Infinity;
  }
  const controls = controlsIn(within);
  const [nearest] = controls.includes(from)
    ? controls
        .filter((control) => distance(control) < Infinity)
        .sort((a, b) => distance(a) - distance(b))
    : [controls.find((control) => control.matches(".cell")) ?? controls[0]];
  if (!nearest) return;
  event.preventDefault();
  nearest.focus();
}
