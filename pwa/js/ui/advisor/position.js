// A table as the advisor needs it: words, colours, what is covered, and whose clue it is.

import { cardForm, seatView } from "../../game/board.js";
import { canGuess, ownRole, sideOf } from "../../game/turns.js";

/** @import { Giver } from "../../game/events.js" */
/** @import { Key, Role as Colour } from "../../game/keys.js" */
/** @import { Game } from "../../game/saved.js" */
/** @import { Play } from "../../game/turns.js" */
/** @typedef {"own" | "opponent" | "civilian" | "assassin"} Role */
/**
 * @typedef {object} Position
 * @property {string[]} words
 * @property {Colour[]} colours
 * @property {boolean[]} covered
 * @property {Colour} team
 * @property {string[]} used
 */

/**
 * A game as one clue giver faces it, laid out as this phone's player sees the table.
 * @type {(key: Key, game: Game, play: Play, giver: Giver) => Position}
 */
export function positionOf(key, game, play, giver) {
  const { cells } = seatView(key, game);
  return {
    words: cells.map((cell) => game.words?.[cell] ?? ""),
    colours: cells.map((cell) => key.roles[sideOf(giver)][cell]),
    covered: cells.map((cell) => !canGuess(play, giver, cell)),
    team: ownRole(giver),
    used: play.turns.map(({ word }) => word).filter(Boolean),
  };
}

/** @type {(position: Position, cell: number) => Role} */
function roleOf({ colours, team }, cell) {
  const colour = colours[cell];
  if (colour === "civilian" || colour === "assassin") return colour;
  return colour === team ? "own" : "opponent";
}

/** @param {Position} position */
export const openWords = ({ words, covered }) => words.filter((w, cell) => w && !covered[cell]);

/** @param {Position} position */
export function questionOf(position) {
  /** @type {Record<Role, string[]>} */
  const board = { own: [], opponent: [], civilian: [], assassin: [] };
  position.words.forEach((word, cell) => {
    if (word && !position.covered[cell]) board[roleOf(position, cell)].push(word);
  });
  return { ...board, used: position.used };
}

/** @type {(position: Position, word: string) => Colour} */
export const colourOf = ({ words, colours }, word) =>
  colours[words.map(cardForm).indexOf(cardForm(word))];
