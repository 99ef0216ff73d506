"""The way in: a file, pasted text or an edited list becomes a `Reading`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from webapp.errors import InputError
from webapp.wordlists.columns import (
    Column,
    Row,
    WhichColumnError,
    choose,
    find_columns,
    is_text,
    same_name,
)
from webapp.wordlists.encodings import decode
from webapp.wordlists.limits import MAX_FILE_BYTES, MAX_MEANING_LENGTH, MEGABYTE
from webapp.wordlists.report import Change, Report
from webapp.wordlists.text import drop_header, loose_entries, split_lines, table_rows
from webapp.wordlists.words import clean, shorten_title, tidy
from webapp.wordlists.workbook import is_workbook, read_sheets

OTHER_DOCUMENTS = (b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
NO_WORDS = "We found no words. Put each on its own line, or commas between them."
TOO_LARGE = f"A word list can be at most {MAX_FILE_BYTES // MEGABYTE} MB."


@dataclass
class Reading:
    words: list[str]
    report: Report
    # For a text file: what it was read as.
    encoding: str | None = None
    # For a table: the column that was read, and those that could be.
    column: str | None = None
    columns: Sequence[Column] = field(default_factory=list)
    glossary: dict[str, str] = field(default_factory=dict)


def read_file(
    data: bytes,
    name: str,
    column: str | None = None,
    encoding: str | None = None,
    glossary: str | None = None,
) -> Reading:
    if glossary:
        reading = read_file(data, name, column, encoding)
        if not reading.columns:
            return reading
        entries = choose(list(reading.columns), reading.column, Report())[1]
        meanings = dict(choose(list(reading.columns), glossary, Report())[1])
        for entry in entries:
            for word in {*clean([entry], Report())} & {*reading.words}:
                if meaning := tidy(meanings.get(entry.line, "")[:MAX_MEANING_LENGTH]):
                    reading.glossary.setdefault(word, meaning)
        return reading
    if len(data) > MAX_FILE_BYTES:
        raise InputError(TOO_LARGE)
    if data.startswith(OTHER_DOCUMENTS):
        raise InputError("We read txt, csv, tsv, xlsx and ods files. Paste the words instead.")
    if is_workbook(data):
        return _read_table(read_sheets(data), column, Report())
    text, encoding = decode(data, encoding)
    reading = _read_text(text, column, name.lower().endswith((".csv", ".tsv")))
    reading.encoding = encoding
    return reading


def read_pasted(text: str, column: str | None = None) -> Reading:
    if len(text.encode(errors="replace")) > MAX_FILE_BYTES:
        raise InputError(TOO_LARGE)
    return _read_text(text, column, from_spreadsheet=False)


def read_edited(text: str, saved: Sequence[str]) -> Reading:
    """A saved list after editing. Only new lines are cleaned, so no saved word can change."""
    report, settled = Report(), set(saved)
    entries = loose_entries(split_lines(text, report), report, settled)
    return Reading(_require(clean(entries, report, settled)), report)


def title_from_name(name: str) -> str:
    title = shorten_title(PurePath(name).stem.replace("_", " ")) or "My words"
    return title[0].upper()[0] + title[1:]


def _read_text(text: str, column: str | None, from_spreadsheet: bool) -> Reading:
    report = Report()
    lines = split_lines(text, report)
    if rows := table_rows(lines, expected=from_spreadsheet or bool(column)):
        return _read_table({"": rows}, column, report)
    entries = drop_header(loose_entries(lines, report), column, from_spreadsheet, report)
    headings = (text for _, text in report.notes.get(Change.HEADING, []))
    used = column if column and any(same_name(column, text) for text in headings) else None
    return Reading(_require(clean(entries, report)), report, column=used)


def _read_table(sheets: Mapping[str, list[Row]], column: str | None, report: Report) -> Reading:
    columns = find_columns(sheets, column, report)
    if not columns:
        raise InputError(NO_WORDS)
    choice, entries = choose(columns, column, report)
    offered = [each for each in columns if any(is_text(text) for _, text in each.body)]
    if words := clean(entries, report):
        return Reading(words, report, column=choice, columns=offered)
    if len(columns) > 1 and offered:
        raise WhichColumnError(f"Column “{choice}” has no words.", offered)
    raise InputError(NO_WORDS)


def _require(words: list[str]) -> list[str]:
    if not words:
        raise InputError(NO_WORDS)
    return words
