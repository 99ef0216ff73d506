// The host's deck of keys. It lives in the tab's history, so neither address nor storage holds it.

import { formatCode } from "../game/codes.js";
import { randomKey } from "../game/keys.js";
import { api } from "./server.js";

/** @import { Variant } from "../game/keys.js" */
/** @typedef {{ code: string, seed: string, card: number, isFresh: boolean }} Dealt */

/**
 * Only the server turns a seed into keys; with no seed, the phone draws its own.
 * @type {(variant: Variant, seed: string, card: number) => Promise<Dealt>}
 */
export async function dealKey(variant, seed, card) {
  const query = new URLSearchParams({ variant, seed, card: `${card}` });
  const code = seed ? (await api(`keys?${query}`)).code : formatCode(randomKey(variant));
  return { code, seed, card, isFresh: true };
}
