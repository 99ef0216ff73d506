"""What every printout may be asked for, and the limits on it."""

import re
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from printables.brand import Brand
from printables.copy_shop import for_copy_shop
from printables.document import Page, Printout
from printables.errors import PrintError
from printables.sheets import Setup, Sides
from printables.typesetter import Typesetter
from webapp.errors import InputError
from webapp.game.decks import normalise_seed
from webapp.language import N_, _, speaking
from webapp.wordlists.words import clean_title

# In millimetres.
MAX_OFFSET = 10
MIN_KEY_WIDTH, MAX_KEY_WIDTH = 50, 90
MIN_WORD_CARD, MAX_WORD_CARD = (40, 25), (190, 125)
LENGTH = r"\s*(\d{1,4}(?:[.,]\d{1,4})?)\s*(?:mm)?\s*"
# Digits, perhaps in threes: 1,000 in London is 1.000 in Berlin, 1 000 in Paris and 1'000 in Bern.
WHOLE_NUMBER = re.compile(r"-?(\d{1,30}|\d{1,3}([,.'’٬\s]\d{3}){1,5})")

# How many word cards: a number, all that the list makes, or the usual number.
CardCount = int | Literal["all"] | None
# Pages of one kind, and their name.
Section = tuple[str, Sequence[Page]]


class Limits(NamedTuple):
    key_cards: int
    word_cards: int
    boards: int
    beyond: str = ""

    def check(self, count: int, least: int, most: int, things: str) -> None:
        """`things` is the label of the field that asked for them."""
        if not least <= count <= most:
            problem = _(
                "{field}: choose a number from {least} to {most}.",
                field=things,
                least=least,
                most=most,
            )
            remedy = _(self.beyond) if self.beyond and count > most else ""
            raise InputError(f"{problem} {remedy}".strip())


FULL_LIMITS = Limits(key_cards=10_000, word_cards=20_000, boards=2_000)
WEB_LIMITS = Limits(1_000, 2_000, 200, beyond=N_("The command line prints more."))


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
    brand: Brand = field(default_factory=Brand)
    # Of the paper. With none it is the reader's.
    language: str | None = None

    def __post_init__(self) -> None:
        normalise_seed(self.seed)
        clean_title(self.name)
        if not all(abs(distance) <= MAX_OFFSET for distance in self.setup.offset):
            raise InputError(
                _("The backs can be moved by at most {most} mm each way.", most=MAX_OFFSET)
            )

    @cached_property
    def name(self) -> str:
        return clean_title(self.title) if self.title.strip() else "Spymaster"

    @property
    def rules_link(self) -> str | None:
        return f"{self.base}#/rules" if self.base else None

    @cached_property
    def seed_note(self) -> str:
        """For a margin. Any text is a seed, so one that no font has is just left off."""
        note = _("Seed: {seed}", seed=self.seed.strip())
        try:
            Typesetter([note], self.font)
        except PrintError:
            return ""
        return note if self.seed.strip().isprintable() else ""

    def speaking(self) -> AbstractContextManager[None]:
        """Make the pages in this block, and any checks before it: a refusal is for the reader."""
        return speaking(self.language) if self.language else nullcontext()

    def one_sided(self) -> "Edition":
        return replace(self, setup=replace(self.setup, sides=Sides.SINGLE))

    def printout(self, what: str, pages: list[Page], words: Iterable[str] = ()) -> Printout:
        typesetter = Typesetter([self.name, self.seed_note, *words], self.font)
        title = f"{self.name} - {what}"
        return Printout(title, pages, typesetter, self.setup.sides.duplex, brand=self.brand)

    def assemble(
        self, what: str, sections: Sequence[Section], words: Iterable[str] = ()
    ) -> Printout:
        """The sections in order. With bleed they are for a copy shop, which gets instructions."""
        sections = [(name, pages) for name, pages in sections if pages]
        if self.setup.bleed:
            return self.printout(what, for_copy_shop(sections, self.name, self.setup), words)
        return self.printout(what, [page for _name, pages in sections for page in pages], words)


def parse_card_size(text: str) -> tuple[float, float]:
    """Width and height from text like 63x42 or 67 × 43,5 mm."""
    if match := re.fullmatch(f"{LENGTH}[x×*]{LENGTH}", text, re.IGNORECASE):
        width, height = (float(length.replace(",", ".")) for length in match.groups())
        (least_width, least_height), (most_width, most_height) = MIN_WORD_CARD, MAX_WORD_CARD
        if least_width <= width <= most_width and least_height <= height <= min(most_height, width):
            return width, height
    raise InputError(
        _(
            "A card's size is its width and height in millimetres, wider than tall, "
            "from {least} to {most}.",
            least="{}x{}".format(*MIN_WORD_CARD),
            most="{}x{}".format(*MAX_WORD_CARD),
        )
    )


def parse_whole(text: str, label: str) -> int:
    if not WHOLE_NUMBER.fullmatch(text := text.strip()):
        raise InputError(_("{field}: type a whole number.", field=label))
    return int(re.sub(r"[^-\d]", "", text))


def parse_card_count(text: str) -> CardCount:
    text = text.strip().casefold()
    if text in ("all", _("all").casefold()):
        return "all"
    return parse_whole(text, _("Word cards")) if text else None
