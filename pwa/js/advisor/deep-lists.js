// What a lexicon knows beyond its vectors. webapp/advisor/deep_lists.py is the server's twin.

/**
 * The words that suggest one card, strongest first, and how strongly.
 * @typedef {{rows: Uint16Array, levels: Uint8Array, reasons?: Uint8Array}} DeepList
 */
/** @typedef {Record<string, [row: number, length: number, reasonBytes: number][]>} Index */

export const [GENERAL, PROGRAMMERS] = ["general", "programmers"];
// A level of this much stands for a similarity of 1.
export const FULL_LEVEL = 200;

export class DeepLists {
  /**
   * Throws if the bytes are not what the index says.
   * @param {Index} index
   * @param {Uint8Array} bytes Start with the lists, and may go on.
   * @param {number} words How many rows the lexicon has.
   */
  constructor(index, bytes, words) {
    /** @type {Map<string, Map<number, number[]>>} Where each list starts and ends. */
    this.spans = new Map();
    let [length, said] = [0, 0];
    for (const [audience, entries] of Object.entries(index)) {
      const spans = new Map();
      for (const entry of entries) {
        if (entry.length !== 3 || !entry.every(isCount) || entry[0] >= words)
          throw new RangeError();
        spans.set(entry[0], [length, length + entry[1], said, said + entry[2]]);
        length += entry[1];
        said += entry[2];
      }
      this.spans.set(audience, spans);
    }
    this.size = 3 * length + said;
    if (this.size > bytes.length) throw new RangeError();
    this.rows = length
      ? new Uint16Array(bytes.buffer, bytes.byteOffset, length)
      : new Uint16Array();
    this.levels = bytes.subarray(2 * length, 3 * length);
    this.reasons = bytes.subarray(3 * length, this.size);
  }

  /** @type {(row: number, audience: string) => boolean} */
  has(row, audience) {
    return this.spans.get(audience)?.has(row) ?? false;
  }

  /**
   * An audience falls back on the general lists.
   * @type {(row: number, audience: string) => DeepList | null}
   */
  of(row, audience) {
    const span = this.spans.get(audience)?.get(row) ?? this.spans.get(GENERAL)?.get(row);
    if (!span) return null;
    return {
      rows: this.rows.subarray(span[0], span[1]),
      levels: this.levels.subarray(span[0], span[1]),
      reasons: this.reasons.subarray(span[2], span[3]),
    };
  }

  /**
   * For a word with no list: the cards whose lists have it, as links run both ways.
   * @type {(row: number) => DeepList}
   */
  mentioning(row) {
    const [cards, levels] = /** @type {number[][]} */ ([[], []]);
    let at = -1;
    for (const [card, [start, end]] of row < 0 ? [] : (this.spans.get(GENERAL) ?? [])) {
      if (at < start) at = this.rows.indexOf(row, start);
      if (at < 0) break;
      if (at < end) {
        cards.push(card);
        levels.push(this.levels[at]);
      }
    }
    return { rows: Uint16Array.from(cards), levels: Uint8Array.from(levels) };
  }
}

/** @type {(list: DeepList | null, key: string) => string | undefined} */
export function reasonIn(list, key) {
  return new TextDecoder().decode(list?.reasons).split(`\n${key}\t`)[1]?.split("\n")[0];
}

/** @param {number} value */
const isCount = (value) => Number.isInteger(value) && value >= 0;
