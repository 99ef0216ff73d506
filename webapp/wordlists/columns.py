"""Tables: their columns, and a default for where they start and which column holds the words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from webapp.errors import InputError
from webapp.game.links import MAX_WORD_LENGTH
from webapp.game.words import card_picture
from webapp.language import _
from webapp.wordlists.headings import MANY_WORDS as MANY_WORDS
from webapp.wordlists.headings import ONE_WORD as ONE_WORD
from webapp.wordlists.headings import count_headings, names_the_meanings
from webapp.wordlists.headings import names_the_words as names_the_words
from webapp.wordlists.limits import MAX_CELLS, MAX_COLUMNS
from webapp.wordlists.report import Change, Entry, Report, excerpt
from webapp.wordlists.words import LONGEST_ENTRY, tidy

# How far down a header may be, below titles and export details.
HEADER_ROWS = 10
# The line of a header that is no row of the file, such as the keys of JSON.
STATED = 0
ALL = "all"
ALL_BUT_HEADER = "all-but-header"
# For the glossary: none, or the column beside the words if there is just one.
NONE = "none"
OTHER = "other"
# "#" alone heads a column of numbers, "#1" is numbering and "#N/A" is a spreadsheet's error.
HEADING = re.compile(r"\s*(#(?![,;\t|\ufe0f]|\d+[.):]? |N/A|[A-Z/0]+[!?]|$)|(//|%+)\s)")
LETTER = re.compile(r"[^\W\d_]")
NUMBER = re.compile(r"[\d.,]+e[-+]?\d+", re.IGNORECASE)
TOTAL = re.compile(r"(grand )?totals?:?|sum|summe|gesamt", re.IGNORECASE)


class Row(NamedTuple):
    line: int
    cells: list[str]


@dataclass(frozen=True)
class Column:
    sheet: str
    number: int
    # The rows above the table, its first row, and the rest.
    titles: list[Entry]
    top: Entry
    body: list[Entry]
    has_header: bool

    @cached_property
    def heading(self) -> str:
        return tidy(excerpt(self.top.text))

    @property
    def position(self) -> str:
        """Chooses this column and keeps its first row, unless that is plainly a header."""
        return f"{self.sheet}: {self.number}" if self.sheet else str(self.number)

    @property
    def name(self) -> str:
        """Chooses this column and takes its first row as the header."""
        if not self.heading:
            return self.position
        return self.heading if self.sheet in ("", self.heading) else f"{self.sheet}: {self.heading}"

    @property
    def label(self) -> str:
        """Chooses this column and loses no word."""
        return self.name if self.has_header else self.position

    @property
    def entries(self) -> list[Entry]:
        return self.body if self.has_header or not self.top.text else [self.top, *self.body]

    @cached_property
    def distinct_words(self) -> int:
        """How many words it offers: none if it is mostly numbers, sentences or repeats."""
        texts = (entry.text.strip() for entry in self.entries)
        words = {text for text in texts if len(text) <= MAX_WORD_LENGTH and is_text(text)}
        # Four boards' worth is a list, however often its words repeat.
        return len(words) if len(words) > len(self.entries) / 2 or len(words) >= 100 else 0


class WhichColumnError(InputError):
    def __init__(self, problem: str, columns: Sequence[Column]) -> None:
        names = ", ".join(
            each.name if each.has_header and each.heading else f"{each.position} ({_start(each)})"
            for each in columns
        )
        super().__init__(f"{problem} Choose one of: {names}.")
        self.problem, self.columns = problem, columns


def _start(column: Column) -> str:
    return ", ".join(excerpt(entry.text) for entry in column.entries[:2]) + "…"


def is_heading(line: str) -> bool:
    return bool(HEADING.match(line.lstrip("\ufeff\u200b\u200e\u200f")))


def is_text(cell: str) -> bool:
    return bool(LETTER.search(cell) or card_picture(cell)) and not NUMBER.fullmatch(cell.strip())


def same_name(one: str, other: str) -> bool:
    return tidy(one[:LONGEST_ENTRY]).casefold() == tidy(other[:LONGEST_ENTRY]).casefold()


def check_table_size(columns: int, cells: int) -> None:
    if cells > MAX_CELLS:
        raise InputError(_("That has over {count} cells. Copy out the words.", count=MAX_CELLS))
    if columns > MAX_COLUMNS:
        raise InputError(_("That has over {count} columns. Copy out the words.", count=MAX_COLUMNS))


def find_columns(
    sheets: Mapping[str, list[Row]],
    wanted: str | None,
    report: Report,
    first_row: int | None = None,
    glossary: str | None = None,
) -> list[Column]:
    """Every column that holds anything. Sheets are named only where there are several."""
    widths = [[len(row.cells) for row in rows] for rows in sheets.values() if rows]
    check_table_size(sum(map(max, widths)), sum(map(sum, widths)))
    columns = []
    for sheet, rows in sheets.items():
        if rows := _data_rows(rows, report):
            name = tidy(excerpt(sheet)) if len(sheets) > 1 else ""
            if first_row:
                above = sum(row.line < first_row for row in rows)
                start, has_header = max(above - 1, 0), above > 0
            else:
                start, has_header = _named_header(rows, name, wanted, glossary) or _start_of(rows)
            has_header |= wanted == ALL_BUT_HEADER
            columns += _sheet_columns(name, rows, start, has_header, report)
    return columns


def _data_rows(rows: list[Row], report: Report) -> list[Row]:
    kept = []
    for row in rows:
        if row.cells and row.line != STATED and is_heading(row.cells[0]):
            report.note(Change.HEADING, row.line, " ".join(row.cells))
        elif _filled(row):
            kept.append(row)
    if kept:
        first, *rest = _filled(kept[-1])
        if TOTAL.fullmatch(first) and rest and not any(map(is_text, rest)):
            report.note(Change.NOT_A_WORD, kept.pop().line, first)
    return kept


def _filled(row: Row) -> list[str]:
    return [cell.strip() for cell in row.cells if cell.strip()]


def _sheet_columns(
    sheet: str, rows: list[Row], start: int, has_header: bool, report: Report
) -> list[Column]:
    top = rows[start]
    titles = [Entry(row.line, " ".join(_filled(row))) for row in rows[:start]]
    heads = {index: cell for index, cell in enumerate(top.cells) if cell.strip()}
    bodies: dict[int, list[Entry]] = {index: [] for index in heads}
    # A header may come again, for each week or page. Alone and with no gap above, it is a word.
    again = {cell.casefold() for cell in _filled(top)} if has_header else set()
    for above, row in pairwise(rows[start:]):
        cells = {cell.casefold() for cell in _filled(row)}
        if cells <= again and (len(cells) > 1 or row.line > above.line + 1):
            report.note(Change.HEADING, row.line, " ".join(row.cells))
            continue
        for index, cell in enumerate(row.cells):
            if cell.strip():
                bodies.setdefault(index, []).append(Entry(row.line, cell))
    return [
        Column(sheet, index + 1, titles, Entry(top.line, heads.get(index, "")), body, has_header)
        for index, body in sorted(bodies.items())
    ]


def _named_header(rows: list[Row], sheet: str, *wanted: str | None) -> tuple[int, bool] | None:
    """The fullest early row that holds a name which the user gave to a column."""
    names = [
        name for name in wanted if name and not name.isdecimal() and name not in (ALL, NONE, OTHER)
    ]
    found = [
        index
        for index, row in enumerate(rows[:HEADER_ROWS])
        for cell in map(excerpt, _filled(row))
        if any(same_name(name, cell) or same_name(name, f"{sheet}: {cell}") for name in names)
    ]
    return (max(found, key=lambda index: len(_filled(rows[index]))), True) if found else None


def _start_of(rows: list[Row]) -> tuple[int, bool]:
    """A guess at the row where the table starts, and at whether that row is a header."""
    if rows[0].line == STATED:
        return 0, True
    early = [_filled(row) for row in rows[:HEADER_ROWS]]
    first = next((index for index, cells in enumerate(early) if len(cells) > 1), 0)
    # Lone cells above the first wider row are titles, unless they are the words of a list that
    # has few notes. A title is then told by its length.
    few_notes = sum(len(_filled(row)) > 1 for row in rows) <= len(rows) / 2
    start = 0 if few_notes and not _is_long(early[0]) else first
    # Among rows like it, "term" is just a word. A header stands apart, or has several names.
    known = {
        index: count
        for index, cells in enumerate(early)
        if (count := count_headings(cells))
        and (
            index == start
            or rows[index].line > rows[index - 1].line + 1
            or (index <= first + 1 and (count > 1 or _is_long(early[index - 1])))
        )
    }
    if known:
        return max(known, key=known.__getitem__), True
    return start, _stands_out(rows[start], rows[start + 1 :])


def _is_long(cells: list[str]) -> bool:
    return len(cells[0].split()) > 2


def _stands_out(top: Row, body: list[Row]) -> bool:
    """Whether the row has a text above a column that is three quarters numbers, repeats or gaps."""
    for index, head in enumerate(map(str.strip, top.cells)):
        if len(body) > 1 and (is_text(head) or head == "#"):
            values = {row.cells[index].strip() for row in body if index < len(row.cells)}
            if head not in values and sum(map(is_text, values)) <= len(body) / 4:
                return True
    return False


def pick(columns: list[Column], wanted: str | None, glossary: str | None = None) -> list[Column]:
    """The columns that `wanted` names, or else the only one that could be the words."""
    with_words = [column for column in columns if column.distinct_words] or columns
    if wanted in (ALL, ALL_BUT_HEADER):
        return with_words
    if wanted:
        # Columns that share a name, as on a sheet for each topic, are taken together.
        if found := _called(columns, wanted):
            return found
        problem = _("There is no column called “{name}”.", name=excerpt(wanted))
        raise WhichColumnError(problem, with_words)
    taken = {column.position for column in _called(columns, glossary or "")}
    free = [column for column in with_words if column.position not in taken] or with_words
    # Beside a column four times as full, a column holds notes. A pack of JSON may be any size.
    most = max(column.distinct_words for column in free)
    likely = [c for c in free if c.distinct_words >= most / 4 or c.top.line == STATED]
    named = [c for c in columns if c.has_header and names_the_words(c.heading)]
    # Over three columns of words may be a grid, in which "Term" happens to be in the top row.
    if len(named or likely) > 1 or (len(likely) > 3 and named[0].top.line != STATED):
        raise WhichColumnError(_("Several columns could be the words."), likely)
    return named or likely


def _called(columns: list[Column], name: str) -> list[Column]:
    return [column for column in columns if same_name(name, column.position)] or [
        column
        for column in columns
        if name and column.has_header
        if same_name(name, column.name) or same_name(name, column.heading)
    ]


def pick_glossary(columns: list[Column], chosen: list[Column], wanted: str | None) -> list[Column]:
    """The columns that explain the chosen ones. Unasked, only a heading such as "Meaning" does."""
    sheets, taken = {c.sheet for c in chosen}, {c.position for c in chosen}
    beside = [c for c in columns if c.sheet in sheets and c.position not in taken]
    if wanted and wanted not in (NONE, OTHER):
        if found := _called(beside, wanted):
            return found
        problem = _("There is no other column called “{name}”.", name=excerpt(wanted))
        raise InputError(f"{problem} Choose one of: {', '.join(c.label for c in beside) or NONE}.")
    named = [c for c in beside if c.has_header and names_the_meanings(c.heading)]
    if wanted == OTHER and not named:
        # Unlike a topic, a meaning is different for most words.
        half = len(chosen[0].entries) / 2
        named = [c for c in beside if len({e.text for e in c.entries if is_text(e.text)}) > half]
    return named if len(named) == len(chosen) == 1 and wanted != NONE else []


def choose(
    columns: list[Column], wanted: str | None, report: Report, glossary: Sequence[Column] = ()
) -> tuple[str, list[Entry]]:
    """The choice that was made, in the form `wanted` takes, and the entries it gives."""
    chosen = pick(columns, wanted)
    used = {column.position for column in (*chosen, *glossary)}
    for column in columns:
        if column.position not in used:
            report.note(Change.COLUMN, max(column.top.line, 1), column.name)
    for titles in {column.sheet: column.titles for column in chosen}.values():
        for title in titles:
            report.note(Change.HEADING, *title)
    sheets: dict[str, list[Entry]] = {}
    for column in chosen:
        if column.has_header and column.top.text and column.top.line != STATED:
            report.note(Change.HEADING, *column.top)
        sheets.setdefault(column.sheet, []).extend(column.entries)
    by_row = (sorted(entries, key=lambda entry: entry.line) for entries in sheets.values())
    choice = wanted if wanted and len(chosen) > 1 else chosen[0].label
    return choice, [entry for entries in by_row for entry in entries]
