// The uncovered words, as a lexicon understands them. webapp/advisor/board.py is the server's twin.

import { fold } from "../game/word-forms.js";

/** @typedef {"own" | "opponent" | "civilian" | "assassin"} Role */
/** @typedef {{word: string, role: Role}} Card */
/** @typedef {Partial<Record<Role, readonly (string | null)[]>>} Words */

/** @type {Role[]} */
const ROLES = ["own", "opponent", "civilian", "assassin"];

/** `cards` are the known words, own words first; `unknown` are the rest. */
export class Board {
  /**
   * @param {import("./lexicon.js").Lexicon} lexicon
   * @param {Words & {stand_ins?: Record<string, string>}} question
   */
  constructor(lexicon, question) {
    this.lexicon = lexicon;
    const standIns = Object.entries(question.stand_ins ?? {}).filter(([, other]) => fold(other));
    this.standIns = new Map(standIns.map(([word, other]) => [fold(word), other]));
    this.table = distinct(question);
    const vectors = this.table.map((card) => this.vector(card.word));
    this.cards = this.table.filter((_, i) => vectors[i]);
    this.unknown = this.table.filter((_, i) => !vectors[i]);
    this.own = this.cards.filter((card) => card.role === "own").length;
    // Touching the other team's last word loses the game as surely as the assassin.
    const last = this.table.filter((card) => card.role === "opponent").length === 1;
    this.fatal = last ? ["assassin", "opponent"] : ["assassin"];
    this.vectors = vectors.filter((vector) => vector !== null);
    this.lengths = this.vectors.map(length);
    this.links = lexicon.linked(this.cards.map((card) => this.row(card.word)));
  }

  /** @param {string} word */
  vector(word) {
    return this.lexicon.vector(this.standIns.get(fold(word)) ?? word);
  }

  /** @param {string} word */
  row(word) {
    return this.lexicon.find(fold(this.standIns.get(fold(word)) ?? word));
  }

  /**
   * How near each card is to a clue, on the scale of the tuning.
   * @param {Float64Array} clue
   * @param {number} row The clue's, in the lexicon.
   * @param {number} ownPull How far a link raises an own word.
   */
  similarities(clue, row, ownPull = this.lexicon.tuning.link_pull) {
    const [size, scale] = [length(clue), this.lexicon.header.scale];
    const found = products(this.vectors, clue);
    for (let i = 0; i < found.length; i++) found[i] = found[i] / this.lengths[i] / size;
    for (const { place, level } of this.links.get(row) ?? []) {
      const pull = place < this.own ? ownPull : this.lexicon.tuning.link_pull;
      found[place] += pull * Math.max(0, level - found[place]);
    }
    for (let i = 0; i < found.length; i++) found[i] *= scale;
    return found;
  }

  /**
   * What touching a word costs, beyond ending the turn.
   * @param {Role} role
   */
  cost(role) {
    const { tuning } = this.lexicon;
    if (this.fatal.includes(role)) return tuning.assassin_cost;
    return role === "opponent" ? tuning.opponent_cost : 0;
  }
}

/** @param {Words} words */
function distinct(words) {
  /** @type {Map<string, Card>} */
  const cards = new Map();
  for (const role of ROLES) {
    for (const word of words[role] ?? []) {
      const key = fold(word ?? "");
      if (word && key && !cards.has(key)) cards.set(key, { word, role });
      if (key && cards.get(key)?.role !== role) {
        throw new Error(`“${word}” is on the board twice, in different colours.`);
      }
    }
  }
  return [...cards.values()];
}

/**
 * Most of the advisor's time is spent here. Taking five cards at once reads the clue less often.
 * @param {Float64Array[]} cards
 * @param {Float64Array} clue
 */
function products(cards, clue) {
  const found = [];
  for (let at = 0; at < cards.length; at += 5) {
    const a = cards[at];
    const [b, c, d, e] = [
      cards[at + 1] ?? a,
      cards[at + 2] ?? a,
      cards[at + 3] ?? a,
      cards[at + 4] ?? a,
    ];
    let [sumA, sumB, sumC, sumD, sumE] = [0, 0, 0, 0, 0];
    for (let i = 0; i < clue.length; i++) {
      const value = clue[i];
      sumA += a[i] * value;
      sumB += b[i] * value;
      sumC += c[i] * value;
      sumD += d[i] * value;
      sumE += e[i] * value;
    }
    found.push(sumA, sumB, sumC, sumD, sumE);
  }
  found.length = cards.length;
  return found;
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
