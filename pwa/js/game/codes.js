// A key's code: its number times a prime, in Crockford base 32. webapp/game/codes.py is the twin.

import { InputError } from "./errors.js";
import { keyCount, keyNumbered } from "./keys.js";

/** @import { Key, Variant } from "./keys.js" */

const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/** @type {Record<Variant, { length: number, edge: number, prime: bigint }>} */
const FORMATS = {
  classic: { length: 9, edge: 3, prime: 83n },
  pictures: { length: 11, edge: 4, prime: 36_112_477n },
  duet: { length: 13, edge: 4, prime: 1031n },
};
const VARIANTS = /** @type {Variant[]} */ (Object.keys(FORMATS));

/** @param {Key} key */
export function formatCode({ variant, number }) {
  const { length, edge, prime } = FORMATS[variant];
  const base32 = (number * prime).toString(32).padStart(length, "0");
  const digits = base32.replace(/./g, (digit) => ALPHABET[Number.parseInt(digit, 32)]);
  return [digits.slice(0, edge), digits.slice(edge, -edge), digits.slice(-edge)].join("-");
}

/** @type {(text: string) => Key} */
export function parseCode(text) {
  const bare = text.normalize("NFKC").replace(/[\s\-‐-―−]/g, "");
  const typed = bare.toUpperCase().replace(/O/g, "0").replace(/[IL]/g, "1");
  const digits = [...typed].map((digit) => ALPHABET.indexOf(digit));
  const variant = VARIANTS.find((name) => FORMATS[name].length === digits.length);
  if (!variant) {
    throw new InputError(
      `A code has 9, 11 or 13 letters and digits, and this one has ${digits.length}.`,
    );
  }
  const { prime } = FORMATS[variant];
  const value = digits.reduce((sum, digit) => sum * 32n + BigInt(digit), 0n);
  if (digits.includes(-1) || value % prime !== 0n || value / prime >= keyCount(variant)) {
    throw new InputError("That code has a typo. Check each character and try again.");
  }
  return keyNumbered(variant, value / prime);
}
