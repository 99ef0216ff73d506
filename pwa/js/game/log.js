// Reading a game's log. Nothing is ever taken out of one: undoing and starting again are events.

import { fold } from "./turns.js";

/** @import { GameEvent, Move, Score, Settings } from "./events.js" */
/** @import { Timer } from "./timer.js" */
/** @import { Play, Setup } from "./turns.js" */
/**
 * @typedef {object} Position
 * @property {Setup} setup
 * @property {Play} play
 * @property {(Move & { id: string })[]} moves Since the last restart, without those undone.
 * @property {string | null} restart The restart that Undo would take back next, with no moves left.
 * @property {string[] | null} words By cell; an empty word is a card that is not known.
 * @property {string[] | null} meanings The glossary, by cell.
 * @property {Settings} settings
 * @property {Timer | null} timer
 * @property {Score | null} earlierScore The evening's score before this game, if the host gave it.
 * @property {Map<string, number | null>} pointers The cell that each guesser is pointing at.
 */

/** @type {Settings} */
export const USUAL_SETTINGS = {
  rules: "substring",
  turns: 9,
  mistakes: 11,
  mission: "",
  isOnScreen: false,
};

/** @type {(setup: Setup, events: GameEvent[]) => Position} */
export function readLog(setup, events) {
  const undone = new Set(events.flatMap((event) => (event.type === "undo" ? event.of : [])));
  /** @type {Omit<Position, "play">} */
  const now = {
    setup,
    moves: [],
    restart: null,
    words: null,
    meanings: null,
    settings: USUAL_SETTINGS,
    timer: null,
    earlierScore: null,
    pointers: new Map(),
  };
  for (const event of events.filter(({ id }) => !undone.has(id))) {
    if (event.type === "words") {
      now.words = event.words;
      now.meanings = event.meanings?.some(Boolean) ? event.meanings : null;
    } else if (event.type === "settings") now.settings = { ...now.settings, ...event.settings };
    else if (event.type === "timer") now.timer = event.timer;
    else if (event.type === "score") now.earlierScore = event.score;
    else if (event.type === "point") now.pointers.set(event.by, event.cell);
    else if (event.type === "restart") {
      now.moves = [];
      now.restart = event.isFinal ? null : event.id;
    } else if (event.type !== "undo") {
      now.moves.push(event);
      now.pointers.clear();
    }
  }
  return { ...now, play: fold(setup, now.moves, now.settings) };
}
