"""What was dropped or changed on the way from a file to its words."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from webapp.language import N_

BOARD_WORDS = 25
EXCERPT_LENGTH = 60


class Entry(NamedTuple):
    """A would-be word, and the line or row it came from."""

    line: int
    text: str


class Change(StrEnum):
    TOO_LONG = N_("Dropped, over 40 characters")
    DAMAGED = N_("Dropped, with a letter lost to a wrong encoding")
    NOT_A_WORD = N_("Dropped, not a word")
    DUPLICATE = N_("Dropped as a duplicate")
    HEADING = N_("Dropped as a title or heading")
    COLUMN = N_("Column left out")
    SHORTENED = N_("Meaning cut to 120 characters")
    MAYBE_TITLE = N_("Kept, though it may be a title")
    KEPT_WHOLE = N_("Kept as one phrase")
    SPLIT = N_("Split into several words")
    MARKER = N_("Numbering, bullet or quotes removed")
    UNDERSCORES = N_("Underscores made spaces")
    TIDIED = N_("Spaces, accents or hidden characters tidied")

    @property
    def needs_a_look(self) -> bool:
        """Whether a card may be missing or wrong, so that the note should not be folded away."""
        return self in (Change.TOO_LONG, Change.DAMAGED, Change.NOT_A_WORD, Change.MAYBE_TITLE)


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
