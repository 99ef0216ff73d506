"""Tables: where the header is, and which column holds the words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median_low
from typing import NamedTuple

from webapp.errors import InputError
from webapp.game.links import MAX_WORD_LENGTH
from webapp.wordlists.limits import MAX_CELLS, MAX_COLUMNS
from webapp.wordlists.report import Change, Entry, Report, excerpt
from webapp.wordlists.words import LONGEST_ENTRY, fold, tidy

# How far down a header may be, below titles and export details.
HEADER_ROWS = 10
ALL = "all"
ALL_BUT_HEADER = "all-but-header"
ONE_WORD = re.compile(
    "word|term|wort|begriff|mot|palabra|palavra|parola|woord|ord|słowo|slovo|kelime"
    "|слово|λέξη|מילה|كلمة|单词|単語|단어"
)
MANY_WORDS = re.compile(
    "words|word ?list|terms|vocabulary|wörter|begriffe|vokabeln|mots|palabras|palavras|woorden"
    "|słowa|слова|λέξεισ|מילים|كلمات|词语"
)
# "#" alone heads a column of numbers, "#1" is numbering and "#N/A" is a spreadsheet's error.
HEADING = re.compile(r"\s*#(?![,;\t|]|\d+[.):]? |N/A|[A-Z/0]+[!?]|$)")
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
        return f"{self.sheet}: {self.heading}" if self.sheet else self.heading

    @cached_property
    def distinct_words(self) -> int:
        """How many words it offers: none if it is mostly numbers, sentences or repeats."""
        texts = (text.strip() for _, text in self.body)
        words = {text for text in texts if len(text) <= MAX_WORD_LENGTH and is_text(text)}
        return len(words) if len(words) > len(self.body) / 2 or len(words) >= 100 else 0


class WhichColumnError(InputError):
    def __init__(self, problem: str, columns: Sequence[Column]) -> None:
        names = ", ".join(column.name for column in columns)
        super().__init__(f"{problem} Choose one of: {names}.")
        self.problem, self.columns = problem, columns


def is_heading(line: str) -> bool:
    return "#" in line and bool(HEADING.match(line.lstrip("\ufeff\u200b\u200e\u200f")))


def is_text(cell: str) -> bool:
    return bool(LETTER.search(cell)) and not NUMBER.fullmatch(cell.strip())


def names_the_words(cell: str, plural_only: bool = False) -> bool:
    name = fold(tidy(cell[:100])).strip('":')
    return bool(MANY_WORDS.fullmatch(name) or (not plural_only and ONE_WORD.fullmatch(name)))


def find_columns(
    sheets: Mapping[str, list[Row]], wanted: str | None, report: Report
) -> list[Column]:
    """Every column that holds anything. Sheets are named only where there are several."""
    widths = [[len(row.cells) for row in rows] for rows in sheets.values()]
    if sum(map(sum, widths)) > MAX_CELLS:
        raise InputError(f"That has over {MAX_CELLS:,} cells. Copy out the words alone.")
    if sum(map(max, widths)) > MAX_COLUMNS:
        raise InputError(f"That has over {MAX_COLUMNS} columns. Copy out the words alone.")
    columns = []
    for sheet, rows in sheets.items():
        if rows := _data_rows(rows, report):
            columns += _sheet_columns(tidy(excerpt(sheet)) if len(sheets) > 1 else "", rows, wanted)
    return columns


def _data_rows(rows: list[Row], report: Report) -> list[Row]:
    kept = []
    for row in rows:
        if row.cells and is_heading(row.cells[0]):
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


def _sheet_columns(sheet: str, rows: list[Row], wanted: str | None) -> list[Column]:
    start = _first_row(rows, wanted)
    top = rows[start]
    titles = [Entry(row.line, " ".join(_filled(row))) for row in rows[:start]]
    heads = {index: cell for index, cell in enumerate(top.cells) if cell.strip()}
    bodies: dict[int, list[Entry]] = {index: [] for index in heads}
    for line, cells in rows[start + 1 :]:
        for index, cell in enumerate(cells):
            if cell.strip():
                bodies.setdefault(index, []).append(Entry(line, cell))
    has_header = any(_is_header(head, bodies[index]) for index, head in heads.items())
    return [
        Column(sheet, index + 1, titles, Entry(top.line, heads.get(index, "")), body, has_header)
        for index, body in sorted(bodies.items())
    ]


def _first_row(rows: list[Row], wanted: str | None) -> int:
    """Where the table starts: at a header we know, else at the first row as full as most."""
    usual = median_low(len(_filled(row)) for row in rows)
    early = [_filled(row) for row in rows[:HEADER_ROWS]]
    full = [index for index, cells in enumerate(early) if len(cells) >= usual] or [0]
    if wanted and not wanted.isdecimal() and wanted not in (ALL, ALL_BUT_HEADER):
        for index in [*full, *range(len(early))]:
            if any(same_name(wanted, excerpt(cell)) for cell in early[index]):
                return index
    for index in full:
        # Further down among rows like it, "word" is just a word.
        set_apart = index == full[0] or rows[index].line > rows[index - 1].line + 1
        below_groups = usual > 1 and index == full[0] + 1
        below_title = usual == 1 and len(early[index - 1][0].split()) > 2
        if (set_apart or below_groups or below_title) and any(map(names_the_words, early[index])):
            return index
    return full[0]


def _is_header(head: str, body: list[Entry]) -> bool:
    """Whether a column's first cell is a known name, or stands out from numbers or repeats."""
    if names_the_words(head):
        return True
    values = {text.strip() for _, text in body}
    if len(body) < 2 or head.strip() in values or not (is_text(head) or head.strip() == "#"):
        return False
    return sum(map(is_text, values)) <= len(body) / 4


