// The uncovered words, as a lexicon understands them. webapp/advisor/board.py is the server's twin.

import { t } from "../game/messages.js";
import { cardForm, cardName } from "../game/words.js";
import { FULL_LEVEL, GENERAL, PROGRAMMERS, reasonIn } from "./deep-lists.js";
import { TUNING } from "./tuning.js";

/** @typedef {"own" | "opponent" | "civilian" | "assassin"} Role */
/** @typedef {{word: string, role: Role}} Card */
/** @typedef {Partial<Record<Role, readonly (string | null)[]>>} Words */
/** @typedef {{stand_ins?: Record<string, string>, audience?: string | null}} Hearing */

/** @type {Role[]} */
export const ROLES = ["own", "opponent", "civilian", "assassin"];
// Programmers hear other senses, and children know fewer clues. With "auto" the board decides.
export const [CHILDREN, AUTO] = ["children", "auto"];
export const AUDIENCES = [GENERAL, PROGRAMMERS, CHILDREN, AUTO];

/** `cards` are the known words, own words first; `unknown` are the rest. */
export class Board {
  /**
   * @param {import("./lexicon.js").Lexicon} lexicon
   * @param {Words & Hearing} question
   */
  constructor(lexicon, question) {
    this.lexicon = lexicon;
    const standIns = Object.entries(question.stand_ins ?? {}).filter(([, other]) => other.trim());
    this.standIns = new Map(standIns.map(([word, other]) => [cardForm(word), other]));
    this.table = distinct(question);
    const parts = this.table.map((card) => this.parts(card.word));
    this.cards = this.table.filter((_, i) => parts[i].length);
    this.unknown = this.table.filter((_, i) => !parts[i].length);
    this.own = this.cards.filter((card) => card.role === "own").length;
    // Touching the other team's last word loses the game as surely as the assassin.
    const last = this.table.filter((card) => card.role === "opponent").length === 1;
    this.fatal = last ? ["assassin", "opponent"] : ["assassin"];

    const known = parts.filter((rows) => rows.length);
    this.rows = known.map(only);
    this.vectors = known.map((rows) => lexicon.vector(rows));
    this.lengths = this.vectors.map(length);
    this.links = lexicon.linked(this.rows);
    this.audience =
      question.audience === AUTO ? this.#likelyAudience() : (question.audience ?? GENERAL);
    this.lists = this.rows.map(
      (row) => lexicon.deep.of(row, this.audience) ?? lexicon.deep.mentioning(row),
    );
  }

  /** @param {string} word */
  parts(word) {
    return this.lexicon.parts(cardName(this.standIns.get(cardForm(word)) ?? word));
  }

  /** @param {string} word */
  row(word) {
    return only(this.parts(word));
  }

  /**
   * A line for each card, with its similarity to each clue, on the scale of the tuning.
   * @param {number[]} rows The clues', in the lexicon.
   * @param {number} ownPull How far a plain link raises an own word.
   * @param {Float64Array} [given] The vector of a single clue, which need not have a row.
   */
  nearness(rows, ownPull = TUNING.link_pull, given = undefined) {
    const { lexicon, lengths } = this;
    const { scale, curve = 0 } = lexicon.header;
    const lines = this.cards.map(() => new Float64Array(rows.length));
    const columns = new Int32Array(lexicon.flags.length).fill(-1);
    const scratch = new Float64Array(lexicon.dimensions);
    const found = new Float64Array(this.cards.length);
    rows.forEach((row, column) => {
      if (row >= 0) columns[row] = column;
      const clue = given ?? lexicon.unpack(row, scratch);
      const size = length(clue);
      multiply(this.vectors, clue, found);
      for (let i = 0; i < found.length; i++) found[i] = found[i] / lengths[i] / size;
      for (const { place, level } of this.links.get(row) ?? []) {
        const pull = place < this.own ? ownPull : TUNING.link_pull;
        found[place] += pull * Math.max(0, level - found[place]);
      }
      for (let i = 0; i < found.length; i++) {
        lines[i][column] = found[i] * (scale + curve * Math.max(found[i], 0));
      }
    });
    this.lists.forEach((list, place) => {
      for (let i = 0; i < list.rows.length; i++) {
        const column = columns[list.rows[i]];
        if (column >= 0) lines[place][column] = list.levels[i] / FULL_LEVEL;
      }
    });
    return lines;
  }

