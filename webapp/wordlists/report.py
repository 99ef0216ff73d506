"""What was dropped or changed on the way from a file to its words."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from webapp.game.links import MAX_WORD_LENGTH

BOARD_WORDS = 25
EXCERPT_LENGTH = 60


class Entry(NamedTuple):
    """A would-be word, and the line or row it came from."""

    line: int
    text: str


class Change(StrEnum):
    TOO_LONG = f"Dropped, over {MAX_WORD_LENGTH} characters"
    DAMAGED = "Dropped, with a letter lost to a wrong encoding"
    NOT_A_WORD = "Dropped, not a word"
    DUPLICATE = "Dropped as a duplicate"
    HEADING = "Dropped as a title or heading"
    COLUMN = "Column left out"
    MAYBE_TITLE = "Kept, though it may be a title"
    KEPT_WHOLE = "Kept as one phrase"
    SPLIT = "Split into several words"
    MARKER = "Numbering, bullet or quotes removed"
    UNDERSCORES = "Underscores made spaces"
    TIDIED = "Spaces, accents or hidden characters tidied"


@dataclass
class Report:
    notes: dict[Change, list[Entry]] = field(default_factory=dict)
    blank_lines: int = 0

    def note(self, change: Change, line: int, text: str, became: str = "") -> None:
        detail = f"{excerpt(text)} → {excerpt(became)}" if became else excerpt(text)
        self.notes.setdefault(change, []).append(Entry(line, detail))

    def groups(self) -> list[tuple[Change, list[Entry]]]:
        """The notes by kind, those that most need a look first."""
        return [(change, sorted(self.notes[change])) for change in Change if change in self.notes]


def excerpt(text: str) -> str:
    """The start of a user's text, safe to show in a terminal."""
    text = text.strip()
    shown = "".join(c if c.isprintable() else " " for c in text[:EXCERPT_LENGTH])
    return shown + "…" * (len(text) > EXCERPT_LENGTH)


def count_words(count: int) -> str:
    return f"{count:,} word{'s' * (count != 1)}"


def shortfall(count: int) -> str | None:
    """Says how many words a board still needs, if any."""
    if count >= BOARD_WORDS:
        return None
    return f"A board needs {BOARD_WORDS} words: add {BOARD_WORDS - count} more, or mix in a list."
