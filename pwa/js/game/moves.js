// What a player's action adds to the log. Each function looks at a position and returns events.

import { isAnotherBoard, sameWords } from "./board.js";
import { isCooperative, SIDES } from "./keys.js";
import { canGuess, fold, givers, hasWordsLeft, ownRole } from "./turns.js";
import { cardForm } from "./words.js";

/** @import { Clue, Giver, Happening, Move, Penalty } from "./events.js" */
/** @import { Side } from "./keys.js" */
/** @import { Position } from "./log.js" */

/**
 * Whose move it is. Before Duet's first clue, that is the side of the player who is looking.
 * @type {(position: Position, side?: Side | null) => Giver}
 */
export const giverOn = ({ setup, play }, side) => play.giver ?? side ?? givers(setup)[0];

/** @type {(position: Position, giver: Giver) => { giver: Giver, turn: number }} */
const by = ({ play }, giver) => ({ giver, turn: play.turnsEnded });

/** @type {(position: Position, giver: Giver, cell: number) => Happening[]} */
export function guess(position, giver, cell) {
  const { setup, play, moves, settings } = position;
  if (play.outcome || !canGuess(play, giver, cell)) return [];
  const isFree = play.mayCover && setup.roles?.a[cell] === ownRole(giver);
  /** @type {Move & { cell: number }} */
  const move = { type: isFree ? "cover" : "guess", ...by(position, giver), cell };
  if (!isCooperative(setup)) return [move];
  const after = fold(setup, [...moves, move], settings);
  return [{ ...move, done: SIDES.filter((side) => !hasWordsLeft(setup, after, side)) }];
}

/** @type {(position: Position, giver: Giver, clue: Clue) => Happening[]} */
export const giveClue = (position, giver, { word, number }) => [
  { type: "clue", ...by(position, giver), word, number },
];

/** @type {(position: Position) => Happening[]} */
export const endTurn = (position) => [{ type: "pass", ...by(position, giverOn(position)) }];

/** @type {(position: Position, giver: Giver) => Happening[]} */
export const switchTo = (position, giver) => [{ type: "switch", ...by(position, giver) }];

/** @type {(position: Position, giver: Giver, kind: Penalty) => Happening[]} */
export const penalise = (position, giver, kind) => [
  { type: "penalty", ...by(position, giver), kind },
];

/**
 * Take back the last move that counted. Any that were ignored after it go too, or they would count
 * in its place.
 * @type {(position: Position) => Happening[]}
 */
export function undo({ moves, play: { applied }, restart }) {
  const ids = moves.map(({ id }) => id);
  if (applied.length === 0) return restart ? [{ type: "undo", of: [restart, ...ids] }] : [];
  return [{ type: "undo", of: ids.slice(applied[applied.length - 1]) }];
}

/** @type {(position: Position, cell: number) => Happening[]} */
export const takeBack = ({ moves }, cell) => [
  {
    type: "undo",
    of: moves.filter((move) => "cell" in move && move.cell === cell).map(({ id }) => id),
  },
];

/**
 * Put words on the table. Another board is another game, so the old one's moves go.
 * @type {(position: Position, words: string[] | null, meanings?: string[] | null) => Happening[]}
 */
export function layWords(position, words, meanings = meaningsOf(position, words)) {
  const old = position.words ?? [];
  if (sameWords(old, words ?? []) && sameWords(position.meanings ?? [], meanings ?? [])) return [];
  /** @type {Happening} */
  const laid = { type: "words", words, ...(meanings && { meanings }) };
  return isAnotherBoard(old, words ?? []) ? [{ type: "restart", isFinal: true }, laid] : [laid];
}

/**
 * The glossary follows its words when they are moved.
 * @type {(position: Position, words: string[] | null) => string[] | null}
 */
function meaningsOf({ words: old, meanings }, words) {
  const forms = (old ?? []).map(cardForm);
  const kept = words?.map((word) => meanings?.[forms.indexOf(cardForm(word))] ?? "");
  return kept?.some(Boolean) ? kept : null;
}
