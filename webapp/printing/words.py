"""Word cards, alone or with everything else in the box."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from printables.covers import covers
from printables.document import Printout
from printables.glossary import glossary_pages
from printables.packaging import packaging
from printables.rule_card import rule_card
from printables.sheets import Card, Sides, impose
from printables.word_cards import SIZE, word_cards
from webapp.game.dealing import BOARD, pick_words, require_words
from webapp.game.keys import CLASSIC, Variant
from webapp.language import _
from webapp.printing.keys import SHEET_OF_KEYS, game_for, key_deck, key_pages, with_backs
from webapp.printing.options import CardCount, Edition, Section

BOX_WORD_CARDS = 45


class Vocabulary(NamedTuple):
    """What a lesson adds to a list: words that must be there, and what words mean."""

    # None of these is in the list that fills the rest.
    always: Sequence[str] = ()
    glossary: Mapping[str, str] = {}
    # Otherwise the glossary is a sheet.
    on_backs: bool = False


NO_VOCABULARY = Vocabulary()


class _Deal(NamedTuple):
    fronts: list[str]
    backs: list[str] | None
    meanings: dict[str, str]
    meanings_on_backs: bool

    @property
    def texts(self) -> list[str]:
        """Everything that the fonts must be able to write."""
        return [*self.fronts, *(self.backs or ()), *self.meanings.values()]

    def cards(self, edition: Edition, size: tuple[float, float]) -> list[Card]:
        glossary = self.meanings if self.meanings_on_backs else None
        return word_cards(
            self.fronts, self.backs, edition.name, edition.setup.style, size, glossary
        )

    def glossary_sheet(self, edition: Edition) -> Section:
        wanted = self.meanings and not self.meanings_on_backs
        pages = glossary_pages(self.meanings, edition.name, edition.setup) if wanted else []
        return _("Glossary"), pages


def word_sheets(
    edition: Edition,
    words: Sequence[str],
    count: CardCount = None,
    size: tuple[float, float] = SIZE,
    vocabulary: Vocabulary = NO_VOCABULARY,
) -> Printout:
    """Cards for all the words, or `count` cards of words picked by the seed."""
    deal = _deal(edition, words, vocabulary, "all" if count is None else count, BOARD)
    with edition.speaking():
        name = _("Word cards")
        # No seed in the margin: guessers handle these sheets, and it may also deal their keys.
        pages = impose(deal.cards(edition, size), edition.setup, name)
        sections = [(name, pages), deal.glossary_sheet(edition)]
        return edition.assemble(_("word cards"), sections, deal.texts)


def whole_box(
    edition: Edition,
    words: Sequence[str],
    count: CardCount = None,
    size: tuple[float, float] = SIZE,
    keys: int = SHEET_OF_KEYS,
    civilians: bool = False,
    variant: Variant = CLASSIC,
    vocabulary: Vocabulary = NO_VOCABULARY,
    tuck_box: bool = False,
) -> Printout:
    """Rules, covers and word cards, then the keys on sheets of their own."""
    limits, setup, game = edition.limits, edition.setup, game_for(variant)
    require_words([*vocabulary.always, *words], variant.size)
    limits.check(keys, 0, limits.key_cards, _("Key cards"))
    if isinstance(count, int):
        limits.check(count, variant.size, limits.word_cards, _("Word cards"))
    deal = _deal(edition, words, vocabulary, count, variant.size)
    with edition.speaking():
        pieces = [
            rule_card(edition.name, setup.style, edition.rules_link, game),
            *covers(size, edition.name, setup.style, civilians, game),
            *deal.cards(edition, size),
        ]
        caption = _("Rules, covers and word cards")
        # The seed gives the keys away, so it is printed beside them alone.
        sections = [
            (caption, impose(with_backs(pieces, edition), setup, caption)),
            deal.glossary_sheet(edition),
            (_("Key cards"), key_pages(edition, variant, keys) if keys else []),
        ]
        if tuck_box:
            pages = packaging(pieces, key_deck(edition, variant, keys), edition.name, setup, game)
            sections.append((_("Box and key stand"), pages))
        return edition.assemble(_("the box"), sections, deal.texts)


def _deal(
    edition: Edition, words: Sequence[str], vocabulary: Vocabulary, asked: CardCount, board: int
) -> _Deal:
    """A card with two sides takes two words, unless its back is for the meaning."""
    always, glossary, on_backs = vocabulary
    everything = [*always, *words]
    on_backs = on_backs and bool(glossary)
    faces = 1 if on_backs or edition.setup.sides is Sides.SINGLE else 2
    if isinstance(asked, int):
        count = asked
        require_words(everything, count * faces)
    else:
        require_words(everything, board)
        # A short list is spread over enough cards for a board, leaving some backs plain.
        count = max(board, ceil(len(everything) / faces))
        if asked is None:
            count = min(count, max(BOX_WORD_CARDS, ceil(len(always) / faces)))
    edition.limits.check(count, 1, edition.limits.word_cards, _("Word cards"))

    # `always` comes first, so that its words are on the fronts and can share a board.
    picked = pick_words(always, edition.seed, count * faces)
    picked += pick_words(words, edition.seed, count * faces - len(picked))
    meanings = {word: glossary[word] for word in picked if word in glossary}
    return _Deal(picked[:count], picked[count:] if faces == 2 else None, meanings, on_backs)
