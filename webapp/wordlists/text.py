"""Text as people type or export it: a table, or words between line ends and separators."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice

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
from webapp.wordlists.words import TERMINAL_COLOUR, check_entry_count

# How many lines of a file one row may span, by line breaks inside its cells.
TALLEST_ROW = 30
DELIMITERS = "\t;,|"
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
LABEL = re.compile(r"[^:：]{1,40}(?:: |：)")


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
    """The rows, if the lines line up in columns. Where a table is `expected`, roughly will do."""
    sample = [QUOTED.sub("x", line) for line in lines if line.strip() and not is_heading(line)]
    del sample[200:]
    for delimiter in DELIMITERS:
        widths = Counter(line.count(delimiter) + 1 for line in sample)
        if len(sample) < 2 or max(widths) == 1:
            continue
        width, alike = widths.most_common(1)[0]
        # Long lines are runs of words, unless they line up: then the table is refused as too wide.
        if max(widths) > MAX_COLUMNS and not (width > MAX_COLUMNS and alike >= 3):
            continue
        mostly_split = widths[1] <= len(sample) / 2
        first, *others = sample[0].split(delimiter)
        has_header = bool(others) and names_the_words(first)
        lined_up = width > 1 and alike >= min(0.8 * len(sample), max(3, len(sample) - 4))
        if has_header or lined_up or (mostly_split and (expected or delimiter == "\t")):
            rows = list(_parse(lines, delimiter))
            typed = delimiter in ",;" and not (expected or (has_header and lined_up))
            return None if typed and _is_run_of_words(rows, width) else rows
    return None


def _is_run_of_words(rows: list[Row], width: int) -> bool:
    """Whether these are just several words to a line, in columns too short to fill a board."""
    cells = [cell for row in rows for cell in row.cells if cell.strip()]
    height = sum(any(row.cells) for row in rows)
    if height <= 2 or len(cells) <= 1.1 * height:
        return True
    distinct = len(set(filter(is_text, cells)))
    return width >= 4 and height < BOARD_WORDS and distinct >= 0.9 * len(cells)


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
    lines = CELL_ON_TWO_LINES.sub(r"\1 \2\n", "\n".join(lines)).split("\n")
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
    entries: list[Entry], column: str | None, from_spreadsheet: bool, report: Report
) -> list[Entry]:
    """The entries below the header, where a list of one column has one."""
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
