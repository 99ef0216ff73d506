// From a ranking of words to clues that can be said aloud. webapp/advisor/shortlist.py is the
// server's twin.

import { t } from "../game/messages.js";
import { Referee } from "../game/referee.js";
import { cardForm, cardName } from "../game/words.js";
import { CHILDREN } from "./board.js";
import { CLUE, GROWN_UP, NAME } from "./lexicon.js";
import { TUNING } from "./tuning.js";

/** @typedef {import("../game/referee.js").Term} Term */
/** @typedef {readonly (string | null)[]} Cells */
/** @typedef {{used?: Cells, names?: boolean, targets?: Cells}} Wishes */

/** `aims` are the places of the own words to link, and `numbers` how many of them at once. */
export class Shortlist {
  /** @type {Map<number, Term | null>} */
  #sayable = new Map();

  /**
   * @param {import("./board.js").Board} board
   * @param {Wishes} question
   * @param {import("../game/word-forms.js").FormsTable} forms
   */
  constructor(board, { used, names, targets }, forms) {
    this.board = board;
    this.barred = (names ? 0 : NAME) | (board.audience === CHILDREN ? GROWN_UP : 0);
    this.referee = new Referee(
      board.table.map((card) => cardName(card.word)),
      forms,
    );
    this.taken = [
      ...(used ?? []).flatMap((word) => (word?.trim() ? [this.referee.term(word)] : [])),
      ...this.referee.cards,
    ];
    const asked = askedFor(board, targets ?? []);
    this.isAsked = asked.size > 0;
    this.aims = [...Array(board.own).keys()].filter(
      (place) => !asked.size || asked.has(cardForm(board.cards[place].word)),
    );
    this.numbers = Array.from({ length: Math.min(board.own, TUNING.max_number) }, (_, i) => i + 1);
    if (asked.size) this.numbers = asked.size === this.aims.length ? [asked.size] : [];
  }

  /**
   * Whether this question admits the word as a clue.
   * @param {number} row
   */
  admits(row) {
    return (this.board.lexicon.flags[row] & (CLUE | this.barred)) === CLUE;
  }

  /**
   * Where the best few merits are. Minus infinity rules one out.
   * @param {Float64Array} merits
   * @param {number} number
   * @param {number[]} rows The words that the merits are for.
   * @param {Float64Array[]} own Their nearness to each of the aims.
   */
  pick(merits, number, rows, own) {
    // Five clues for the same words are little choice, unless there are no other words.
    const evenShare = Math.ceil(TUNING.clues_per_number / combinations(own.length, number));
    const limit = Math.max(TUNING.clues_per_targets, evenShare);
    /** @type {{at: number, term: Term, targets: string}[]} */
    const picked = [];
    for (const at of highest(merits, TUNING.shortlist)) {
      const nearest = [...own.keys()].sort((a, b) => own[b][at] - own[a][at]);
      const targets = nearest.slice(0, number).sort().join();
      if (picked.filter((other) => other.targets === targets).length >= limit) continue;
      const term = this.#term(rows[at]);
      if (!term || picked.some((other) => alike(term, other.term))) continue;
      if (picked.push({ at, term, targets }) === TUNING.clues_per_number) break;
    }
    return picked.map(({ at }) => at);
  }

  /**
   * Null for a word that may not be said.
   * @param {number} row
   */
  #term(row) {
    if (!this.#sayable.has(row)) {
      const term = this.referee.term(this.board.lexicon.spelling(row));
      const isFresh = !this.taken.some((other) => alike(term, other));
      this.#sayable.set(row, isFresh && this.referee.allows(term.text) ? term : null);
    }
    return this.#sayable.get(row);
  }
}

/**
 * Where the greatest finite values are, greatest first, and the earlier of two equal ones.
 * @param {Float64Array} values
 * @param {number} count
 */
export function highest(values, count) {
  const sorted = values.slice().sort();
  const least = Math.max(sorted[sorted.length - count] ?? -Infinity, -Number.MAX_VALUE);
  const places = [];
  for (let i = 0; i < values.length; i++) if (values[i] >= least) places.push(i);
  return places.sort((a, b) => values[b] - values[a]).slice(0, count);
}

/** @type {(board: import("./board.js").Board, targets: Cells) => Set<string>} */
function askedFor(board, targets) {
  const own = board.table.filter(({ role }) => role === "own").map(({ word }) => cardForm(word));
  const words = targets.flatMap((word) => (word?.trim() ? [word] : []));
  const word = words.find((each) => !own.includes(cardForm(each)));
  if (word) throw new Error(t("“{word}” is not one of your team's words.", { word }));
  return new Set(words.map(cardForm));
}

/** @type {(one: Term, other: Term) => boolean} */
function alike(one, other) {
  if (one.plain.slice(0, TUNING.same_start) === other.plain.slice(0, TUNING.same_start))
    return true;
  for (const root of one.roots) if (other.roots.has(root)) return true;
  return false;
}

/** @type {(count: number, chosen: number) => number} */
function combinations(count, chosen) {
  return chosen ? (count * combinations(count - 1, chosen - 1)) / chosen : 1;
}
