// What a teammate makes of one clue. webapp/advisor/teammate.py is the server's twin.

import { sum } from "./board.js";

/** @typedef {import("./board.js").Card} Card */
/** @typedef {Card & {near: number}} Heard */
/**
 * @typedef {object} Clue
 * @property {string} word
 * @property {number} number
 * @property {string[]} targets
 * @property {number} chance
 * @property {"safe" | "fair" | "risky"} risk
 * @property {Card | null} danger
 */

/** A clue as the team hears it: every known card, nearest first. */
export class Reading {
  /**
   * @param {import("./board.js").Board} board
   * @param {string} word
   * @param {number[]} similarities
   */
  constructor(board, word, similarities) {
    this.board = board;
    this.word = word;
    this.tuning = board.lexicon.tuning;
    this.cards = board.cards
      .map((card, i) => ({ ...card, near: similarities[i] }))
      .sort((one, other) => other.near - one.near);
    this.own = this.cards.filter((card) => card.role === "own");
    this.wrong = this.cards.filter((card) => card.role !== "own");
  }

  firstPicks() {
    const { guess_sharpness: sharpness, guess_rank_power, clear_link } = this.tuning;
    const clarity = Math.min(1, Math.max(0, this.cards[0]?.near ?? 0) / clear_link);
    const power = guess_rank_power * clarity;
    const odds = this.cards.map(({ near }, i) => Math.exp(sharpness * near) / (i + 1) ** power);
    const total = sum(odds);
    return this.cards.map(({ word, role }, i) => ({
      word,
      role,
      chance: round(odds[i] / total, 4),
    }));
  }

  /**
   * With no cap, the related own words that come before any wrong one; at least one.
   * @param {number} number
   */
  targets(number) {
    const bar = Math.max(this.tuning.related, ...this.wrong.map(({ near }) => near));
    return this.own.slice(
      0,
      number || Math.max(1, this.own.filter(({ near }) => near > bar).length),
    );
  }

  /**
   * @param {number} number
   * @returns {Clue}
   */
  describe(number) {
    const targets = this.targets(number);
    const { chance, fatal } = this.outlook(targets);
    return {
      word: this.word,
      number,
      targets: targets.map((card) => card.word),
      chance: round(chance, 3),
      risk: this.#risk(chance, fatal),
      danger: this.#danger(targets),
    };
  }

  /**
   * The chances of finding every target with no miss, and of losing the game instead.
   * @param {Heard[]} targets
   */
  outlook(targets) {
    const { related, turn_sharpness, turn_factor, turn_power } = this.tuning;
    const odds = (/** @type {{near: number}} */ { near }) => Math.exp(turn_sharpness * near);
    const unknown = this.board.unknown.filter((card) => card.role !== "own");
    const wrong = [...this.wrong, ...unknown.map((card) => ({ ...card, near: related }))];
    // The team may also stop, seeing no link; so even an empty board needs a real clue.
    const miss = sum(wrong.map(odds)) + odds({ near: related });
    let chance = targets.length ? 1 : 0;
    let left = 0;
    for (const card of [...targets].reverse()) {
      left += odds(card);
      chance *= left / (left + miss);
    }
    const hopeful = turn_factor * chance ** turn_power;
    chance = hopeful / (hopeful + (1 - chance) ** turn_power);
    const fatal = sum(wrong.filter((card) => this.board.fatal.includes(card.role)).map(odds));
    return { chance, fatal: ((1 - chance) * fatal) / miss };
  }

  /**
   * Of the wrong words that the clue suggests, the one likely to cost most.
   * @param {Heard[]} targets
   */
  #danger(targets) {
    const bar = Math.min(this.tuning.related, ...targets.map(({ near }) => near));
    const threat = (/** @type {Heard} */ { near, role }) =>
      Math.exp(this.tuning.choice_sharpness * near) *
      (this.tuning.miss_cost + this.tuning.damage_weight * this.board.cost(role));
    const [worst] = this.wrong
      .filter(({ near }) => near >= bar)
      .sort((a, b) => threat(b) - threat(a));
    return worst ? { word: worst.word, role: worst.role } : null;
  }

  /**
   * @param {number} chance
   * @param {number} fatal
   */
  #risk(chance, fatal) {
    const { tuning } = this;
    if (chance >= tuning.safe_chance && fatal <= tuning.safe_assassin) return "safe";
    return chance >= tuning.fair_chance && fatal <= tuning.fair_assassin ? "fair" : "risky";
  }
}

/** @type {(value: number, places: number) => number} */
function round(value, places) {
  return Number(value.toFixed(places));
}
