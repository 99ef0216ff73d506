// From a ranking of words to clues that can be said aloud. webapp/advisor/shortlist.py is the
// server's twin.

import { Referee } from "../game/referee.js";
import { CLUE, NAME } from "./lexicon.js";

/** @typedef {{row: number, similarities: number[]}} Candidate */
/** @typedef {import("../game/referee.js").Term} Term */

export class Shortlist {
  /**
   * @param {import("./board.js").Board} board
   * @param {{used?: readonly (string | null)[], names?: boolean}} question
   * @param {import("../game/word-forms.js").FormsTable} forms
   */
  constructor(board, { used, names }, forms) {
    const { lexicon } = board;
    const vector = new Float64Array(lexicon.dimensions);
    const pull = lexicon.tuning.target_link_pull;
    this.board = board;
    /** @type {Candidate[]} */
    this.candidates = lexicon
      .flagged(CLUE)
      .filter((row) => names || !(lexicon.flags[row] & NAME))
      .map((row) => ({
        row,
        similarities: board.similarities(lexicon.unpack(row, vector), row, pull),
      }));
    this.referee = new Referee(
      board.table.map((card) => card.word),
      forms,
    );
    this.taken = [
      ...(used ?? []).map((word) => this.referee.term(word ?? "")),
      ...this.referee.cards,
    ];
  }

  /**
   * Where the best few are among the candidates. A merit of minus infinity rules one out.
   * @param {Float64Array} merits
   * @param {number} number
   */
  pick(merits, number) {
    const { own, lexicon } = this.board;
    const { tuning } = lexicon;
    // Five clues for the same words are little choice, unless there are no other words.
    const evenShare = Math.ceil(tuning.clues_per_number / combinations(own, number));
    const limit = Math.max(tuning.clues_per_targets, evenShare);
    /** @type {{column: number, term: Term, targets: string}[]} */
    const picked = [];
    for (const column of highest(merits, tuning.shortlist)) {
      const { row, similarities } = this.candidates[column];
      const nearest = [...Array(own).keys()].sort((a, b) => similarities[b] - similarities[a]);
      const targets = nearest.slice(0, number).sort().join();
      if (picked.filter((other) => other.targets === targets).length >= limit) continue;
      const term = this.referee.term(lexicon.spelling(row));
      const taken = [...this.taken, ...picked.map((other) => other.term)];
      if (taken.some((other) => this.#alike(term, other)) || !this.referee.allows(term.text))
        continue;
      if (picked.push({ column, term, targets }) === tuning.clues_per_number) break;
    }
    return picked.map(({ column }) => column);
  }

  /**
   * @param {Term} one
   * @param {Term} other
   */
  #alike(one, other) {
    const length = this.board.lexicon.tuning.same_start;
    const sameStart = one.plain.slice(0, length) === other.plain.slice(0, length);
    return sameStart || [...one.roots].some((root) => other.roots.has(root));
  }
}

/**
 * Where the greatest finite values are, greatest first.
 * @param {Float64Array} values
 * @param {number} count
 */
function highest(values, count) {
  const least = Math.max(values.slice().sort().at(-count) ?? -Infinity, -Number.MAX_VALUE);
  const places = [];
  for (let i = 0; i < values.length; i++) if (values[i] >= least) places.push(i);
  return places.sort((a, b) => values[b] - values[a]).slice(0, count);
}

/** @type {(count: number, chosen: number) => number} */
function combinations(count, chosen) {
  return chosen ? (count * combinations(count - 1, chosen - 1)) / chosen : 1;
}
