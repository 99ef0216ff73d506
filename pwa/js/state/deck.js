// The host's deck of keys, and the place reached in it.

import { formatCode } from "../game/codes.js";
import { isWhole } from "../game/events.js";
import { VARIANT_IDS } from "../game/keys.js";
import { keyAt, normaliseSeed } from "../game/seeds.js";
import { randomId } from "./ids.js";
import { isFlag, isText, oneOf, record } from "./records.js";

/** @import { Variant } from "../game/keys.js" */
/**
 * @typedef {object} Deck
 * @property {Variant} variant
 * @property {string} seed A deck that was given none has a secret one, so it too can step back.
 * @property {boolean} isNamed The host chose the seed.
 * @property {number} card
 * @property {string} code That card's. Forgetting a key removes whatever holds its code.
 */

const deck = record(
  "keys",
  /** @type {Deck} */ ({ variant: "classic", seed: "", isNamed: false, card: 1, code: "" }),
  {
    variant: oneOf(...VARIANT_IDS),
    seed: isText,
    isNamed: isFlag,
    card: (card) => isWhole(card, 1),
    code: isText,
  },
);

export const loadDeck = deck.get;

/** @type {(change: Partial<Deck>) => string} Returns the code of the card that is then on top. */
function turnTo(change) {
  const { seed, variant, card } = { ...deck.get(), ...change };
  const code = formatCode(keyAt(seed, variant, card));
  deck.set({ ...change, code });
  return code;
}

/** @type {(variant: Variant, seed?: string) => string} */
export function startDeck(variant, seed = "") {
  const isNamed = normaliseSeed(seed) !== "";
  return turnTo({ variant, seed: isNamed ? seed.trim() : randomId(20), isNamed, card: 1 });
}

/** @param {1 | -1} step */
export const stepDeck = (step) => turnTo({ card: Math.max(1, deck.get().card + step) });

/**
 * The key after this one in the deck, or else the first of a new deck. A seed fixes the order, so
 * its deck also goes on from a key that the player has gone back to.
 * @type {(code: string, variant: Variant) => string}
 */
export function keyAfter(code, variant) {
  const { seed, isNamed, card, code: top } = deck.get();
  if (top === code) return stepDeck(1);
  for (let earlier = card - 1; isNamed && earlier > 0; earlier--) {
    if (formatCode(keyAt(seed, variant, earlier)) === code) {
      return turnTo({ variant, card: earlier + 1 });
    }
  }
  return startDeck(variant);
}
