"""Workbooks (xlsx, ods, xls), read in a process of their own.

A few bytes can describe a billion cells, and the library would end the process trying to hold them.
"""

import io
import json
import subprocess
import sys
import zipfile

from webapp.errors import InputError
from webapp.language import N_, _
from webapp.wordlists.columns import Row
from webapp.wordlists.limits import (
    MAX_CELLS,
    MAX_ENTRIES,
    MAX_SHEETS,
    MAX_UNPACKED_BYTES,
    MAX_WORKBOOK_SECONDS,
    MEGABYTE,
)

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
UNREADABLE = N_(
    "This is not a workbook that we can read: it may be damaged, too large, locked with a "
    "password, or another kind of document. Paste the words, or save them as CSV."
)
TOO_LARGE = N_(
    "This workbook has too many sheets or cells: at most {sheets} sheets, {rows} rows on each "
    "and {cells} cells are read. Copy the words into a new one."
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLD_OFFICE))


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """The visible sheets that hold anything."""
    if data.startswith(ZIP) and _unpacked_size(data) > MAX_UNPACKED_BYTES:
        raise InputError(
            _(
                "This workbook unpacks to over {size} MB. Copy the words into a new one.",
                size=MAX_UNPACKED_BYTES // MEGABYTE,
            )
        )
    command = [sys.executable, "-P", "-m", "webapp.wordlists.cells"]
    try:
        child = subprocess.run(
            command, input=data, capture_output=True, timeout=MAX_WORKBOOK_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise _too_large() from None
    if child.returncode:
        raise InputError(_(UNREADABLE)) if child.returncode == 1 else _too_large()
    return {name: [Row(*row) for row in rows] for name, rows in json.loads(child.stdout).items()}


def _too_large() -> InputError:
    return InputError(_(TOO_LARGE, sheets=MAX_SHEETS, rows=MAX_ENTRIES, cells=MAX_CELLS))


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise InputError(_(UNREADABLE)) from None
