"""From a ranking of words to clues that can be said aloud, whichever strategy ranked them."""

from collections import Counter
from collections.abc import Iterable
from math import ceil, comb

import numpy as np

from webapp.advisor.board import Board
from webapp.advisor.lexicon import Floats
from webapp.advisor.tuning import TUNING
from webapp.game.referee import Referee, Term


class Shortlist:
    def __init__(self, board: Board, used: Iterable[str], names: bool) -> None:
        self.board, self.names = board, names
        self.candidates = clues = board.lexicon.candidates
        self.cosines = board.cosines(clues.vectors, clues.lengths)
        self.referee = Referee(card.word for card in board.table)
        self.taken = [*map(Term, used), *self.referee.cards]
        self.sayable: dict[int, Term | None] = {}

    def word(self, column: int) -> str:
        return self.board.lexicon.spelling(int(self.candidates.rows[column]))

    def similarities(self, column: int) -> list[float]:
        row = int(self.candidates.rows[column])
        return self.board.similarities_to(self.candidates.vectors[column], row)

    def pick(self, merits: Floats, number: int) -> list[int]:
        """The best few columns. A merit of minus infinity rules one out."""
        if not self.names:
            merits = np.where(self.candidates.is_name, -np.inf, merits)
        # Five clues for the same words are little choice, unless there are no other words.
        even_share = ceil(TUNING.clues_per_number / comb(self.board.own, number))
        limit = max(TUNING.clues_per_targets, even_share)
        aimed_at: Counter[frozenset[int]] = Counter()
        picked: dict[int, Term] = {}
        for column in highest(merits, TUNING.shortlist):
            own = self.cosines[: self.board.own, column]
            targets = frozenset(np.argsort(-own, kind="stable")[:number].tolist())
            term = self._sayable(column) if aimed_at[targets] < limit else None
            if term and not any(_alike(term, other) for other in picked.values()):
                picked[column] = term
                aimed_at[targets] += 1
                if len(picked) == TUNING.clues_per_number:
                    break
        return list(picked)

    def _sayable(self, column: int) -> Term | None:
        if column not in self.sayable:
            term = Term(self.word(column))
            fresh = not any(_alike(term, other) for other in self.taken)
            self.sayable[column] = term if fresh and self.referee.allows(term.text) else None
        return self.sayable[column]


def highest(values: Floats, count: int) -> list[int]:
    """Where the greatest finite values are, greatest first."""
    top = np.argpartition(-values, count)[:count] if count < len(values) else np.arange(len(values))
    top = np.sort(top[np.isfinite(values[top])])
    found: list[int] = top[np.argsort(-values[top], kind="stable")].tolist()
    return found


def largest(rows: Floats, count: int) -> list[Floats]:
    """Each column's greatest few values, greatest first: far quicker than sorting every column."""
    tops: list[Floats] = []
    for row in rows:
        for place, top in enumerate(tops):
            tops[place], row = np.maximum(top, row), np.minimum(top, row)
        if len(tops) < count:
            tops.append(row)
    return tops


def _alike(one: Term, other: Term) -> bool:
    same_start = one.plain[: TUNING.same_start] == other.plain[: TUNING.same_start]
    return same_start or bool(one.roots & other.roots)
