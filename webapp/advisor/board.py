"""The uncovered words, as a lexicon understands them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from webapp.advisor.lexicon import Floats, Lexicon, lengths
from webapp.advisor.tuning import TUNING
from webapp.errors import InputError
from webapp.game.word_forms import fold

ROLES = ("own", "opponent", "civilian", "assassin")


class Card(NamedTuple):
    word: str
    role: str


class Board:
    """`cards` are the known words, own words first; `unknown` are the rest."""

    def __init__(
        self, lexicon: Lexicon, words: Mapping[str, Sequence[str]], stand_ins: Mapping[str, str]
    ) -> None:
        self.lexicon = lexicon
        self.stand_ins = {fold(word): other for word, other in stand_ins.items() if fold(other)}
        self.table = _distinct(words)
        vectors = {card: self.vector(card.word) for card in self.table}
        self.cards = [card for card in self.table if vectors[card] is not None]
        self.unknown = [card for card in self.table if vectors[card] is None]
        self.own = sum(card.role == "own" for card in self.cards)
        # Touching the other team's last word loses the game as surely as the assassin.
        last = sum(card.role == "opponent" for card in self.table) == 1
        self.fatal = ("assassin", "opponent") if last else ("assassin",)
        rows = [self.row(card.word) for card in self.cards]
        self.links = [{} if row is None else lexicon.linked(row) for row in rows]
        self.vectors: Floats = np.array([vectors[card] for card in self.cards], np.float32).reshape(
            len(self.cards), lexicon.dimensions
        )

    def vector(self, word: str) -> Floats | None:
        return self.lexicon.vector(self.stand_ins.get(fold(word), word))

    def row(self, word: str) -> int | None:
        return self.lexicon.find(fold(self.stand_ins.get(fold(word), word)))

    def cosines(self, clues: Floats, clue_lengths: Floats) -> Floats:
        """A line for each card, a column for each clue."""
        products: Floats = np.array((clues @ self.vectors.T).T, np.float64, order="C")
        products /= lengths(self.vectors)[:, None]
        products /= clue_lengths
        return products

    def follow_links(self, cosines: Floats, columns: Mapping[int, int], own_pull: float) -> None:
        """Raises the cosines of linked pairs. `columns` says where each lexicon row's clue is."""
        for place, links in enumerate(self.links):
            pull = own_pull if place < self.own else TUNING.link_pull
            for row in links.keys() & columns.keys():
                at = place, columns[row]
                cosines[at] += pull * max(0, links[row] - cosines[at])

    def similarities(self, clue: str) -> list[float] | None:
        """How near each card is to a clue, on the scale of the tuning; None if it is unknown."""
        vector = self.vector(clue)
        return None if vector is None else self.similarities_to(vector, self.row(clue))

    def similarities_to(self, vector: Floats, row: int | None) -> list[float]:
        cosines = self.cosines(vector[None], lengths(vector[None]))
        if row is not None:
            self.follow_links(cosines, {row: 0}, TUNING.link_pull)
        return [cosine * self.lexicon.scale for cosine in cosines[:, 0].tolist()]

    def cost(self, role: str) -> float:
        """What touching a word costs, beyond ending the turn."""
        if role in self.fatal:
            return TUNING.assassin_cost
        return TUNING.opponent_cost if role == "opponent" else 0.0


def _distinct(words: Mapping[str, Sequence[str]]) -> list[Card]:
    cards: dict[str, Card] = {}
    for role in ROLES:
        for word in filter(fold, words.get(role, ())):
            if cards.setdefault(fold(word), Card(word, role)).role != role:
                raise InputError(f"“{word}” is on the board twice, in different colours.")
    return list(cards.values())
