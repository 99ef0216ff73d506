"""Sheets of key cards."""

from collections.abc import Sequence

from printables.backs import backed
from printables.document import Page, Printout
from printables.game import Game, game_of
from printables.key_cards import WIDTH, KeyFace, key_cards
from printables.sheets import Card, impose
from webapp.errors import InputError
from webapp.game.codes import format_code
from webapp.game.decks import key_at
from webapp.game.keys import DUET, Key, Variant
from webapp.game.links import key_link
from webapp.language import N_, _
from webapp.printing.options import MAX_KEY_WIDTH, MIN_KEY_WIDTH, Edition

SHEET_OF_KEYS = 9
VARIANT_LABELS = {
    "classic": N_("Classic"),
    "pictures": N_("Pictures"),
    "duet": N_("Duet"),
    "family": N_("Family"),
}


def key_sheets(edition: Edition, variant: Variant, count: int, width: float = WIDTH) -> Printout:
    """The first `count` cards of the seed's deck."""
    edition.limits.check(count, 1, edition.limits.key_cards, _("Key cards"))
    if not MIN_KEY_WIDTH <= width <= MAX_KEY_WIDTH:
        raise InputError(
            _(
                "A key card can be from {least} to {most} mm wide.",
                least=MIN_KEY_WIDTH,
                most=MAX_KEY_WIDTH,
            )
        )
    if variant is not DUET:
        edition = edition.one_sided()
    with edition.speaking():
        pages = key_pages(edition, variant, count, width)
        return edition.assemble(_("key cards"), [(_("Key cards"), pages)])


def key_deck(edition: Edition, variant: Variant, count: int, width: float = WIDTH) -> list[Card]:
    def face(number: int) -> KeyFace:
        return key_face(key_at(edition.seed, variant, number), edition.base)

    return key_cards(face, count, edition.name, edition.setup.style, width)


def key_pages(edition: Edition, variant: Variant, count: int, width: float = WIDTH) -> list[Page]:
    cards = with_backs(key_deck(edition, variant, count, width), edition)
    caption = _("Key cards ({game}): for spymasters only", game=_(VARIANT_LABELS[variant.name]))
    return impose(cards, edition.setup, caption, edition.seed_note)


def key_face(key: Key, base: str | None, words: Sequence[str] = ()) -> KeyFace:
    link, sides = key_link(base, key, words), list(key.sides.values())
    return KeyFace(format_code(key), link, key.starts, sides, key.variant.columns)


def game_for(variant: Variant) -> Game:
    """What the pieces need to know of a variant. Any one of its keys shows it."""
    return game_of(variant.name, key_face(Key(variant, 0), None))


def with_backs(cards: list[Card], edition: Edition) -> list[Card]:
    """On paper printed on both sides, no card is left with a blank back."""
    setup = edition.setup
    return backed(cards, edition.name, setup.style) if setup.sides.duplex else cards
