// The games on this phone, each stored alone so that damage to one spares the rest.

import { formatCode } from "../game/codes.js";
import { reviveGame, VERSION } from "../game/saved.js";
import { toast } from "./page.js";
import { read, readText, write } from "./storage.js";

/** @import { Key } from "../game/keys.js" */
/** @import { Game } from "../game/saved.js" */

export const GAME_PREFIX = "game:";

/** @param {Key} key */
export const gameName = (key) => GAME_PREFIX + formatCode(key);

/** @param {Key} key */
export const loadGame = (key) => reviveGame(read(gameName(key)), key);

/**
 * Change a game as it is stored now, since another tab may have played on.
 * Returns whether the change will survive a reload.
 * @type {(key: Key, change: Partial<Game>) => boolean}
 */
export function saveGame(key, change) {
  const name = gameName(key);
  const [text, stored, game] = [readText(name), read(name), loadGame(key)];
  const isWhole = stored?.version === VERSION && stored.events?.length === game.events.length;
  if (text !== null && !isWhole) {
    write(`unreadable:${name}`, text);
    toast("This key's saved game was damaged, so some marks may be missing.");
  }
  return write(name, { ...game, ...change });
}
