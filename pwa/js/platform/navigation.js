// Moving between screens. `arrival` tells the next screen something that a reload must not repeat.

/** @typedef {{ isShown?: boolean, back?: string }} Arrival `isShown`: just asked for, so uncovered. */

/** @type {(fragment: string, arrival?: Arrival, replace?: boolean) => void} */
export function go(fragment, arrival = {}, replace = false) {
  history[replace ? "replaceState" : "pushState"](arrival, "", `#${fragment}`);
  dispatchEvent(new Event("hashchange"));
}

/**
 * Take from the address what has been stored, or a reload would undo later changes.
 * @param {string} fragment
 */
export const settleAt = (fragment) => history.replaceState(history.state, "", `#${fragment}`);
