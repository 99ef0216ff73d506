// Fair draws from the browser's own source of randomness.

import { keyCount, keyNumbered } from "./keys.js";

/** @import { Variant } from "./keys.js" */

/**
 * A uniform number below a limit of at most 2^64.
 * @param {bigint} limit
 */
export function randomBelow(limit) {
  const fair = 2n ** 64n - (2n ** 64n % limit);
  for (;;) {
    const [draw] = crypto.getRandomValues(new BigUint64Array(1));
    if (draw < fair) return draw % limit;
  }
}

/** @param {Variant} variant */
export const randomKey = (variant) => keyNumbered(variant, randomBelow(keyCount(variant)));
