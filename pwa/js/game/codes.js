// A key's code: its number times a prime, in Crockford base 32. webapp/game/codes.py is the twin.

import { InputError } from "./errors.js";
import { keyCount, keyNumbered, VARIANT_IDS, VARIANTS } from "./keys.js";
import { t } from "./messages.js";

/** @import { Key, Variant } from "./keys.js" */

const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** @param {Variant} variant */
const lengthOf = (variant) => VARIANTS[variant].code.groups.reduce((sum, size) => sum + size);

/** @param {Key} key */
export function formatCode({ variant, number }) {
  const { groups, prime, first } = VARIANTS[variant].code;
  const base32 = ((BigInt(first) + number) * BigInt(prime)).toString(32);
  const digits = [...base32.padStart(lengthOf(variant), "0")].map(
    (digit) => ALPHABET[Number.parseInt(digit, 32)],
  );
  return groups.map((size) => digits.splice(0, size).join("")).join("-");
}

/** @type {(text: string) => Key} */
export function parseCode(text) {
  const bare = text.normalize("NFKC").replace(/[\s\-‐-―−]/g, "");
  const typed = bare.toUpperCase().replace(/O/g, "0").replace(/[IL]/g, "1");
  const digits = [...typed].map((digit) => ALPHABET.indexOf(digit));
  const fitting = VARIANT_IDS.filter((variant) => lengthOf(variant) === digits.length);
  if (fitting.length === 0) {
    throw new InputError(
      t("A code has 7, 9, 11 or 13 letters and digits, and this one has {count}.", {
        count: digits.length,
      }),
    );
  }
  const value = digits.reduce((sum, digit) => sum * 32n + BigInt(digit), 0n);
  for (const variant of digits.includes(-1) ? [] : fitting) {
    const { prime, first } = VARIANTS[variant].code;
    const number = value / BigInt(prime) - BigInt(first);
    if (value % BigInt(prime) === 0n && number >= 0n && number < keyCount(variant)) {
      return keyNumbered(variant, number);
    }
  }
  throw new InputError(t("That code has a typo. Check each character and try again."));
}
