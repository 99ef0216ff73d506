"""Word cards, alone or with everything else in the box."""

from collections.abc import Sequence
from math import ceil

from printables.covers import covers
from printables.document import Printout
from printables.rule_card import rule_card
from printables.sheets import Card, Sides, impose
from printables.word_cards import SIZE, word_cards
from webapp.game.dealing import BOARD, pick_words, require_words
from webapp.game.keys import CLASSIC
from webapp.printing.keys import SHEET_OF_KEYS, key_pages
from webapp.printing.options import CardCount, Edition

BOX_WORD_CARDS = 45


def word_sheets(
    edition: Edition,
    words: Sequence[str],
    count: CardCount = None,
    size: tuple[float, float] = SIZE,
) -> Printout:
    """Cards for all the words, or `count` cards of words picked by the seed."""
    if not isinstance(count, int):
        require_words(words, BOARD, "A board")
    picked, cards = _deal_cards(edition, words, "all" if count is None else count, size)
    # The seed matters only when it picked the words.
    note = edition.seed_note if len(picked) < len(words) else ""
    pages = impose(cards, edition.setup, "Word cards", note)
    return edition.printout("word cards", pages, picked)


def whole_box(
    edition: Edition,
    words: Sequence[str],
    count: CardCount = None,
    size: tuple[float, float] = SIZE,
    keys: int = SHEET_OF_KEYS,
    civilians: bool = False,
) -> Printout:
    """Rules, covers and word cards, then the keys on sheets of their own."""
    limits, style = edition.limits, edition.setup.style
    require_words(words, BOARD, "A board")
    limits.check(keys, 0, limits.key_cards, "key cards")
    if isinstance(count, int):
        limits.check(count, BOARD, limits.word_cards, "word cards")
    picked, cards = _deal_cards(edition, words, count, size)
    pieces = [
        rule_card(edition.name, style, edition.rules_link),
        *covers(size, edition.name, style, civilians),
        *cards,
    ]
    # The seed gives the keys away, so it is printed beside them alone.
    pages = impose(pieces, edition.setup, "Rules, covers and word cards")
    key_sheets = key_pages(edition, CLASSIC, keys) if keys else []
    return edition.printout("the box", pages + key_sheets, picked)


def _deal_cards(
    edition: Edition, words: Sequence[str], asked: CardCount, size: tuple[float, float]
) -> tuple[list[str], list[Card]]:
    """The words picked and their cards. A card with two sides takes two words."""
    faces = 1 if edition.setup.sides is Sides.SINGLE else 2
    if isinstance(asked, int):
        count, kind = asked, "double-sided card" if faces == 2 else "card"
        require_words(words, count * faces, f"Printing {count:,} {kind}{'s' * (count > 1)}")
    else:
        # A short list is spread over enough cards for a board, leaving some backs plain.
        count = max(BOARD, ceil(len(words) / faces))
        count = count if asked == "all" else min(count, BOX_WORD_CARDS)
    edition.limits.check(count, 1, edition.limits.word_cards, "word cards")
    picked = pick_words(words, edition.seed, count * faces)
    backs = picked[count:] if faces == 2 else None
    return picked, word_cards(picked[:count], backs, edition.name, edition.setup.style, size)
