// Words and their vectors, from a lexicon file. webapp/advisor/lexicon.py is the server's twin.

import { crc32 } from "../game/checksum.js";
import { tokens, unaccented, uninflected } from "../game/word-forms.js";

/**
 * The constants of webapp/advisor/tuning.py.
 * @typedef {Record<"max_number" | "clues_per_number" | "shortlist" | "same_start"
 *   | "clues_per_targets" | "guess_sharpness" | "turn_sharpness" | "choice_sharpness" | "related"
 *   | "guess_rank_power" | "turn_factor" | "turn_power" | "unseen_link" | "typical_appeal"
 *   | "clear_link" | "opponent_cost" | "assassin_cost" | "appeal" | "miss_cost" | "damage_weight"
 *   | "safe_chance" | "safe_assassin" | "fair_chance" | "fair_assassin"
 *   | "link_pull" | "target_link_pull", number>
 *   & {caution: Record<string, number>}} Tuning
 */
/**
 * @typedef {object} Header
 * @property {string[]} keys
 * @property {number} bits
 * @property {number} row_bytes
 * @property {number} scale
 * @property {boolean} english
 * @property {boolean} calibrated
 * @property {Record<string, string>} spellings
 * @property {Record<string, string>} forms
 * @property {Tuning} tuning
 */

// A row's flags: offered in completion; fit to be a clue; a real name.
export const [FAMILIAR, CLUE, NAME] = [1, 2, 4];
const MAGIC = "SPYMLEX\n";
const VERSION = 1;
const PREFIX_BYTES = 20;
const LINK_BYTES = 5;
const DAMAGED = "This lexicon file is damaged or incomplete.";

/**
 * Throws on a truncated or damaged file.
 * @param {ArrayBuffer} buffer
 */
export function openLexicon(buffer) {
  const bytes = new Uint8Array(buffer);
  const text = new TextDecoder();
  if (bytes.length < PREFIX_BYTES || text.decode(bytes.subarray(0, MAGIC.length)) !== MAGIC) {
    throw new Error("This is not a lexicon file.");
  }
  const prefix = new DataView(buffer);
  const [version, checksum, headerBytes] = [8, 12, 16].map((at) => prefix.getUint32(at, true));
  if (version !== VERSION) throw new Error("This lexicon file needs a newer version of Spymaster.");
  const body = bytes.subarray(PREFIX_BYTES);
  if (crc32(body) !== checksum) throw new Error(DAMAGED);
  try {
    return new Lexicon(
      JSON.parse(text.decode(body.subarray(0, headerBytes))),
      body.subarray(headerBytes),
    );
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}

export class Lexicon {
  /**
   * @param {Header} header
   * @param {Uint8Array} arrays
   */
  constructor(header, arrays) {
    const count = header.keys.length;
    const rowsEnd = count * (2 + header.row_bytes);
    if (!(arrays.length >= rowsEnd) || (arrays.length - rowsEnd) % LINK_BYTES)
      throw new RangeError("Wrong size");
    this.header = header;
    this.tuning = header.tuning;
    this.dimensions = (header.row_bytes * 8) / header.bits;
    const top = 2 ** header.bits - 1;
    // What each level stands for: looking it up is far quicker than working it out.
    this.values = Float64Array.from({ length: 256 }, (_, level) => level - top / 2);
    this.flags = arrays.subarray(0, count);
    this.appeal = arrays.subarray(count, 2 * count);
    this.levels = arrays.subarray(2 * count, rowsEnd);
    this.links = new DataView(arrays.buffer, arrays.byteOffset + rowsEnd);
    this.spellings = new Map(Object.entries(header.spellings));
    this.forms = new Map(Object.entries(header.forms));
    /** @type {Map<string, number>} */
    this.rows = new Map();
    for (let row = 0; row < count; row++) this.rows.set(header.keys[row], row);
  }

  /** @param {number} row */
  spelling(row) {
    const key = this.header.keys[row];
    return this.spellings.get(key) ?? key;
  }

  /** @param {number} flag */
  flagged(flag) {
    const rows = [];
    for (let row = 0; row < this.flags.length; row++) if (this.flags[row] & flag) rows.push(row);
    return rows;
  }

  /**
   * The row of a folded word, or of the word that it is a form of; -1 if there is none.
   * @param {string} key
   */
  find(key) {
    const plain = unaccented(key);
    const guesses = [key, plain, this.forms.get(plain) ?? key];
    if (this.header.english) guesses.push(...uninflected(plain));
    return guesses.map((guess) => this.rows.get(guess)).find((row) => row !== undefined) ?? -1;
  }

  /**
   * For each row associated with any of these: which of them, and the level of the link.
   * @param {number[]} rows
   */
  linked(rows) {
    /** @type {Map<number, {place: number, level: number}[]>} */
    const found = new Map();
    const wanted = new Set(rows);
    for (let at = 0; at < this.links.byteLength; at += LINK_BYTES) {
      for (let side = 0; side <= 2; side += 2) {
        const row = this.links.getUint16(at + side, true);
        if (!wanted.has(row)) continue;
        const other = this.links.getUint16(at + 2 - side, true);
        const level = this.links.getUint8(at + 4) / 100;
        const places = rows.flatMap((each, place) => (each === row ? { place, level } : []));
        found.set(other, [...(found.get(other) ?? []), ...places]);
      }
    }
    return found;
  }

  /**
   * An unlisted phrase is the sum of its words, if they are all known.
   * @param {string} text
   */
  vector(text) {
    const words = tokens(text);
    const whole = this.find(words.join(""));
    const found = whole < 0 ? words.map((word) => this.find(word)) : [whole];
    if (!found.length || found.includes(-1)) return null;
    return found
      .map((row) => this.unpack(row))
      .reduce((total, vector) => total.map((value, i) => value + vector[i]));
  }

  /**
   * @param {number} row
   * @param {Float64Array} vector Overwritten, and returned.
   */
  unpack(row, vector = new Float64Array(this.dimensions)) {
    const { levels, values } = this;
    const width = this.header.row_bytes;
    const start = row * width;
    if (this.header.bits === 4) {
      for (let i = 0; i < width; i++) {
        const byte = levels[start + i];
        vector[i] = values[byte & 15];
        vector[i + width] = values[byte >> 4];
      }
    } else {
      for (let i = 0; i < width; i++) vector[i] = values[levels[start + i]];
    }
    return vector;
  }
}
