"""Text as people type or export it: a table, or words between line ends and separators."""

import csv
import html
import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice
from statistics import median_low

from webapp.wordlists.columns import (
    HEADER_ROWS,
    Row,
    is_heading,
    is_text,
    names_the_words,
    same_name,
)
from webapp.wordlists.limits import MAX_COLUMNS, MAX_ENTRIES
from webapp.wordlists.report import BOARD_WORDS, Change, Entry, Report
from webapp.wordlists.words import MARKER, TERMINAL_COLOUR, check_entry_count

# How many lines of a file one row may span, by line breaks inside its cells.
TALLEST_ROW = 30
# For older callers.
DELIMITERS = "\t;,|"
# Used in place of a delimiter, to mean any mark that `PAIR` finds.
PAIRS = "-"
# Enough to tell a table, however long the file.
SAMPLE_LINES = 200
SEPARATORS = ",;\t，；、،؛"
LINE_END = re.compile(r"\r\n|[\n\r\v\f\u2028\u2029]")
# A Markdown code fence, or the line that tells Excel the separator.
WRAPPING = re.compile(r"\s*(```\w*|sep=.)\s*")
QUOTED = re.compile(r'"[^"]*"')
CELL_ON_TWO_LINES = re.compile(r'^("\w[^"\n]*)\n([^"\n]*")$', re.MULTILINE)
# A quoted item, or a plain one, in which 20,000 and "1、" are not cut.
ITEM = re.compile(
    rf' *+"(?P<quoted>(?:[^"]|"")++)" *(?=[{SEPARATORS}]|$)'
    rf"|(?:[^{SEPARATORS}]|(?<=\d),(?=\d{{3}}\b)|(?<=\d)、)++"
)
LABEL = re.compile(r"[^:：]{1,40}?(?:: |：| [-–—=] )")
# What stands between a word and its translation. A hyphen inside a word has no space beside it.
PAIR = re.compile(r"(?:[-=]>|[→=:：–—]|--|(?<=\s)-|-(?=\s))(?:[-=:>]{1,3}(?=\s))?")
# An array in a program, such as `const words = ['otter', 'heron'];`.
ARRAY = re.compile(
    r"""(?:[^\n"'=]{1,80}= *)?[\[({](?=\s*+["'])(.*["'][\s,]*+)[\])}];?""", re.DOTALL
)
# Flash-card programs export their cards as HTML. These tags start a new line; others are style.
SAYS_HTML = "#html:true"
NEW_LINE_TAG = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.IGNORECASE)
MARKUP = re.compile(r"</?[a-z]+\b[^<>]*>|\[sound:[^\[\]]*\]", re.IGNORECASE)
SURELY_HTML = re.compile(r"</[a-z]+>|<(?:br|img)\b|&#?\w+;|\[sound:", re.IGNORECASE)


def split_lines(text: str, report: Report) -> list[str]:
    lines = LINE_END.split(text.lstrip("\ufeff").rstrip(), maxsplit=MAX_ENTRIES)
    check_entry_count(len(lines))
    for index, line in enumerate(lines):
        if "\x1b" in line:
            line = lines[index] = TERMINAL_COLOUR.sub("", line)
            report.note(Change.TIDIED, index + 1, line)
        if WRAPPING.fullmatch(line):
            report.note(Change.NOT_A_WORD, index + 1, line)
            lines[index] = ""
        elif not line.replace('""', "").strip(SEPARATORS + " \xa0"):
            lines[index] = ""
            report.blank_lines += 1
    return lines


def table_rows(lines: list[str], expected: bool) -> list[Row] | None:
    """The rows, if most lines are split the same way. Where a table is `expected`, any way."""
    sample = [line for line in lines if line.strip() and not is_heading(line)][:SAMPLE_LINES]
    if len(sample) < 2:
        return None
    masked = [QUOTED.sub("x", line) for line in sample]
    # In order of preference, since a translation often has a comma and seldom a semicolon.
    splits = {
        mark: [_pair(line) if mark == PAIRS else line.split(mark) for line in masked]
        for mark in f"\t|;{PAIRS},"
    }
    # A spreadsheet may quote a whole pair. Our own export does too, but says what its column is.
    if expected and not names_the_words(sample[0]) and all(map(QUOTED.fullmatch, sample)):
        splits[PAIRS] = list(map(_pair, sample))
    fits = [mark for mark, rows in splits.items() if _is_table(mark, rows, expected)]
    if not fits:
        return None
    mark = "\t" if "\t" in fits else max(fits, key=lambda mark: _lined_up(splits[mark]))
    if mark == PAIRS:
        return [Row(number, _pair(line)) for number, line in enumerate(lines, 1)]
    rows = list(_parse(lines, mark))
    if mark == "\t" or SAYS_HTML in lines[:HEADER_ROWS]:
        rows = [Row(line, list(map(_plain, cells))) for line, cells in rows]
    return split_pairs(rows)


def split_pairs(rows: list[Row]) -> list[Row]:
    """A table whose one column is mostly pairs, as two columns. Any other, as it is."""
    texts = [Row(line, [cell for cell in cells if cell.strip()]) for line, cells in rows]
    if any(len(row.cells) > 1 for row in texts):
        return rows
    pairs = [Row(line, _pair(cells[0])) for line, cells in texts if cells]
    sample = [row.cells for row in pairs if not is_heading(row.cells[0])]
    return pairs if len(sample) > 1 and _is_table(PAIRS, sample, expected=False) else rows


def _lined_up(rows: list[list[str]]) -> int:
    """How many rows have the commonest number of cells."""
    return max(Counter(len(cells) for cells in rows if len(cells) > 1).values())