def same_name(one: str, other: str) -> bool:
    return fold(tidy(one[:LONGEST_ENTRY])) == fold(tidy(other[:LONGEST_ENTRY]))


def _likely_columns(columns: list[Column]) -> list[Column]:
    """Those that could be the words."""
    most = max((column.distinct_words for column in columns), default=0)
    return [column for column in columns if column.distinct_words >= most / 4]


def choose(columns: list[Column], wanted: str | None, report: Report) -> tuple[str, list[Entry]]:
    """The choice that was made, in the form `wanted` takes, and the entries it gives."""
    choice, chosen, drop_top = _pick(columns, wanted)
    for column in columns:
        if not any(column is other for other in chosen):
            report.note(Change.COLUMN, column.top.line, column.name)
    for titles in {column.sheet: column.titles for column in chosen}.values():
        for title in titles:
            report.note(Change.HEADING, *title)
    sheets: dict[str, list[Entry]] = {}
    for column in chosen:
        entries = sheets.setdefault(column.sheet, [])
        if column.top.text and (drop_top or column.has_header):
            report.note(Change.HEADING, *column.top)
        elif column.top.text:
            entries.append(column.top)
        entries += column.body
    by_row = (sorted(entries, key=lambda entry: entry.line) for entries in sheets.values())
    return choice, [entry for entries in by_row for entry in entries]


def _pick(columns: list[Column], wanted: str | None) -> tuple[str, list[Column], bool]:
    likely = _likely_columns(columns)
    if not wanted:
        named = [column for column in columns if names_the_words(column.heading)]
        # In a grid of words, one that happens to be "Term" is no header.
        if len(named or likely) > 1 or len(likely) > 3:
            raise WhichColumnError("Several columns could be the words.", likely)
        column = (named or likely)[0]
        return column.name if column.has_header else column.position, [column], False
    if wanted in (ALL, ALL_BUT_HEADER):
        return wanted, likely, wanted == ALL_BUT_HEADER
    if placed := [column for column in columns if same_name(wanted, column.position)]:
        return placed[0].name if placed[0].has_header else wanted, placed[:1], False
    # Columns that share a name, as on a sheet for each topic, are taken together.
    if named := [c for c in columns if same_name(wanted, c.name) or same_name(wanted, c.heading)]:
        return named[0].name if len(named) == 1 else wanted, named, True
    raise WhichColumnError(f"There is no column called “{excerpt(wanted)}”.", likely)
