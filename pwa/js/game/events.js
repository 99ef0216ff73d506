// A game is a log of events. These shapes are a stored format, and travel between the devices in a
// room: add to them, never change them. Guessers read them all, so none may tell of the key.

import { ROLES, SIDES, TEAMS } from "./keys.js";

/** @import { Role, Side, Team } from "./keys.js" */
/** @import { Timer } from "./timer.js" */
/** @typedef {Team | Side} Giver Who gives a clue: a team, or in Duet a side. */
/** @typedef {{ word: string, number: number | "unlimited" }} Clue The word may be empty. */
/** @typedef {"turn" | "cover" | "discard"} Penalty */
/**
 * What the players do. Cells count row by row from 0, in Duet from side A's seat.
 *
 * `giver` and `turn` say whose turn, and which, the sender saw, so that a move which arrives late
 * is still understood. `role` is for readers with no key: the server stamps it. `done` names the
 * Duet sides with no agents left, as the players would announce. A cover is a card laid outside
 * any turn, and a switch says whose move it is where the rules leave that open.
 * @typedef {{ giver: Giver, turn: number } & (
 *   | { type: "guess" | "cover", cell: number, role?: Role, done?: Side[] }
 *   | ({ type: "clue" } & Clue)
 *   | { type: "pass" | "switch" }
 *   | { type: "penalty", kind: Penalty })} Move
 */
/**
 * @typedef {object} Settings
 * @property {"substring" | "word-forms"} rules
 * @property {number} turns Duet's limit.
 * @property {number} mistakes Duet: how many civilians cost only their own turn.
 * @property {string} mission The campaign's name for these limits, or empty.
 * @property {boolean} isOnScreen The words are on one screen, so both Duet sides see one layout.
 */
/** @typedef {Record<"red" | "blue" | "won" | "lost", number>} Score Duet games are won or lost. */
/**
 * @typedef {Move
 *   | { type: "undo", of: string[] }
 *   | { type: "restart", isFinal?: boolean }
 *   | { type: "words", words: string[] | null, meanings?: string[] }
 *   | { type: "settings", settings: Partial<Settings> }
 *   | { type: "timer", timer: Timer | null }
 *   | { type: "score", score: Score }
 *   | { type: "point", cell: number | null, by: string, at: number }} Happening
 */
/** @typedef {Happening & { id: string }} GameEvent */

export const MAX_CLUE_NUMBER = 9;
export const MAX_WORD_LENGTH = 40;
export const MAX_MEANING_LENGTH = 120;
export const [FEWEST_TURNS, MOST_TURNS] = [6, 11];

/** @type {(value: unknown, low: number, high?: number) => boolean} */
export const isWhole = (value, low, high = Infinity) =>
  Number.isInteger(value) && low <= Number(value) && Number(value) <= high;

/** @type {(value: unknown, longest: number) => boolean} */
const isText = (value, longest) => typeof value === "string" && [...value].length <= longest;

/** @type {(texts: unknown, cells: number, longest?: number) => boolean} One for each cell. */
export const isBoard = (texts, cells, longest = MAX_WORD_LENGTH) =>
  Array.isArray(texts) && texts.length === cells && texts.every((text) => isText(text, longest));

/** @type {Record<string, (value: any) => boolean>} */
const SETTINGS = {
  rules: (rules) => rules === "substring" || rules === "word-forms",
  turns: (turns) => isWhole(turns, FEWEST_TURNS, MOST_TURNS),
  mistakes: (mistakes) => isWhole(mistakes, 0, MOST_TURNS),
  mission: (mission) => isText(mission, MAX_WORD_LENGTH),
  isOnScreen: (flag) => typeof flag === "boolean",
};

/** @param {any} settings */
export const isSettings = (settings) =>
  settings instanceof Object &&
  Object.entries(SETTINGS).every(([name, test]) => !(name in settings) || test(settings[name]));

/**
 * Storage can be damaged and a room's other devices can send anything, so each event is checked.
 * @param {any} event
 * @param {number} cells
 * @returns {event is GameEvent}
 */
export function isEvent(event, cells) {
  if (typeof event?.id !== "string") return false;
  const { type, cell, number, timer } = event;
  const isMove = [...TEAMS, ...SIDES].includes(event.giver) && isWhole(event.turn, 0);
  switch (type) {
    case "guess":
    case "cover":
      return (
        isMove &&
        isWhole(cell, 0, cells - 1) &&
        [...ROLES, undefined].includes(event.role) &&
        Array.isArray(event.done ?? [])
      );
    case "clue":
      return (
        isMove &&
        isText(event.word, MAX_WORD_LENGTH) &&
        (number === "unlimited" || isWhole(number, 0, MAX_CLUE_NUMBER))
      );
    case "pass":
    case "switch":
      return isMove;
    case "penalty":
      return isMove && ["turn", "cover", "discard"].includes(event.kind);
    case "undo":
      return Array.isArray(event.of);
    case "words":
      return (
        (event.words === null || isBoard(event.words, cells)) &&
        (!event.meanings || isBoard(event.meanings, cells, MAX_MEANING_LENGTH))
      );
    case "settings":
      return isSettings(event.settings);
    case "timer":
      return (
        timer === null ||
        [timer?.seconds, timer?.endsAt, timer?.pausedAt ?? 0].every(Number.isFinite)
      );
    case "score":
      return ["red", "blue", "won", "lost"].every((name) => isWhole(event.score?.[name], 0));
    case "point":
      return cell === null || isWhole(cell, 0, cells - 1);
    default:
      return type === "restart";
  }
}
