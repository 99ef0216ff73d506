// A table as one spymaster faces it, which is what the advisor is asked about.

import { bestTurn, seatView } from "./editing.js";
import { VARIANTS, variantOfSize } from "./keys.js";
import { fold, ownRole, sideOf } from "./turns.js";
import { cardForm } from "./words.js";

/** @import { Clue, Giver } from "./events.js" */
/** @import { Key, Role } from "./keys.js" */
/** @import { Position } from "./log.js" */
/** @import { Turn } from "./turns.js" */
/** @typedef {"own" | "opponent" | "civilian" | "assassin"} Meaning What a colour is to one team. */
/**
 * Cards are in the order that the spymaster reads them.
 * @typedef {object} Outlook
 * @property {string[]} words
 * @property {Role[]} colours
 * @property {boolean[]} covered
 * @property {number} columns
 * @property {Role} team
 * @property {string[]} used The clues given so far.
 */

/** @type {(key: Key, position: Position, giver: Giver, seat?: { isAcross: boolean, rotation: number }) => Outlook} */
export function outlookOf(key, { words, play }, giver, seat = { isAcross: false, rotation: 0 }) {
  const { cells, columns } = seatView(key.variant, seat);
  return {
    words: cells.map((cell) => words?.[cell] ?? ""),
    colours: cells.map((cell) => key.roles[sideOf(giver)][cell]),
    // A Duet card that one side has missed is still on the table, and still forbids its word.
    covered: cells.map((cell) => cell in play.covered),
    columns,
    team: ownRole(giver),
    used: play.turns.flatMap(({ clue }) => clue?.word || []),
  };
}

/**
 * The game as it stood when a turn's clue was given.
 * @type {(position: Position, turn: Turn) => Position}
 */
export const beforeClue = (position, { clue }) => ({
  ...position,
  play: fold(position.setup, position.moves.slice(0, clue?.move), position.settings),
});

/** @param {Outlook} outlook */
export const openWords = ({ words, covered }) => words.filter((word, at) => word && !covered[at]);

/** @type {(outlook: Outlook, word: string) => Role} */
export const colourOf = ({ words, colours }, word) =>
  colours[words.map(cardForm).indexOf(cardForm(word))];

/**
 * Whether the game of this size has an assassin, and nobody has coloured it.
 * @param {Role[]} colours
 */
export function lacksAssassin(colours) {
  const [{ cells }] = VARIANTS[variantOfSize(colours.length) ?? "classic"].layouts;
  return "assassin" in cells && !colours.includes("assassin");
}

/** @param {Outlook} outlook */
export function questionOf({ words, colours, covered, team, used }) {
  /** @type {Record<Meaning, string[]>} */
  const board = { own: [], opponent: [], civilian: [], assassin: [] };
  colours.forEach((colour, at) => {
    const isNeutral = colour === "civilian" || colour === "assassin";
    const meaning = isNeutral ? colour : colour === team ? "own" : "opponent";
    if (words[at] && !covered[at]) board[meaning].push(words[at]);
  });
  return { ...board, used };
}

/**
 * A clue as the advisor is asked about it. To the advisor's released API a plain 0 is unlimited.
 * @param {Clue} clue
 */
export const askedAs = ({ word, number }) => ({
  clue: word,
  number: number === 0 ? /** @type {const} */ ("zero") : number,
});

/**
 * Other words on a board that was coloured by hand. If it is the same board, whichever way round,
 * the colours stay, and so does each cover whose word has not changed. Null for another board.
 * @type {(before: Outlook, words: string[]) => Pick<Outlook, "colours" | "covered"> | null}
 */
export function carriedOver(before, words) {
  if (words.length !== before.words.length) return null;
  const { order, matches } = bestTurn(before.words, words, before.columns);
  if (matches < before.words.filter(Boolean).length / 2) return null;
  /** @type {(from: number, at: number) => boolean} */
  const isSame = (from, at) => cardForm(before.words[from]) === cardForm(words[at]);
  return {
    colours: order.map((from) => before.colours[from]),
    covered: order.map((from, at) => before.covered[from] && isSame(from, at)),
  };
}
