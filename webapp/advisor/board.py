"""The uncovered words, as a lexicon understands them. pwa/js/advisor/board.js is the twin."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from webapp.advisor.deep_lists import FULL_LEVEL, GENERAL, PROGRAMMERS
from webapp.advisor.lexicon import Floats, Lexicon, Rows, lengths
from webapp.advisor.tuning import TUNING
from webapp.errors import InputError
from webapp.game.words import card_form, card_name
from webapp.language import _

ROLES = ("own", "opponent", "civilian", "assassin")
# Programmers hear other senses, and children know fewer clues. With `auto` the board decides.
CHILDREN, AUTO = "children", "auto"
AUDIENCES = (GENERAL, PROGRAMMERS, CHILDREN, AUTO)


class Card(NamedTuple):
    word: str
    role: str


class Board:
    """`cards` are the known words, own words first; `unknown` are the rest."""

    def __init__(
        self,
        lexicon: Lexicon,
        words: Mapping[str, Sequence[str]],
        stand_ins: Mapping[str, str],
        audience: str = GENERAL,
    ) -> None:
        self.lexicon = lexicon
        self.stand_ins = {card_form(word): to for word, to in stand_ins.items() if to.strip()}
        self.table = _distinct(words)
        parts = {card: self._parts(card.word) for card in self.table}
        self.cards = [card for card in self.table if parts[card]]
        self.unknown = [card for card in self.table if not parts[card]]
        self.own = sum(card.role == "own" for card in self.cards)
        # Touching the other team's last word loses the game as surely as the assassin.
        last = sum(card.role == "opponent" for card in self.table) == 1
        self.fatal = ("assassin", "opponent") if last else ("assassin",)

        self.rows = [_only(parts[card]) for card in self.cards]
        self.vectors = lexicon.vectors(np.array([parts[card][0] for card in self.cards], np.intp))
        for place, card in enumerate(self.cards):
            if len(parts[card]) > 1:
                self.vectors[place] = lexicon.vectors(np.array(parts[card])).sum(axis=0)
        self.lengths = lengths(self.vectors)
        plain = len(lexicon.links) > 0
        self.links = [lexicon.linked(row) if plain and row is not None else {} for row in self.rows]
        self.audience = self._likely_audience() if audience == AUTO else audience
        self.lists = [
            lexicon.deep.of(row, self.audience) or lexicon.deep.mentioning(row) for row in self.rows
        ]

    def vector(self, word: str) -> Floats | None:
        return self.lexicon.vector(self._read_as(word))

    def row(self, word: str) -> int | None:
        return _only(self._parts(word))

    def cosines(self, clues: Floats, clue_lengths: Floats) -> Floats:
        """A line for each card, a column for each clue."""
        products: Floats = np.array((clues @ self.vectors.T).T, np.float64, order="C")
        products /= self.lengths[:, None]
        products /= clue_lengths
        return products

    def follow_links(self, cosines: Floats, columns: Mapping[int, int], own_pull: float) -> None:
        """Raises the cosines of linked pairs. `columns` says where each lexicon row's clue is."""
        for place, links in enumerate(self.links):
            pull = own_pull if place < self.own else TUNING.link_pull
            for row in links.keys() & columns.keys():
                at = place, columns[row]
                cosines[at] += pull * max(0, links[row] - cosines[at])

    def nearness(self, cosines: Floats, rows: Rows, own_pull: float) -> Floats:
        """Turns the cosines of these rows into similarities, on the scale of the tuning."""
        if any(self.links):
            self.follow_links(cosines, {row: at for at, row in enumerate(rows.tolist())}, own_pull)
        cosines *= self.lexicon.scale + self.lexicon.curve * np.maximum(cosines, 0)
        columns = np.full(len(self.lexicon.keys), -1, np.int32)
        columns[rows] = np.arange(len(rows))
        for line, listed in zip(cosines, self.lists, strict=True):
            at = columns[listed.rows]
            line[at[at >= 0]] = listed.levels[at >= 0] / FULL_LEVEL
        return cosines

    def similarities(self, clue: str) -> list[float] | None:
        """How near each card is to a clue, on the scale of the tuning; None if it is unknown."""
        vector = self.vector(clue)
        return None if vector is None else self.similarities_to(vector, self.row(clue))

    def similarities_to(self, vector: Floats, row: int | None) -> list[float]:
        cosines = self.cosines(vector[None], lengths(vector[None]))
        rows = np.array([] if row is None else [row], np.intp)
        found: list[float] = self.nearness(cosines, rows, TUNING.link_pull)[:, 0].tolist()
        return found

    def reason(self, card: Card, clue: int | None) -> str | None:
        """Why the clue with this row suggests the card, if either's list says."""
        row = self.rows[self.cards.index(card)]
        if row is None or clue is None:
            return None
        for one, other in ((row, clue), (clue, row)):
            listed = self.lexicon.deep.of(one, self.audience)
            if listed and (reason := listed.reason(self.lexicon.keys[other])):
                return reason
        return None

    def cost(self, role: str) -> float:
        """What touching a word costs, beyond ending the turn."""
        if role in self.fatal:
            return TUNING.assassin_cost
        return TUNING.opponent_cost if role == "opponent" else 0.0

    def _read_as(self, word: str) -> str:
        return card_name(self.stand_ins.get(card_form(word), word) if self.stand_ins else word)

    def _parts(self, word: str) -> list[int]:
        return self.lexicon.parts(self._read_as(word))

    def _likely_audience(self) -> str:
        least = max(TUNING.audience_words, TUNING.audience_share * len(self.rows))
        lists = self.lexicon.deep.lists.get(PROGRAMMERS, {})
        return PROGRAMMERS if sum(row in lists for row in self.rows) >= least else GENERAL


def knows(known: int, words: int) -> bool:
    """Whether a lexicon that has this many of a board's words is in the board's language."""
    foreign = max(min(TUNING.foreign_words, words), TUNING.foreign_share * words)
    return not words or words - known < foreign


def _only(parts: list[int]) -> int | None:
    return parts[0] if len(parts) == 1 else None


def _distinct(words: Mapping[str, Sequence[str]]) -> list[Card]:
    cards: dict[str, Card] = {}
    for role in ROLES:
        for word in words.get(role, ()):
            if (form := card_form(word)) and cards.setdefault(form, Card(word, role)).role != role:
                raise InputError(
                    _("“{word}” is on the board twice, in different colours.", word=word)
                )
    return list(cards.values())