  /**
   * How near each card is to a clue; null if it is unknown.
   * @param {string} clue
   */
  similarities(clue) {
    const parts = this.parts(clue);
    if (!parts.length) return null;
    const vector = this.lexicon.vector(parts);
    return this.nearness([only(parts)], TUNING.link_pull, vector).map(([near]) => near);
  }

  /**
   * Why the clue with this row suggests the card in this place, if either's list says.
   * @type {(place: number, clue: number) => string | undefined}
   */
  reason(place, clue) {
    const { deep, header } = this.lexicon;
    const row = this.rows[place];
    if (row < 0 || clue < 0) return undefined;
    return (
      reasonIn(deep.of(row, this.audience), header.keys[clue]) ||
      reasonIn(deep.of(clue, this.audience), header.keys[row])
    );
  }

  /**
   * What touching a word costs, beyond ending the turn.
   * @param {Role} role
   */
  cost(role) {
    if (this.fatal.includes(role)) return TUNING.assassin_cost;
    return role === "opponent" ? TUNING.opponent_cost : 0;
  }

  #likelyAudience() {
    const least = Math.max(TUNING.audience_words, TUNING.audience_share * this.rows.length);
    const theirs = this.rows.filter((row) => this.lexicon.deep.has(row, PROGRAMMERS));
    return theirs.length >= least ? PROGRAMMERS : GENERAL;
  }
}

/**
 * Whether a lexicon that has this many of a board's words is in the board's language.
 * @type {(known: number, words: number) => boolean}
 */
export function knows(known, words) {
  const foreign = Math.max(Math.min(TUNING.foreign_words, words), TUNING.foreign_share * words);
  return !words || words - known < foreign;
}

/** @param {number[]} parts */
const only = (parts) => (parts.length === 1 ? parts[0] : -1);

/** @param {Words} words */
function distinct(words) {
  /** @type {Map<string, Card>} */
  const cards = new Map();
  for (const role of ROLES) {
    for (const word of words[role] ?? []) {
      const form = cardForm(word ?? "");
      if (word && form && !cards.has(form)) cards.set(form, { word, role });
      if (word && form && cards.get(form)?.role !== role) {
        throw new Error(t("“{word}” is on the board twice, in different colours.", { word }));
      }
    }
  }
  return [...cards.values()];
}

/**
 * Most of the advisor's time is spent here. Taking five cards at once reads the clue less often,
 * and nothing is allocated, since collecting garbage would cost a cold phone as much again.
 * @param {Float64Array[]} cards
 * @param {Float64Array} clue
 * @param {Float64Array} products Gets each card's with the clue. Writes past its end are dropped.
 */
function multiply(cards, clue, products) {
  for (let at = 0; at < cards.length; at += 5) {
    const a = cards[at];
    const b = cards[at + 1] ?? a;
    const c = cards[at + 2] ?? a;
    const d = cards[at + 3] ?? a;
    const e = cards[at + 4] ?? a;
    let sumA = 0;
    let sumB = 0;
    let sumC = 0;
    let sumD = 0;
    let sumE = 0;
    for (let i = 0; i < clue.length; i++) {
      const value = clue[i];
      sumA += a[i] * value;
      sumB += b[i] * value;
      sumC += c[i] * value;
      sumD += d[i] * value;
      sumE += e[i] * value;
    }
    products[at] = sumA;
    products[at + 1] = sumB;
    products[at + 2] = sumC;
    products[at + 3] = sumD;
    products[at + 4] = sumE;
  }
}

/** @param {Float64Array} vector */
function length(vector) {
  let squares = 0;
  for (let i = 0; i < vector.length; i++) squares += vector[i] * vector[i];
  return Math.sqrt(Math.max(squares, 1e-12));
}

/** @param {number[]} values */
export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
