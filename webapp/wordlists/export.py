"""Words as files that open in an editor or a spreadsheet, and read back the same."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

from webapp.wordlists.columns import is_heading
from webapp.wordlists.json_lists import is_json
from webapp.wordlists.text import PAIR, SEPARATORS

FORMULA_STARTS = ("=", "+", "-", "@")


def as_text(words: Sequence[str], glossary: Mapping[str, str] | None = None) -> bytes:
    if glossary:
        return _table(words, glossary, "excel-tab", csv.QUOTE_MINIMAL, "\n").encode()
    # Where most lines have a dash or a colon, they would be read back as pairs.
    like_pairs = sum(bool(PAIR.search(word, 1)) for word in words) > len(words) / 2
    return "".join(f"{_quoted(word, like_pairs)}\n" for word in words).encode()


def _quoted(word: str, always: bool) -> str:
    looks_like_more = set(word) & set(SEPARATORS + "|") or is_heading(word) or is_json(word)
    needs_quotes = always or looks_like_more or word[0] in '#"' or word[-1] in ":："
    return '"' + word.replace('"', '""') + '"' if needs_quotes else word


def as_csv(words: Sequence[str], glossary: Mapping[str, str] | None = None) -> bytes:
    """The BOM tells Excel the encoding."""
    return _table(words, glossary or {}, "excel", csv.QUOTE_ALL, "\r\n").encode("utf-8-sig")


def _table(
    words: Sequence[str], glossary: Mapping[str, str], dialect: str, quoting: Any, line_end: str
) -> str:
    """The headings are in English for every reader, since they are how the file is read back."""
    rows = [["Words", "Meaning"], *([word, glossary.get(word, "")] for word in words)]
    # An apostrophe stops a spreadsheet running a cell, and us taking a row for a comment.
    escaped = (*FORMULA_STARTS, "#") if glossary else FORMULA_STARTS
    file = io.StringIO()
    csv.writer(file, dialect, quoting=quoting, lineterminator=line_end).writerows(
        ["'" * cell.startswith(escaped) + cell for cell in row[: 2 if glossary else 1]]
        for row in rows
    )
    return file.getvalue()


EXPORTS = {"txt": as_text, "csv": as_csv}
