// What has been typed and not yet entered in a game. A reload or Back loses none of it.

import { isFlag, isText, listOf, record } from "./records.js";

/** @typedef {{ words: string[], doubtful: boolean[] }} Board `doubtful`: read from a photo, and not yet looked at. */

/**
 * `turn` names the turn that it was typed for, and is empty if that is not known.
 * @param {string} id
 */
export const clueDraft = (id) =>
  record(
    `clue:${id}`,
    { turn: "", word: "", number: "" },
    { turn: isText, word: isText, number: isText },
  );

const BOARD_TESTS = { words: listOf(isText), doubtful: listOf(isFlag) };

/** Words that belong to no game yet. */
export const looseBoard = record(
  "board",
  /** @type {Board} */ ({ words: [], doubtful: [] }),
  BOARD_TESTS,
);

/**
 * An edit of a game's words, by cell, with the words that it began from.
 * @param {string} id
 */
export const wordsDraft = (id) =>
  record(
    `words:${id}`,
    /** @type {Board & { before: string[] }} */ ({ words: [], doubtful: [], before: [] }),
    {
      ...BOARD_TESTS,
      before: listOf(isText),
    },
  );
