"""The way in: a file, pasted text or an edited list becomes a `Reading`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import NamedTuple

from webapp.errors import InputError
from webapp.language import N_, _
from webapp.wordlists.columns import (
    NONE,
    OTHER,
    Column,
    Row,
    WhichColumnError,
    choose,
    find_columns,
    is_text,
    pick,
    pick_glossary,
    same_name,
)
from webapp.wordlists.editor import split_meaning
from webapp.wordlists.encodings import decode
from webapp.wordlists.json_lists import is_json, json_sheets
from webapp.wordlists.limits import MAX_FILE_BYTES
from webapp.wordlists.report import Change, Entry, Report
from webapp.wordlists.text import drop_header, loose_entries, split_lines, split_pairs, table_rows
from webapp.wordlists.words import clean_entries, clean_meaning, shorten_title
from webapp.wordlists.workbook import is_workbook, read_sheets

OTHER_DOCUMENTS = (b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
NO_WORDS = N_("We found no words. Put each on its own line, or commas between them.")
TOO_LARGE = N_("A word list can be at most 2 MB.")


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
    # For a table: the columns that gave the words, and those that gave their meanings.
    word_columns: Sequence[Column] = ()
    glossary_columns: Sequence[Column] = ()


class Choices(NamedTuple):
    """What the user says of a table. Columns go by name or number, and the row by its line."""

    column: str | None = None
    glossary: str | None = None
    first_row: int | None = None


class Source(NamedTuple):
    """A file or a paste, taken apart once so that it can be shown as well as read."""

    sheets: Mapping[str, list[Row]]
    # Its lines, where it is no table.
    lines: list[str] | None
    report: Report
    encoding: str | None = None
    is_csv: bool = False


def read_file(
    data: bytes,
    name: str,
    column: str | None = None,
    encoding: str | None = None,
    glossary: str | None = None,
    first_row: int | None = None,
) -> Reading:
    choices = Choices(column, glossary, first_row)
    return read_source(open_file(data, name, encoding, choices), choices)


def read_pasted(
    text: str, column: str | None = None, glossary: str | None = None, first_row: int | None = None
) -> Reading:
    choices = Choices(column, glossary, first_row)
    return read_source(open_pasted(text, choices), choices)


def read_edited(text: str, saved: Sequence[str]) -> Reading:
    """A list after editing. Only new words are cleaned, so no saved word can change."""
    report, settled = Report(), set(saved)
    lines = [split_meaning(line, settled) for line in split_lines(text, report)]
    explained = {n: Entry(n, word) for n, (word, meaning) in enumerate(lines, 1) if meaning.strip()}
    plain = ["" if n in explained else line[0] for n, line in enumerate(lines, 1)]
    entries = [*loose_entries(plain, report, settled), *explained.values()]
    entries.sort(key=lambda entry: entry.line)
    meanings = {entry: lines[entry.line - 1][1] for entry in explained.values()}
    return _require(_reading(entries, meanings, report, settled))


def title_from_name(name: str) -> str:
    title = shorten_title(PurePath(name).stem.replace("_", " ")) or _("My words")
    return title[0].upper()[0] + title[1:]


def open_file(data: bytes, name: str, encoding: str | None, choices: Choices) -> Source:
    if len(data) > MAX_FILE_BYTES:
        raise InputError(_(TOO_LARGE))
    if data.startswith(OTHER_DOCUMENTS):
        raise InputError(_("We read txt, csv, json, xlsx and ods files. Paste the words instead."))
    if is_workbook(data):
        return Source(
            {name: split_pairs(rows) for name, rows in read_sheets(data).items()}, None, Report()
        )
    text, encoding = decode(data, encoding)
    is_csv = name.lower().endswith((".csv", ".tsv"))
    return _open_text(text, choices, is_csv)._replace(encoding=encoding)


def open_pasted(text: str, choices: Choices) -> Source:
    if len(text.encode(errors="replace")) > MAX_FILE_BYTES:
        raise InputError(_(TOO_LARGE))
    return _open_text(text, choices, is_csv=False)


def _open_text(text: str, choices: Choices, is_csv: bool) -> Source:
    report, text = Report(), text.lstrip("\ufeff")
    if is_json(text):
        return Source(json_sheets(text), None, report)
    lines = split_lines(text, report)
    asked = bool(choices.column) or choices.glossary not in (None, "", NONE, OTHER)
    if rows := table_rows(lines, expected=is_csv or asked):
        return Source({"": rows}, None, report)
    return Source({}, lines, report, is_csv=is_csv)


def read_source(source: Source, choices: Choices) -> Reading:
    if source.lines is None:
        reading = _read_table(source.sheets, choices, source.report)
    else:
        reading = _read_lines(source.lines, choices, source.is_csv, source.report)
    reading.encoding = source.encoding
    return _require(reading)


def _read_lines(lines: list[str], choices: Choices, is_csv: bool, report: Report) -> Reading:
    column, first_row = choices.column, choices.first_row
    entries = drop_header(loose_entries(lines, report), column, is_csv, report, first_row)
    reading = _reading(entries, {}, report)
    if column and any(same_name(column, e.text) for e in report.notes.get(Change.HEADING, [])):
        reading.column = column
    return reading


def _read_table(sheets: Mapping[str, list[Row]], choices: Choices, report: Report) -> Reading:
    columns = find_columns(sheets, choices.column, report, choices.first_row, choices.glossary)
    if not columns:
        raise InputError(_(NO_WORDS))
    chosen = pick(columns, choices.column, choices.glossary)
    explaining = pick_glossary(columns, chosen, choices.glossary) if len(columns) > 1 else []
    choice, entries = choose(columns, choices.column or chosen[0].position, report, explaining)
    by_row = {(each.sheet, line): text for each in explaining for line, text in each.entries}
    meanings = {e: by_row.get((each.sheet, e.line), "") for each in chosen for e in each.entries}
    reading = _reading(entries, meanings, report)
    reading.column, reading.word_columns, reading.glossary_columns = choice, chosen, explaining
    reading.columns = [each for each in columns if any(is_text(e.text) for e in each.entries)]
    if not reading.words and len(columns) > 1 and reading.columns:
        raise WhichColumnError(_("Column “{name}” has no words.", name=choice), reading.columns)
    return reading


def _reading(
    entries: list[Entry],
    meanings: Mapping[Entry, str],
    report: Report,
    settled: Collection[str] = (),
) -> Reading:
    found = clean_entries(entries, report, settled)
    glossary = {
        word: meaning
        for word, entry in found.items()
        if (meaning := clean_meaning(Entry(entry.line, meanings.get(entry, "")), report))
    }
    # A workbook can hold more than its size says, and the list must still fit its edit form.
    if glossary and len("".join([*found, *glossary.values()]).encode()) > MAX_FILE_BYTES:
        raise InputError(_(TOO_LARGE))
    return Reading(list(found), report, glossary=glossary)


def _require(reading: Reading) -> Reading:
    if not reading.words:
        raise InputError(_(NO_WORDS))
    return reading
