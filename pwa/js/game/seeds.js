// Any text names an endless deck of keys. webapp/game/decks.py is the twin.

// The browser's own digests are missing over plain HTTP.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { InputError } from "./errors.js";
import { keyCount, keyNumbered } from "./keys.js";
import { t } from "./messages.js";

/** @import { Key, Variant } from "./keys.js" */

const MAX_SEED_LENGTH = 200;
// What Python's strip() removes, which is not quite what trim() does.
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these four as space
const SPACE_AT_AN_END = /^[\p{White_Space}\x1c-\x1f]+|[\p{White_Space}\x1c-\x1f]+$/gu;

/**
 * Unicode case folding, which JavaScript lacks. Going down, up and down again gives it for every
 * letter but the dotless i, which stays, and Cherokee, which folds to capitals.
 * @param {string} letter
 */
function folded(letter) {
  if (letter === "ı") return letter;
  const upper = letter.toLowerCase().toUpperCase();
  return /\p{sc=Cherokee}/u.test(letter) ? upper : upper.toLowerCase();
}

/** @param {string} text */
export function normaliseSeed(text) {
  if ([...text].length > MAX_SEED_LENGTH) {
    throw new InputError(
      t("A seed can be at most {limit} characters long.", { limit: MAX_SEED_LENGTH }),
    );
  }
  const letters = [...text.normalize("NFKC")].map(folded);
  return letters.join("").normalize("NFKC").replace(SPACE_AT_AN_END, "");
}

/**
 * 256 bits that depend on a normalised seed, what they are drawn for, and a position.
 * @type {(seed: string, purpose: string, position: number) => bigint}
 */
export function seededNumber(seed, purpose, position) {
  const text = `spymaster/1/${purpose}/${position}/${seed}`;
  return BigInt(`0x${bytesToHex(sha256(new TextEncoder().encode(text)))}`);
}

/**
 * Card number `card` of the seed's deck, counting from 1.
 * @type {(seed: string, variant: Variant, card: number) => Key}
 */
export const keyAt = (seed, variant, card) =>
  keyNumbered(variant, seededNumber(normaliseSeed(seed), variant, card) % keyCount(variant));
