// What goes back from the advisor to the game that its board came from.

import { parseCode } from "../../game/codes.js";
import { isTracked } from "../../game/events.js";
import { fold, ownRole } from "../../game/turns.js";
import { loadGame, saveGame } from "../games.js";
import { go } from "../page.js";

/** @import { Clue } from "./engine.js" */
/** @import { State } from "./state.js" */

/**
 * Record a clue in the game that the board came from and go back there, if it is waiting for one.
 * @type {(state: State, clue: Clue) => boolean}
 */
export function giveClue({ game: code, team }, { word, number }) {
  if (!code) return false;
  const key = parseCode(code);
  const { events, side } = loadGame(key);
  const play = fold(key, events);
  const giver = team === "red" || team === "blue" ? team : (side ?? "a");
  const isDue = play.phase === "clue" && (play.giver ?? giver) === giver && ownRole(giver) === team;
  if (!isTracked(events) || !isDue) return false;
  saveGame(key, { events: [...events, { type: "clue", giver, word, number }] });
  go(code);
  return true;
}

/** @type {(state: State, wrong: string, right: string) => void} */
export function correctWord({ game: code }, wrong, right) {
  if (!code) return;
  const key = parseCode(code);
  const { words } = loadGame(key);
  if (words) saveGame(key, { words: words.map((word) => (word === wrong ? right : word)) });
}
