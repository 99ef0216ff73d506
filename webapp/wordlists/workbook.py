"""Workbooks (xlsx, ods, xls), read in a process of their own.

A few bytes can describe a billion cells, and the library would end the process trying to hold them.
"""

import io
import json
import subprocess
import sys
import zipfile

from webapp.errors import InputError
from webapp.wordlists.columns import Row
from webapp.wordlists.limits import MAX_UNPACKED_BYTES, MAX_WORKBOOK_SECONDS, MEGABYTE

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
UNREADABLE = (
    "This is not a workbook that we can read: it may be damaged, too large, locked with a "
    "password, or another kind of document. Paste the words, or save them as CSV."
)
TOO_LARGE = "This workbook has too many sheets or cells. Copy the words into a new one."


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLD_OFFICE))


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """The visible sheets that hold anything."""
    if data.startswith(ZIP) and _unpacked_size(data) > MAX_UNPACKED_BYTES:
        raise InputError(
            f"This workbook unpacks to over {MAX_UNPACKED_BYTES // MEGABYTE} MB. "
            "Copy the words into a new one."
        )
    command = [sys.executable, "-P", "-m", "webapp.wordlists.cells"]
    try:
        child = subprocess.run(
            command, input=data, capture_output=True, timeout=MAX_WORKBOOK_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise InputError(TOO_LARGE) from None
    if child.returncode:
        raise InputError(UNREADABLE if child.returncode == 1 else TOO_LARGE)
    return {name: [Row(*row) for row in rows] for name, rows in json.loads(child.stdout).items()}


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise InputError(UNREADABLE) from None
