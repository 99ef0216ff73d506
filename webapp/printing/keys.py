"""Sheets of key cards."""

from collections.abc import Sequence

from printables.document import Page, Printout
from printables.key_cards import WIDTH, KeyFace, key_cards
from printables.sheets import impose
from webapp.errors import InputError
from webapp.game.codes import format_code
from webapp.game.decks import key_at
from webapp.game.keys import DUET, Key, Variant
from webapp.game.links import key_link
from webapp.printing.options import MAX_KEY_WIDTH, MIN_KEY_WIDTH, Edition

SHEET_OF_KEYS = 9


def key_sheets(edition: Edition, variant: Variant, count: int, width: float = WIDTH) -> Printout:
    """The first `count` cards of the seed's deck."""
    edition.limits.check(count, 1, edition.limits.key_cards, "key cards")
    if not MIN_KEY_WIDTH <= width <= MAX_KEY_WIDTH:
        raise InputError(f"A key card can be from {MIN_KEY_WIDTH} to {MAX_KEY_WIDTH} mm wide.")
    if variant is not DUET:
        edition = edition.one_sided()
    return edition.printout("key cards", key_pages(edition, variant, count, width))


def key_pages(edition: Edition, variant: Variant, count: int, width: float = WIDTH) -> list[Page]:
    def face(number: int) -> KeyFace:
        return key_face(key_at(edition.seed, variant, number), edition.base)

    cards = key_cards(face, count, edition.name, edition.setup.style, width)
    caption = f"{variant.name.title()} key cards: for spymasters only"
    return impose(cards, edition.setup, caption, edition.seed_note)


def key_face(key: Key, base: str | None, words: Sequence[str] = ()) -> KeyFace:
    link = key_link(base, key, words)
    return KeyFace(format_code(key), link, key.starts, list(key.sides.values()))
