// Reading a board from pasted text.

import { tidyWord } from "./editing.js";
import { InputError } from "./errors.js";
import { MAX_WORD_LENGTH } from "./events.js";
import { t } from "./messages.js";

export const MAX_PASTE_LENGTH = 10_000;
// Punctuation; then wide gaps too; then any space.
const SEPARATORS = [/[\t,;|，、؛،]/, /[\t,;|，、؛،]| {2,}/, /[\s,;|，、؛،]/];
const LIST_MARK = /^(?:\d{1,3}[.):]\s*(?=\D)|\d{1,3}[.):]\s+|[-*•–·]\s+)/;

/**
 * The words in pasted text. Phrases stay whole, unless spaces are all that parts the words.
 * Gaps between separators count as cards only if that makes a whole board.
 * @type {(text: string, size: number) => string[]}
 */
export function splitBoard(text, size) {
  if (text.length > MAX_PASTE_LENGTH) {
    throw new InputError(t("That is too much text for one board."));
  }
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() && !/^\s*#+\s/.test(line));
  const withGaps = lines.map((line) => splitLine(withoutLastMark(line), SEPARATORS[0]));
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
      t(
        "“{word}…” is longer than {limit} characters. Put commas or line breaks between the words.",
        { word: long.slice(0, 20), limit: MAX_WORD_LENGTH },
      ),
    );
  }
  return words;
}

/**
 * A comma that ends a line parts nothing. Read as a gap, it would hide a missing word. A last tab
 * is different: that is how a spreadsheet copies an empty cell.
 * @param {string} line
 */
const withoutLastMark = (line) => line.replace(/[,;|，、؛،] *$/, "");

/** @type {(line: string, separator: RegExp) => string[]} */
const splitLine = (line, separator) =>
  line
    .replace(/^[^\S\t]+/, "")
    .replace(LIST_MARK, "")
    .split(separator)
    .map((part) => tidyWord(part).replace(LIST_MARK, ""))
    .map((word) => word.replace(/^["“](.*)["”]$/, "$1").trim());
