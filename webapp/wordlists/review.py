"""What the review page shows: the top of each table, the words read, and the user's corrections."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from webapp.errors import InputError
from webapp.wordlists.columns import STATED, Column, Row, WhichColumnError, find_columns
from webapp.wordlists.editor import as_lines, merge
from webapp.wordlists.reader import Choices, Reading, Source, read_edited, read_source
from webapp.wordlists.report import Report, excerpt
from webapp.wordlists.words import Words

# How many rows of a table are shown on each side of its top row.
ROWS_ABOVE = 10
ROWS_BELOW = 4


class Preview(NamedTuple):
    sheet: str
    # Each column's number, by its position.
    columns: dict[str, int]
    # Each has a cell for each column, except a title, which has one.
    rows: list[Row]
    first_line: int


@dataclass
class Review:
    """As much as was learnt before a question or an error stopped the reading."""

    encoding: str | None = None
    tables: list[Preview] = field(default_factory=list)
    question: str | None = None
    error: str | None = None
    # By position.
    word_columns: list[str] = field(default_factory=list)
    glossary_columns: list[str] = field(default_factory=list)
    read: Words | None = None
    report: Report | None = None
    corrected: Words | None = None
    # What was tidied in the corrections.
    corrections: Report | None = None
    # Whether `corrected` is just what the user was looking at.
    was_shown: bool = False


def review_source(
    open_source: Callable[[Choices], Source], choices: Choices, base: Words | None, typed: str
) -> Review:
    """`typed` is the user's text, and `base` the reading that they started it from."""
    review = Review()
    try:
        source = open_source(choices)
        review.encoding, review.tables = source.encoding, _previews(source.sheets, choices)
        reading = read_source(source, choices)
        review.word_columns = [column.position for column in reading.word_columns]
        review.glossary_columns = [column.position for column in reading.glossary_columns]
        review.read, review.report = _words(reading), reading.report
        _correct(review, review.read, base, typed)
    except WhichColumnError as question:
        review.question = question.problem
    except InputError as error:
        review.error = str(error)
    return review


def _words(reading: Reading) -> Words:
    return Words("", reading.words, reading.glossary)


def _correct(review: Review, read: Words, base: Words | None, typed: str) -> None:
    is_same = base is not None and (base, base.glossary) == (read, read.glossary)
    if not base or typed.splitlines() == as_lines(base.words, base.glossary).splitlines():
        review.corrected, review.was_shown = read, is_same
        return
    edited = read_edited(typed, read.words if is_same else [*read.words, *base.words])
    if not is_same:
        # The file was read another way, and what was corrected before still counts.
        merged = merge(base, _words(edited), read)[0]
        edited = read_edited(as_lines(merged.words, merged.glossary), read.words)
    review.corrected, review.corrections = _words(edited), edited.report
    review.was_shown = is_same and not edited.report.notes


def _previews(sheets: Mapping[str, list[Row]], choices: Choices) -> list[Preview]:
    found = find_columns(sheets, choices.column, Report(), choices.first_row, choices.glossary)
    # A plain array leaves nothing to choose.
    if len(found) == 1 and found[0].top.line == STATED:
        return []
    by_sheet: dict[str, list[Column]] = {}
    for column in found:
        by_sheet.setdefault(column.sheet, []).append(column)
    return [_preview(sheet, columns) for sheet, columns in by_sheet.items()]


def _preview(sheet: str, columns: list[Column]) -> Preview:
    cells = [dict([column.top, *column.body[:ROWS_BELOW]]) for column in columns]
    lines = sorted({line for column in cells for line in column})[: ROWS_BELOW + 1]
    rows = [Row(line, [excerpt(column.get(line, "")) for column in cells]) for line in lines]
    titles = [Row(line, [excerpt(text)]) for line, text in columns[0].titles[-ROWS_ABOVE:]]
    first_line = lines[1] if columns[0].has_header and len(lines) > 1 else lines[0]
    return Preview(sheet, {c.position: c.number for c in columns}, titles + rows, first_line)
