"""Keeps other people's escape sequences from the terminal, which would obey them."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

# All but tab, line feed and carriage return.
CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
# The only ones that we send ourselves: colours, and a progress bar hiding the cursor.
CONTROL_BUT_OURS = re.compile(rf"(?!\x1b\[(?:[0-9;]*m|\?25[hl])){CONTROL.pattern}")


def printable(text: str) -> str:
    return CONTROL.sub("\N{REPLACEMENT CHARACTER}", text)


class Filtered:
    """A text stream. Bytes written to its `buffer`, such as a PDF's, pass untouched."""

    def __init__(self, stream: TextIO, unwanted: re.Pattern[str]) -> None:
        self._stream = stream
        self._unwanted = unwanted

    def write(self, text: str) -> int:
        return self._stream.write(self._unwanted.sub("\N{REPLACEMENT CHARACTER}", text))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def without_escapes(arguments: Iterable[str]) -> Iterator[None]:
    """Filter all that a command prints, so that no message has to remember to."""
    # A file's name can imitate our colours, so a command that is given such a name has none.
    unwanted = CONTROL if any(map(CONTROL.search, arguments)) else CONTROL_BUT_OURS
    out, err = (cast(TextIO, Filtered(stream, unwanted)) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(out), redirect_stderr(err):
        yield
