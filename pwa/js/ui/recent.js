// The list of keys that this phone has opened.

import { formatCode, parseCode } from "../game/codes.js";
import { VARIANT_NAMES } from "../game/keys.js";
import { h } from "./dom.js";
import { GAME_PREFIX, loadGame } from "./games.js";
import { storedNames } from "./storage.js";

/** @import { Key } from "../game/keys.js" */
/** @import { Game } from "../game/saved.js" */

/** The latest first. */
export const recentGames = () =>
  storedNames()
    .filter((name) => name.startsWith(GAME_PREFIX))
    .flatMap((name) => {
      try {
        const key = parseCode(name.slice(GAME_PREFIX.length));
        return [{ key, game: loadGame(key) }];
      } catch {
        return [];
      }
    })
    .sort((a, b) => b.game.openedAt - a.game.openedAt);

/** @param {{ key: Key, game: Game }} recent */
export function recentLink({ key, game }) {
  const when = new Date(game.openedAt).toLocaleString([], {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  const code = formatCode(key);
  return h(
    "a",
    { class: "card recent", href: `#${code}` },
    h("span", { class: "code" }, code),
    h("span", { class: "hint" }, `${VARIANT_NAMES[key.variant]} · ${when}`),
  );
}
