// What follows the # of a link: a code or a /screen, then &name=value extras.
// webapp/game/links.py writes the same format.

import { crc32 } from "./checksum.js";
import { formatCode, parseCode } from "./codes.js";
import { InputError } from "./errors.js";
import { cellCount } from "./keys.js";

/** @import { Key } from "./keys.js" */
/**
 * @typedef {object} Link
 * @property {Key | null} key
 * @property {string} screen Empty for a key and for the first screen.
 * @property {string[] | null} words Row by row; an empty word is a card that is not known.
 * @property {URLSearchParams} extras Names that a reader does not know are ignored.
 */

export const MAX_WORD_LENGTH = 40;
const MAX_LINK_LENGTH = 8000;
const DAMAGED =
  "This link was cut short or changed. Scan the QR code again, or ask for a new link.";

/** @type {(key: Key, words?: string[] | null) => string} */
export function keyFragment(key, words = null) {
  const code = formatCode(key);
  return words ? `${code}&words=${packWords(code, words)}` : code;
}

/** @type {(screen: string, words: string[]) => string} */
export const wordsFragment = (screen, words) => `/${screen}&words=${packWords("", words)}`;

/**
 * Read a whole link, its fragment, or a typed code.
 * @type {(text: string) => Link}
 */
export function parseLink(text) {
  if (text.length > MAX_LINK_LENGTH) throw new InputError(DAMAGED);
  const fragment = text.slice(text.indexOf("#") + 1).trim();
  const [head, ...rest] = fragment.replaceAll("%20", " ").split("&");
  if (!rest.every((extra) => extra.includes("="))) throw new InputError(DAMAGED);
  const key = head === "" || head.startsWith("/") ? null : parseCode(head);
  const extras = new URLSearchParams(rest.join("&"));
  const packed = extras.get("words");
  const words = packed === null ? null : unpackWords(key ? formatCode(key) : "", packed);
  if (words && !isBoard(words, key)) throw new InputError(DAMAGED);
  return { key, screen: key ? "" : head.slice(1), words, extras };
}

/**
 * Whether these are the words of a table: of this key's table, if one is given.
 * @param {unknown} words
 * @param {Key | null} [key]
 * @returns {words is string[]}
 */
export function isBoard(words, key = null) {
  const sizes = key ? [cellCount(key.variant)] : [cellCount("classic"), cellCount("pictures")];
  return (
    Array.isArray(words) &&
    sizes.includes(words.length) &&
    words.every((word) => typeof word === "string" && [...word].length <= MAX_WORD_LENGTH)
  );
}

/** @type {(code: string, words: string[]) => string} */
function packWords(code, words) {
  const text = words.join("\n");
  const checksum = crc32(new TextEncoder().encode(code + text));
  const bytes = [24, 16, 8, 0].map((shift) => (checksum >>> shift) & 255);
  const base64 = btoa(String.fromCharCode(...bytes, ...new TextEncoder().encode(text)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @type {(code: string, packed: string) => string[]} */
function unpackWords(code, packed) {
  if (!/^[\w-]+$/.test(packed) || packed.length % 4 === 1) throw new InputError(DAMAGED);
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary.slice(4), (byte) => byte.charCodeAt(0));
  const words = new TextDecoder().decode(bytes).split("\n");
  if (packWords(code, words) !== packed) throw new InputError(DAMAGED);
  return words;
}
