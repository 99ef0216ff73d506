// Reading what follows the # of a link: a code or a /screen, then &name=value extras.
// fragments.js and webapp/game/links.py write it.

import { crc32 } from "./checksum.js";
import { formatCode, parseCode } from "./codes.js";
import { InputError } from "./errors.js";
import { isBoard, isSettings, MAX_MEANING_LENGTH } from "./events.js";
import { cellCount, variantOfSize } from "./keys.js";
import { USUAL_SETTINGS } from "./log.js";
import { t } from "./messages.js";

/** @import { Settings } from "./events.js" */
/** @import { Key, Side } from "./keys.js" */
/** @typedef {{ id: string, game: number, pass: string }} Invitation A spymaster's way into a room. */
/**
 * What a key's link may carry beside the key.
 * @typedef {object} Carried
 * @property {string[] | null} words Row by row; an empty word is a card that is not known.
 * @property {string[] | null} meanings
 * @property {Partial<Settings>} settings Those that are not the usual ones.
 * @property {Side | null} side The Duet side on offer.
 * @property {Invitation | null} invitation
 */
/**
 * `screen` is empty for a key and for the first screen. A reader ignores the extras that it does not know.
 * @typedef {Carried & { key: Key | null, screen: string, extras: URLSearchParams }} Link
 */

const MAX_LINK_LENGTH = 8000;
export const SETTING_NAMES = /** @type {(keyof Settings)[]} */ (Object.keys(USUAL_SETTINGS));

const damaged = () =>
  new InputError(
    t("This link was cut short or changed. Scan the QR code again, or ask for a new link."),
  );

/**
 * Read a whole link, its fragment, or a typed code.
 * @type {(text: string) => Link}
 */
export function parseLink(text) {
  if (text.length > MAX_LINK_LENGTH) throw damaged();
  const [escaped, ...rest] = text
    .slice(text.indexOf("#") + 1)
    .trim()
    .split("&");
  if (!rest.every((extra) => extra.includes("="))) throw damaged();
  // An address bar escapes the spaces, long dashes and full-width letters that a code forgives.
  const head = new URLSearchParams(`head=${escaped}`).get("head") ?? "";
  const key = head === "" || head.startsWith("/") ? null : parseCode(head);
  const extras = new URLSearchParams(rest.join("&"));
  const side = extras.get("side");
  return {
    key,
    screen: key ? "" : head.slice(1),
    words: unpack(key, extras.get("words")),
    meanings: unpack(key, extras.get("meanings"), MAX_MEANING_LENGTH),
    settings: settingsIn(extras),
    side: side === "a" || side === "b" ? side : null,
    invitation: invitationIn(extras.get("join")),
    extras,
  };
}

/** @param {URLSearchParams} extras */
function settingsIn(extras) {
  const given = SETTING_NAMES.filter((name) => extras.has(name)).map((name) => {
    const [text, kind] = [extras.get(name), typeof USUAL_SETTINGS[name]];
    return [name, kind === "string" ? text : kind === "number" ? Number(text) : text === "true"];
  });
  const settings = Object.fromEntries(given);
  if (!isSettings(settings)) throw damaged();
  return settings;
}

/** @param {string | null} text */
function invitationIn(text) {
  if (text === null) return null;
  const [, id, game, pass] = text.match(/^([\w-]{16,64})\.(\d{1,6})\.([\w-]{16,64})$/) ?? [];
  if (!id) throw damaged();
  return { id, game: Number(game), pass };
}

/** @type {(code: string, texts: string[]) => string} */
export function pack(code, texts) {
  const text = texts.join("\n");
  const checksum = crc32(new TextEncoder().encode(code + text));
  const bytes = [24, 16, 8, 0].map((shift) => (checksum >>> shift) & 255);
  const base64 = btoa(String.fromCharCode(...bytes, ...new TextEncoder().encode(text)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @type {(key: Key | null, packed: string | null, longest?: number) => string[] | null} */
function unpack(key, packed, longest) {
  if (packed === null) return null;
  if (!/^[\w-]+$/.test(packed) || packed.length % 4 === 1) throw damaged();
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary.slice(4), (byte) => byte.charCodeAt(0));
  const texts = new TextDecoder().decode(bytes).split("\n");
  const variant = key?.variant ?? variantOfSize(texts.length);
  const isWhole = pack(key ? formatCode(key) : "", texts) === packed;
  if (!isWhole || !variant || !isBoard(texts, cellCount(variant), longest)) throw damaged();
  return texts;
}
