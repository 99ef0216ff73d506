// The advisor on the phone: the same questions and answers as webapp/advisor/questions.py, for the
// strategy "expected". A board that the server would refuse throws the same message.

import { cardForm, cardName } from "../game/words.js";
import { AUDIENCES, Board, knows, ROLES } from "./board.js";
import { choose } from "./expected.js";
import { FAMILIAR } from "./lexicon.js";
import { Shortlist } from "./shortlist.js";
import { Reading } from "./teammate.js";
import { TUNING } from "./tuning.js";

/** @typedef {import("./lexicon.js").Lexicon} Lexicon */
/** @typedef {import("./teammate.js").Clue} Clue */
/** @typedef {import("./teammate.js").Pick} Pick */
/** @typedef {import("./board.js").Hearing} Hearing */
/**
 * @typedef {import("./board.js").Words & Hearing & import("./shortlist.js").Wishes
 *   & {caution?: string}} Question
 */
/**
 * @typedef {{unknown: string[], calibrated: boolean, lexicon: string, audience: string,
 *   knows_board: boolean}} Caveats
 */
/** @typedef {{best: Clue | null, clues: Clue[]} & Caveats} Advice */
/** @typedef {{clue: Clue | null, ranking: Pick[]} & Caveats} Assessment */
/** @typedef {{ranking: Omit<Pick, "role" | "linked">[]} & Caveats} Guess */

/**
 * @param {Lexicon} lexicon
 * @param {Question} question
 * @param {import("../game/word-forms.js").FormsTable} forms The parsed data/word-forms.json.
 * @returns {Advice}
 */
export function advise(lexicon, question, forms) {
  const caution = question.caution ?? "normal";
  check("caution", caution, Object.keys(TUNING.caution));
  const board = open(lexicon, question);
  const shortlist = new Shortlist(board, question, forms);
  const chosen = choose(shortlist, caution).flat();
  const rows = [...new Set(chosen.map(({ row }) => row))];
  const nearness = board.nearness(rows);
  const clues = chosen.map(({ row, number }) => {
    const similarities = nearness.map((line) => line[rows.indexOf(row)]);
    const reading = new Reading(board, lexicon.spelling(row), similarities);
    return reading.describe(number, shortlist.isAsked ? shortlist.aims : undefined);
  });
  const leaders = [...chosen.keys()].filter((i) => chosen[i].number !== chosen[i - 1]?.number);
  const [best] = leaders.sort((a, b) => chosen[b].worth - chosen[a].worth);
  return { best: clues[best] ?? null, clues, ...caveats(board) };
}

/**
 * @param {Lexicon} lexicon
 * @param {Question & {clue: string, number: import("./teammate.js").ClueNumber}} question
 * @returns {Assessment}
 */
export function assess(lexicon, question) {
  const board = open(lexicon, question);
  const similarities = board.similarities(question.clue);
  if (!similarities) return { clue: null, ranking: [], ...caveats(board, question.clue) };
  const reading = new Reading(board, question.clue, similarities);
  const clue = reading.describe(question.number);
  return { clue, ranking: reading.firstPicks(), ...caveats(board) };
}

/**
 * The words as a team that sees no colours would rank them.
 * @param {Lexicon} lexicon
 * @param {Hearing & {clue: string, words: readonly (string | null)[]}} question
 * @returns {Guess}
 */
export function guess(lexicon, { clue, words, stand_ins, audience }) {
  const question = { clue, civilian: words, stand_ins, audience, number: 1 };
  const { clue: _, ranking, ...rest } = assess(lexicon, question);
  return { ranking: ranking.map(({ role, linked, ...pick }) => pick), ...rest };
}

/**
 * The lexicon that knows most of the question's words; the first of those that tie.
 * @param {Lexicon[]} lexicons
 * @param {Question & {words?: readonly (string | null)[]}} question
 */
export function chooseLexicon(lexicons, question) {
  const replaced = Object.keys(question.stand_ins ?? {}).map(cardForm);
  const words = [question.words, ...ROLES.map((role) => question[role])]
    .flat()
    .flatMap((word) => (word && !replaced.includes(cardForm(word)) ? [cardName(word)] : []));
  const known = lexicons.map((each) => words.filter((word) => each.parts(word).length).length);
  return lexicons[known.indexOf(Math.max(...known))];
}

/**
 * The familiar words, commonest first.
 * @param {Lexicon} lexicon
 */
export function vocabulary(lexicon) {
  return { words: lexicon.flagged(FAMILIAR).map((row) => lexicon.spelling(row)) };
}

/** @type {(lexicon: Lexicon, question: Question) => Board} */
function open(lexicon, question) {
  check("audience", question.audience ?? AUDIENCES[0], AUDIENCES);
  return new Board(lexicon, question);
}

/** @type {(field: string, value: string, options: string[]) => void} */
function check(field, value, options) {
  if (!options.includes(value))
    throw new Error(`"${field}" must be one of: ${options.join(", ")}.`);
}

/** @type {(board: Board, ...unknownClue: string[]) => Caveats} */
function caveats({ lexicon, cards, table, unknown, audience }, ...unknownClue) {
  return {
    unknown: [...unknownClue, ...unknown.map((card) => card.word)],
    calibrated: lexicon.header.calibrated,
    lexicon: lexicon.name,
    audience,
    knows_board: knows(cards.length, table.length),
  };
}
