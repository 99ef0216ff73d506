// Writing the links that links.js reads.

import { formatCode } from "./codes.js";
import { pack, SETTING_NAMES } from "./links.js";
import { USUAL_SETTINGS } from "./log.js";

/** @import { Key } from "./keys.js" */
/** @import { Carried } from "./links.js" */

/** @type {(key: Key, carried?: Partial<Carried>) => string} */
export function keyFragment(key, { words, meanings, settings = {}, side, invitation } = {}) {
  const code = formatCode(key);
  const unusual = SETTING_NAMES.filter(
    (name) => name in settings && settings[name] !== USUAL_SETTINGS[name],
  );
  return [
    code,
    invitation && `join=${invitation.id}.${invitation.game}.${invitation.pass}`,
    side && `side=${side}`,
    ...unusual.map((name) => `${name}=${encodeURIComponent(`${settings[name]}`)}`),
    words && `words=${pack(code, words)}`,
    words && meanings && `meanings=${pack(code, meanings)}`,
  ]
    .filter(Boolean)
    .join("&");
}

/** @type {(screen: string, words: string[]) => string} */
export const wordsFragment = (screen, words) => `/${screen}&words=${pack("", words)}`;
