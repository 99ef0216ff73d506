// What a teammate makes of one clue. webapp/advisor/teammate.py is the server's twin.

import { sum } from "./board.js";
import { TUNING } from "./tuning.js";

/** @typedef {import("./board.js").Card} Card */
/** @typedef {Card & {near: number, place: number}} Heard */
/** @typedef {number | "unlimited" | "zero"} ClueNumber The numeral 0 is read as unlimited. */
/**
 * @typedef {object} Clue
 * @property {string} word
 * @property {ClueNumber} number
 * @property {string[]} targets
 * @property {number} chance
 * @property {"safe" | "fair" | "risky"} risk
 * @property {Card | null} danger
 * @property {(string | null)[]} why
 * @property {number} excess
 */
/** @typedef {Card & {chance: number, linked: boolean, why?: string}} Pick */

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
    this.row = board.row(word);
    this.cards = board.cards
      .map((card, place) => ({ ...card, near: similarities[place], place }))
      .sort((one, other) => other.near - one.near);
    this.own = this.cards.filter(isOwn);
    this.wrong = this.cards.filter((card) => !isOwn(card));
    const unknown = board.unknown.map((card) => ({ ...card, near: TUNING.related }));
    this.table = [...this.cards, ...unknown];
  }

  /** @returns {Pick[]} */
  firstPicks() {
    const total = sum(this.cards.map(odds));
    return this.cards.map((card) => {
      const { word, role, near, place } = card;
      const why = this.board.reason(place, this.row);
      const chance = round(odds(card) / total, 4);
      return { word, role, chance, linked: near >= TUNING.linked, ...(why ? { why } : {}) };
    });
  }

  /**
   * With no cap, the linked own words that come before any wrong one; at least one.
   * @param {number} number
   */
  targets(number) {
    const bar = Math.max(TUNING.linked, ...this.wrong.map(({ near }) => near));
    const clear = this.own.filter(({ near }) => near > bar).length;
    return this.own.slice(0, number || Math.max(1, clear));
  }

  /**
   * @param {ClueNumber} number
   * @param {number[]} [asked] The targets' places, if they are not just the nearest own words.
   * @returns {Clue}
   */
  describe(number, asked) {
    const cap = typeof number === "number" ? number : 0;
    const excess = Math.max(0, cap - this.table.filter(isOwn).length);
    const isZero = number === "zero";
    const aimed = asked ? this.own.filter(({ place }) => asked.includes(place)) : this.targets(cap);
    const targets = isZero ? [] : aimed;
    // For a zero the team rules a word out, and the clue has worked if that word is not its own.
    const { chance, fatal } = isZero
      ? { chance: 1 - this.#turn(1).chance, fatal: 0 }
      : this.#turn(cap || targets.length);
    const danger = isZero ? undefined : this.#danger(targets);
    return {
      word: this.word,
      number,
      targets: targets.map((card) => card.word),
      chance: round(chance, 3),
      risk: risk(chance, fatal),
      danger: danger ? { word: danger.word, role: danger.role } : null,
      why: targets.map(({ place }) => this.board.reason(place, this.row) || null),
      excess,
    };
  }

  /**
   * The chances of finding this many own words with no miss, and of losing the game instead.
   * @param {number} picks
   */
  #turn(picks) {
    const own = this.table.filter(isOwn).map(odds);
    own.sort((a, b) => b - a);
    const miss = sum(this.table.filter((card) => !isOwn(card)).map(odds));
    if (!picks || picks > own.length) return { chance: 0, fatal: 0 };
    if (!miss) return { chance: 1, fatal: 0 };
    let chance = 1;
    for (let pick = 0; pick < picks; pick++) {
      const plain = sum(own.slice(pick)) / miss;
      const hit = pick ? TUNING.turn_factor * plain ** TUNING.turn_power : plain;
      chance *= hit / (1 + hit);
    }
    const fatal = sum(this.table.filter(({ role }) => this.board.fatal.includes(role)).map(odds));
    return { chance, fatal: ((1 - chance) * fatal) / miss };
  }

  /**
   * Of the wrong words that the clue suggests, the one likely to cost most.
   * @param {Heard[]} targets
   * @returns {Heard | undefined}
   */
  #danger(targets) {
    const bar = Math.min(TUNING.linked_when_asked, ...targets.map(({ near }) => near));
    const threat = (/** @type {Heard} */ { near, role }) =>
      Math.exp(TUNING.choice_sharpness * near) *
      (TUNING.miss_cost + TUNING.damage_weight * this.board.cost(role));
    return this.wrong.filter(({ near }) => near >= bar).sort((a, b) => threat(b) - threat(a))[0];
  }
}

/** @param {Card} card */
const isOwn = (card) => card.role === "own";

/** @param {{near: number}} card */
const odds = ({ near }) =>
  Math.exp(TUNING.guess_sharpness * TUNING.saturation * Math.tanh(near / TUNING.saturation));

/** @type {(chance: number, fatal: number) => Clue["risk"]} */
function risk(chance, fatal) {
  if (chance >= TUNING.safe_chance && fatal <= TUNING.safe_assassin) return "safe";
  return chance >= TUNING.fair_chance && fatal <= TUNING.fair_assassin ? "fair" : "risky";
}

/** @type {(value: number, places: number) => number} */
function round(value, places) {
  return Number(value.toFixed(places));
}
