// The table's words: splitting pasted text, dealing, and turning the grid.

import { InputError } from "./errors.js";
import { COLUMNS, cellsFrom, randomBelow, turned } from "./keys.js";
import { MAX_WORD_LENGTH } from "./links.js";

/** @import { Key } from "./keys.js" */
/** @import { Game } from "./saved.js" */

export const MAX_PASTE_LENGTH = 10_000;
// Punctuation; then wide gaps too; then any space.
const SEPARATORS = [/[\t,;|，、؛،]/, /[\t,;|，、؛،]| {2,}/, /[\s,;|，、؛،]/];
const LIST_MARK = /^(?:\d{1,3}[.):]\s*(?=\D)|\d{1,3}[.):]\s+|[-*•–·]\s+)/;

/**
 * Two words with the same form are the same card.
 * @param {string} word
 */
export const cardForm = (word) => word.normalize("NFKC").toLowerCase();

/** @param {string} text */
export const tidyWord = (text) =>
  text
    .normalize("NFC")
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, " ")
    .trim();

/**
 * The words in pasted text. Phrases stay whole, unless spaces are all that parts the words.
 * Gaps between separators count as cards only if that makes a whole board.
 * @type {(text: string, size: number) => string[]}
 */
export function splitBoard(text, size) {
  if (text.length > MAX_PASTE_LENGTH) {
    throw new InputError(`That is too much text for one board. Paste just its ${size} words.`);
  }
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() && !/^\s*#+\s/.test(line));
  const withGaps = lines.map((line) => splitLine(line, SEPARATORS[0]));
  const readings = SEPARATORS.map((separator) =>
    lines.map((line) => splitLine(line, separator).filter(Boolean)),
  );
  // A title above the words is a first line that stands alone above rows, or ends in a colon.
  const untitled = readings
    .filter(
      (rows) =>
        (rows[0]?.length < rows[1]?.length && rows[1].length > 3) || /:\s*$/.test(lines[0] ?? ""),
    )
    .map((rows) => rows.slice(1));
  const [byPunctuation, , bySpaces] = readings.map((rows) => rows.flat());
  const hasOnlySpaces = byPunctuation.length === lines.length && bySpaces.length > 3 * lines.length;
  // Split at spaces, a list that is a word short and holds a phrase would pass for a whole board.
  const candidates = [readings[0], withGaps, readings[1], ...untitled].map((rows) => rows.flat());
  const words =
    candidates.find((found) => found.length === size) ?? (hasOnlySpaces ? bySpaces : byPunctuation);

  const long = words.find((word) => [...word].length > MAX_WORD_LENGTH);
  if (long) {
    throw new InputError(
      `“${long.slice(0, 20)}…” is longer than ${MAX_WORD_LENGTH} characters. ` +
        "Put commas or line breaks between the words.",
    );
  }
  return words;
}

/** @type {(line: string, separator: RegExp) => string[]} */
const splitLine = (line, separator) =>
  line
    .replace(/^[^\S\t]+/, "")
    .replace(LIST_MARK, "")
    .split(separator)
    .map((part) => tidyWord(part).replace(LIST_MARK, ""))
    .map((word) => word.replace(/^["“](.*)["”]$/, "$1").trim());

/** @type {(one: string[], other: string[]) => boolean} */
export const sameWords = (one, other) => one.join("\n") === other.join("\n");

/**
 * Each word once, as it was first spelt.
 * @param {string[]} words
 */
export function distinct(words) {
  const forms = new Set();
  return words.filter((word) => forms.size < forms.add(cardForm(word)).size);
}

/**
 * The words that stand on the table more than once.
 * @param {string[]} words
 */
export function repeats(words) {
  const forms = words.map(cardForm);
  return distinct(words.filter((word, cell) => word && forms.indexOf(forms[cell]) < cell));
}

/**
 * Deal a board with no word from `seen`. When the pool runs out, its last words are used up
 * and the count starts again.
 * @type {(pool: string[], seen: string[], size: number) => { words: string[], seen: string[] }}
 */
export function deal(pool, seen, size) {
  if (pool.length < size) {
    throw new InputError(`A board needs ${size} words: ${size - pool.length} more than that has.`);
  }
  const seenForms = new Set(seen.map(cardForm));
  const fresh = pool.filter((word) => !seenForms.has(cardForm(word)));
  if (fresh.length >= size) {
    const words = sample(fresh, size);
    return { words, seen: [...seen, ...words] };
  }
  const used = pool.filter((word) => seenForms.has(cardForm(word)));
  const words = sample([...fresh, ...sample(used, size - fresh.length)], size);
  return { words, seen: words };
}

/** @type {(words: string[], count: number) => string[]} */
function sample(words, count) {
  const left = [...words];
  const draw = () => left.splice(Number(randomBelow(BigInt(left.length))), 1)[0];
  return Array.from({ length: count }, draw);
}

/**
 * A square grid turned a quarter clockwise; any other turned by half, so that it keeps its shape.
 * @template T
 * @param {T[]} cells
 */
export const rotated = (cells) =>
  turned(cells.length, cells.length === COLUMNS ** 2 ? 1 : 2).order.map((at) => cells[at]);

/**
 * A game's cells in reading order as its player sees the table, from their side and seat.
 * @type {(key: Key, game: Pick<Game, "side" | "rotation">) => { cells: number[], columns: number }}
 */
export function seatView(key, { side, rotation }) {
  const cells = cellsFrom(key, side ?? "a");
  const { order, columns } = turned(cells.length, rotation);
  return { cells: order.map((place) => cells[place]), columns };
}
