"""Words as files that open in an editor or a spreadsheet, and read back the same."""

import csv
import io
from collections.abc import Sequence

from webapp.wordlists.text import SEPARATORS

FORMULA_STARTS = ("=", "+", "-", "@")


def as_text(words: Sequence[str]) -> bytes:
    return "".join(f"{_quoted(word)}\n" for word in words).encode()


def _quoted(word: str) -> str:
    needs_quotes = set(word) & set(SEPARATORS + "|") or word[0] in '#"' or word[-1] in ":："
    return '"' + word.replace('"', '""') + '"' if needs_quotes else word


def as_csv(words: Sequence[str]) -> bytes:
    """The apostrophe stops a spreadsheet running a word; the BOM tells Excel the encoding."""
    file = io.StringIO()
    rows = (["'" * word.startswith(FORMULA_STARTS) + word] for word in ["Words", *words])
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows(rows)
    return file.getvalue().encode("utf-8-sig")


EXPORTS = {"txt": as_text, "csv": as_csv}
