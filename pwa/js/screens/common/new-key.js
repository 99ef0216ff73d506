import { go } from "../../platform/navigation.js";
import { startDeck } from "../../state/deck.js";
import { act } from "../../state/games.js";

/** @import { Settings } from "../../game/events.js" */
/** @import { Variant } from "../../game/keys.js" */

/**
 * A phone is a spymaster's own, so it shows the key. A larger screen is the host's, where others
 * can see it, so it shows the QR code.
 * @type {(variant: Variant, seed?: string, settings?: Partial<Settings>) => void}
 */
export function newKey(variant, seed, settings) {
  const code = startDeck(variant, seed);
  if (settings) act(code, () => [{ type: "settings", settings }]);
  go(Math.min(innerWidth, innerHeight) < 500 ? code : "/host", { isShown: true });
}
