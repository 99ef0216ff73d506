// The advisor on the phone: the same questions and answers as webapp/advisor/questions.py, for the
// strategy "expected". A board that the server would refuse throws the same message.

import { Board } from "./board.js";
import { choose } from "./expected.js";
import { FAMILIAR } from "./lexicon.js";
import { Shortlist } from "./shortlist.js";
import { Reading } from "./teammate.js";

/** @typedef {import("./lexicon.js").Lexicon} Lexicon */
/** @typedef {import("./teammate.js").Clue} Clue */
/**
 * @typedef {import("./board.js").Words & {used?: readonly (string | null)[], caution?: string,
 *   names?: boolean, stand_ins?: Record<string, string>}} Question
 */
/** @typedef {{unknown: string[], calibrated: boolean}} Caveats */
/** @typedef {{best: Clue | null, clues: Clue[]} & Caveats} Advice */
/** @typedef {{clue: Clue | null, ranking: ReturnType<Reading["firstPicks"]>} & Caveats} Assessment */

/**
 * @param {Lexicon} lexicon
 * @param {Question} question
 * @param {import("../game/word-forms.js").FormsTable} forms The parsed data/word-forms.json.
 * @returns {Advice}
 */
export function advise(lexicon, question, forms) {
  const caution = question.caution ?? "normal";
  const cautions = Object.keys(lexicon.tuning.caution);
  if (!cautions.includes(caution)) {
    throw new Error(`"caution" must be one of: ${cautions.join(", ")}.`);
  }
  const board = new Board(lexicon, question);
  const groups = choose(new Shortlist(board, question, forms), caution).map((group) =>
    group.map(({ row, number, worth }) => {
      const similarities = board.similarities(lexicon.unpack(row), row);
      const clue = new Reading(board, lexicon.spelling(row), similarities).describe(number);
      return { clue, worth };
    }),
  );
  const [best] = groups.flatMap((group) => group.slice(0, 1)).sort((a, b) => b.worth - a.worth);
  return {
    best: best?.clue ?? null,
    clues: groups.flat().map(({ clue }) => clue),
    ...caveats(board),
  };
}

/**
 * @param {Lexicon} lexicon
 * @param {Question & {clue: string, number: number}} question A number of 0 means no cap.
 * @returns {Assessment}
 */
export function assess(lexicon, question) {
  const board = new Board(lexicon, question);
  const vector = board.vector(question.clue);
  if (!vector) return { clue: null, ranking: [], ...caveats(board, question.clue) };
  const reading = new Reading(
    board,
    question.clue,
    board.similarities(vector, board.row(question.clue)),
  );
  return {
    clue: reading.describe(question.number),
    ranking: reading.firstPicks(),
    ...caveats(board),
  };
}

/**
 * The familiar words, commonest first.
 * @param {Lexicon} lexicon
 */
export function vocabulary(lexicon) {
  return { words: lexicon.flagged(FAMILIAR).map((row) => lexicon.spelling(row)) };
}

/**
 * @param {Board} board
 * @param {string[]} unknownClue
 */
function caveats(board, ...unknownClue) {
  const unknown = [...unknownClue, ...board.unknown.map((card) => card.word)];
  return { unknown, calibrated: board.lexicon.header.calibrated };
}