def _is_table(mark: str, rows: list[list[str]], expected: bool) -> bool:
    split = [cells for cells in rows if len(cells) > 1]
    is_named = len(rows[0]) > 1 and names_the_words(rows[0][0])
    if len(split) <= len(rows) / 2 and not (is_named and mark != PAIRS):
        return False
    width = median_low(map(len, split))
    # Three lines of one width are no accident. Up to four more may be titles and totals.
    lined_up = _lined_up(rows) >= min(max(3, len(rows) - 4), 0.8 * len(rows))
    if width > MAX_COLUMNS:
        return _lined_up(rows) >= 3
    if mark == PAIRS:
        # "Food: tea, jam, egg" is a topic and its words.
        return expected or median_low(len(_items(cells[1])) for cells in split) < 3
    if expected or mark in "\t|" or (is_named and lined_up):
        return True
    # Typed commas may just be several words to a line. Columns are few, or can fill a board.
    full = sum(bool(cells[1].strip()) for cells in split) > max(2, len(rows) / 2)
    cells = [cell.strip() for row in rows for cell in row]
    all_words = len(set(filter(is_text, cells))) >= 0.9 * len(cells)
    return lined_up and full and (width <= 3 or len(rows) >= BOARD_WORDS or not all_words)


def _pair(line: str) -> list[str]:
    """A line's two halves, or the line. The dash of "1 - otter" belongs to the numbering."""
    line = line.strip().rstrip(",;")
    if line.endswith(":"):
        return [f"# {line}"]
    if QUOTED.fullmatch(line):
        line = line[1:-1]
    mark = PAIR.search(line, len(line) - len(MARKER.sub("", line)) + 1)
    return [line[: mark.start()].rstrip(), line[mark.end() :].strip()] if mark else [line]


def _plain(cell: str) -> str:
    if not SURELY_HTML.search(cell):
        return cell
    return html.unescape(MARKUP.sub("", NEW_LINE_TAG.sub(" ", cell))).strip() or cell


def _parse(lines: list[str], delimiter: str) -> Iterator[Row]:
    start = 0
    while start < len(lines):
        rest = (line + "\n" for line in lines[start : start + TALLEST_ROW])
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            yield Row(start + 1, next(reader))
            start += reader.line_num
        except csv.Error:
            # A stray quotation mark is part of a word, and must not swallow the lines below.
            yield Row(start + 1, lines[start].split(delimiter))
            start += 1


def loose_entries(lines: list[str], report: Report, settled: Collection[str] = ()) -> list[Entry]:
    """Every item on every line. A line that is in `settled` is one item."""
    text = "\n".join(map(_plain, lines) if SAYS_HTML in lines[:HEADER_ROWS] else lines)
    if not settled and (array := ARRAY.fullmatch(text)):
        text = array[1]
    lines = CELL_ON_TWO_LINES.sub(r"\1 \2\n", text).split("\n")
    found: list[tuple[Entry, list[str]]] = []
    total = 0
    for number, line in enumerate(lines, 1):
        if line in settled:
            found.append((Entry(number, line), [line]))
        elif is_heading(line) or line.rstrip().endswith((":", "：")):
            report.note(Change.HEADING, number, line)
        elif items := _items(line):
            found.append((Entry(number, line), items))
            check_entry_count(total := total + len(items))

    # Where three lines in four hold one item, a single comma is part of a phrase.
    one_a_line = sum(len(items) > 1 for _, items in found) <= len(found) / 4
    entries = []
    for (number, line), items in found:
        if len(items) == 2 and one_a_line and "\t" not in line:
            report.note(Change.KEPT_WHOLE, number, line)
            items = [line]
        elif len(items) > 1 and one_a_line:
            report.note(Change.SPLIT, number, line)
        elif len(items) > 1 and (label := LABEL.match(items[0])) and is_text(label[0]):
            report.note(Change.HEADING, number, label[0])
            items[0] = items[0][label.end() :]
        entries += [Entry(number, item) for item in items]
    return entries


def _items(line: str) -> list[str]:
    found = ((item["quoted"] or "").replace('""', '"') or item[0] for item in ITEM.finditer(line))
    items = list(islice(filter(str.strip, found), MAX_ENTRIES + 1))
    # Punctuation before a separator, as in `"; DROP`, is no word by itself.
    return [line] if len(items) == 2 and items[0].strip() in ('"', "'", "')") else items


def drop_header(
    entries: list[Entry],
    column: str | None,
    from_spreadsheet: bool,
    report: Report,
    first_row: int | None = None,
) -> list[Entry]:
    """The entries below the header, where a list of one column has one."""
    if first_row:
        for entry in entries:
            if entry.line < first_row:
                report.note(Change.HEADING, *entry)
        return [entry for entry in entries if entry.line >= first_row]
    for index, (line, text) in enumerate(entries[:HEADER_ROWS]):
        above = entries[index - 1] if index else None
        stands_first = not above or line > above.line + 1 or len(above.text.split()) > 2
        # Typed by itself, "Word" is as likely to be a card.
        is_header = names_the_words(text, plural_only=not (from_spreadsheet or above))
        asked_for = column and same_name(text, column)
        if asked_for or (is_header and stands_first and index <= 4):
            for dropped in entries[: index + 1]:
                report.note(Change.HEADING, *dropped)
            return entries[index + 1 :]
    if (
        len(entries) > 2
        and entries[1].line > entries[0].line + 1
        and (entries[2].line <= entries[1].line + 1)
    ):
        report.note(Change.MAYBE_TITLE, *entries[0])
    return entries
