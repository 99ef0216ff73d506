"""What every printout may be asked for, and the limits on it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from printables.document import Page, Printout
from printables.errors import PrintError
from printables.sheets import Setup, Sides
from printables.typesetter import Typesetter
from webapp.errors import InputError
from webapp.game.decks import normalise_seed
from webapp.wordlists.words import clean_title

# In millimetres.
MAX_OFFSET = 10
MIN_KEY_WIDTH, MAX_KEY_WIDTH = 50, 90
MIN_WORD_CARD, MAX_WORD_CARD = (40, 25), (190, 125)
LENGTH = r"\s*(\d{1,4}(?:[.,]\d{1,4})?)\s*(?:mm)?\s*"

# How many word cards: a number, all that the list makes, or the usual number.
CardCount = int | Literal["all"] | None


class Limits(NamedTuple):
    key_cards: int
    word_cards: int
    boards: int
    beyond: str = ""

    def check(self, count: int, least: int, most: int, things: str) -> None:
        if not least <= count <= most:
            remedy = self.beyond if count > most else ""
            raise InputError(f"The number of {things} must be from {least} to {most:,}.{remedy}")


FULL_LIMITS = Limits(key_cards=10_000, word_cards=20_000, boards=2_000)
WEB_LIMITS = Limits(1_000, 2_000, 200, beyond=" The command line prints more.")


@dataclass(frozen=True)
class Edition:
    """The choices that all printouts share."""

    seed: str
    title: str = ""
    setup: Setup = field(default_factory=Setup)
    # Where QR codes lead. With none they hold the bare code.
    base: str | None = None
    font: Path | None = None
    limits: Limits = FULL_LIMITS

    def __post_init__(self) -> None:
        normalise_seed(self.seed)
        if not all(abs(distance) <= MAX_OFFSET for distance in self.setup.offset):
            raise InputError(f"The backs can be moved by at most {MAX_OFFSET} mm each way.")

    @cached_property
    def name(self) -> str:
        return clean_title(self.title) if self.title.strip() else "Spymaster"

    @property
    def rules_link(self) -> str | None:
        return f"{self.base}#/rules" if self.base else None

    @cached_property
    def seed_note(self) -> str:
        """For a margin. Any text is a seed, so one that no font has is just left off."""
        note = f"Seed: {self.seed.strip()}"
        try:
            Typesetter([note], self.font)
        except PrintError:
            return ""
        return note if note.isprintable() else ""

    def one_sided(self) -> "Edition":
        return replace(self, setup=replace(self.setup, sides=Sides.SINGLE))

    def printout(self, what: str, pages: list[Page], words: Iterable[str] = ()) -> Printout:
        typesetter = Typesetter([self.name, self.seed_note, *words], self.font)
        return Printout(f"{self.name} - {what}", pages, typesetter, self.setup.sides.duplex)


def parse_card_size(text: str) -> tuple[float, float]:
    """Width and height from text like 63x42 or 67 × 43,5 mm."""
    if match := re.fullmatch(f"{LENGTH}[x×*]{LENGTH}", text, re.IGNORECASE):
        width, height = (float(length.replace(",", ".")) for length in match.groups())
        (least_width, least_height), (most_width, most_height) = MIN_WORD_CARD, MAX_WORD_CARD
        if least_width <= width <= most_width and least_height <= height <= min(most_height, width):
            return width, height
    raise InputError(
        "A card's size is its width and height in millimetres, wider than tall, "
        "from {}x{} to {}x{}.".format(*MIN_WORD_CARD, *MAX_WORD_CARD)
    )


def parse_card_count(text: str) -> CardCount:
    text = text.strip().lower()
    if text.isdecimal() and len(text) < 10:
        return int(text)
    if text not in ("", "all"):
        raise InputError("The number of word cards must be a whole number, or “all”.")
    return "all" if text else None
