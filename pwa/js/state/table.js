// The game on this device's table screen.

import { formatCode } from "../game/codes.js";
import { variantOfSize } from "../game/keys.js";
import { USUAL_SETTINGS } from "../game/log.js";
import { startTimer } from "../game/timer.js";
import { act, LOG, loadGame, storeLog, withIds } from "./games.js";
import { isText, record } from "./records.js";
import { moveRoom, openRoom } from "./rooms.js";
import { changeSeat } from "./seats.js";
import { readText } from "./storage.js";

/** @import { Happening, Settings } from "../game/events.js" */
/** @import { Key } from "../game/keys.js" */
/** @import { Game } from "./games.js" */

/** Words that came with no key. The players choose each card's cover themselves. */
const BY_HAND = "~table";

const table = record("screen", { game: "" }, { game: isText });

export function tableGame() {
  const { game } = table.get();
  return readText(LOG + game) === null ? null : loadGame(game);
}

/**
 * What a game hands on to the next: its rules and limits, and the length of its turns. A
 * mission's limits are its own, or every later Duet game would be as hard.
 * @type {(last: Game | null, settings?: Partial<Settings>) => Happening[]}
 */
export const handedOn = (last, settings = {}) => [
  {
    type: "settings",
    settings: {
      ...(last?.settings.mission
        ? { ...USUAL_SETTINGS, rules: last.settings.rules }
        : last?.settings),
      ...settings,
    },
  },
  {
    type: "timer",
    timer: last?.timer ? { ...startTimer(last.timer.seconds, 0), pausedAt: 0 } : null,
  },
];

/**
 * @param {Key} key
 * @param {{ words: string[], meanings?: string[] | null }} board
 * @param {{ isLive: boolean, keep: number[], settings?: Partial<Settings> }} options `keep` has the spymasters who stay.
 */
export function startTableGame(key, { words, meanings }, { isLive, keep, settings }) {
  const [id, last] = [formatCode(key), tableGame()];
  changeSeat(id, { openedAt: Date.now() });
  act(id, () => [
    { type: "restart", isFinal: true },
    { type: "words", words, ...(meanings && { meanings }) },
    ...handedOn(last, { ...settings, isOnScreen: true }),
  ]);
  if (last?.room?.place === "host") moveRoom(last.id, id, keep);
  else if (isLive) openRoom(id);
  table.set({ game: id });
}

/** @type {(words: string[], covers?: Happening[]) => void} */
export function layOutByHand(words, covers = []) {
  const setup = { variant: variantOfSize(words.length) ?? "classic", starts: null };
  storeLog(BY_HAND, { setup, events: withIds([{ type: "words", words }, ...covers]) });
  table.set({ game: BY_HAND });
}
