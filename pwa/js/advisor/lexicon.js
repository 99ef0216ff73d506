// Words and their vectors, from a lexicon file. webapp/advisor/lexicon.py is the server's twin.

import { t } from "../game/messages.js";
import { tokens, unaccented, uninflected } from "../game/word-forms.js";
import { DeepLists } from "./deep-lists.js";
import { bases, halves } from "./grammar.js";
import { longCrc32 } from "./long-checksum.js";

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
 * @property {number} [synonym_bytes]
 * @property {number} [curve]
 * @property {string} [language]
 * @property {import("./grammar.js").Grammar} [grammar]
 * @property {import("./deep-lists.js").Index} [deep]
 */

// A row's flags: offered in completion; fit to be a clue; a real name; not a clue for children.
export const [FAMILIAR, CLUE, NAME, GROWN_UP] = [1, 2, 4, 8];
const MAGIC = "SPYMLEX\n";
const VERSION = 2;
const PREFIX_BYTES = 20;
const LINK_BYTES = 5;
const MAX_SCALE = 2;

/**
 * Throws on a truncated or damaged file.
 * @param {ArrayBuffer} buffer
 * @param {string} name What answers will call it.
 */
export function openLexicon(buffer, name = "english") {
  const bytes = new Uint8Array(buffer);
  const text = new TextDecoder();
  const damaged = t("This lexicon file is damaged or incomplete.");
  if (!MAGIC.startsWith(text.decode(bytes.subarray(0, MAGIC.length)))) {
    throw new Error(t("This is not a lexicon file."));
  }
  if (bytes.length < PREFIX_BYTES) throw new Error(damaged);
  const prefix = new DataView(buffer);
  const [version, checksum, headerBytes] = [8, 12, 16].map((at) => prefix.getUint32(at, true));
  if (version > VERSION)
    throw new Error(t("This lexicon file needs a newer version of Spymaster."));
  const body = bytes.subarray(PREFIX_BYTES);
  if (!version || longCrc32(body) !== checksum) throw new Error(damaged);
  try {
    const header = JSON.parse(text.decode(body.subarray(0, headerBytes)));
    return new Lexicon(header, body.subarray(headerBytes), name);
  } catch {
    throw new Error(damaged);
  }
}

export class Lexicon {
  /** @type {Map<string, number>} Searching the keys for a few dozen words beats indexing them. */
  #rows = new Map();

  /**
   * @param {Header} header
   * @param {Uint8Array} bytes
   * @param {string} name
   */
  constructor(header, bytes, name) {
    if (!isSound(header)) throw new TypeError();
    const count = header.keys.length;
    this.deep = new DeepLists(header.deep ?? {}, bytes, count);
    const arrays = bytes.subarray(this.deep.size + (header.synonym_bytes ?? 0));
    const rowsEnd = count * (2 + header.row_bytes);
    if (arrays.length < rowsEnd || (arrays.length - rowsEnd) % LINK_BYTES) throw new RangeError();
    this.header = header;
    this.name = name;
    this.language = header.language || (header.english ? "en" : "");
    this.grammar = header.grammar ?? {};
    this.dimensions = (header.row_bytes * 8) / header.bits;
    const top = 2 ** header.bits - 1;
    // What each level stands for: looking it up is far quicker than working it out.
    this.values = Float64Array.from({ length: 256 }, (_, level) => level - top / 2);
    this.flags = arrays.subarray(0, count);
    this.appeal = arrays.subarray(count, 2 * count);
    this.levels = arrays.subarray(2 * count, rowsEnd);
    this.links = new DataView(arrays.buffer, arrays.byteOffset + rowsEnd);
  }

  /** @param {number} row */
  spelling(row) {
    const key = this.header.keys[row];
    return entry(this.header.spellings, key) ?? key;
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
    if (this.#row(key) >= 0) return this.#row(key);
    const plain = unaccented(key);
    const guesses = [plain, entry(this.header.forms, plain) ?? key, ...bases(this.grammar, key)];
    if (this.header.english) guesses.push(...uninflected(plain));
    return this.#row(guesses.find((guess) => this.#row(guess) >= 0) ?? key);
  }

  /** @param {string} key */
  #row(key) {
    const row = this.#rows.get(key) ?? this.header.keys.indexOf(key);
    this.#rows.set(key, row);
    return row;
  }

  /**
   * For each row with a plain link to any of these: which of them, and the level of the link.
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
   * The text's row, or those of a phrase's words or a compound's halves if all are known.
   * @param {string} text
   */
  parts(text) {
    const words = tokens(text);
    const key = words.join("");
    const split = [[key], words, ...halves(this.grammar, key)].find((pieces) =>
      pieces.every((piece) => this.find(piece) >= 0),
    );
    return split?.map((piece) => this.find(piece)) ?? [];
  }

  /**
   * The sum of these rows' vectors.
   * @param {number[]} parts
   */
  vector(parts) {
    return parts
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

/**
 * Not what every object inherits: “constructor” is a word too.
 * @type {(table: Record<string, string>, key: string) => string | undefined}
 */
const entry = (table, key) => (typeof table[key] === "string" ? table[key] : undefined);

/**
 * May also throw, where the header is not even of the right shape.
 * @param {Header} header
 */
function isSound({ keys, bits, row_bytes, scale, curve = 0, spellings, forms, ...rest }) {
  const { grammar = {}, synonym_bytes = 0 } = rest;
  const { digraphs = {}, endings = [], joints = [] } = grammar;
  const texts = [keys, endings, joints, Object.values(digraphs)];
  return (
    keys.length > 0 &&
    texts.every((list) => list.every((text) => typeof text === "string")) &&
    [spellings, forms].every((table) => table && typeof table === "object") &&
    [4, 8].includes(bits) &&
    [row_bytes, synonym_bytes].every((each) => Number.isInteger(each) && each >= 0) &&
    row_bytes > 0 &&
    [scale, curve].every((each) => typeof each === "number" && each >= 0 && each <= MAX_SCALE) &&
    scale > 0
  );
}
