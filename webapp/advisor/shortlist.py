"""From a ranking of words to clues that can be said aloud, whichever strategy ranked them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from math import ceil, comb

import numpy as np

from webapp.advisor.board import CHILDREN, Board
from webapp.advisor.lexicon import CLUE, GROWN_UP, NAME, Floats, Rows
from webapp.advisor.tuning import TUNING
from webapp.errors import InputError
from webapp.game.referee import Referee, Term
from webapp.game.words import card_form, card_name
from webapp.language import _


class Shortlist:
    """`aims` are the places of the own words to link, and `numbers` how many of them at once."""

    def __init__(
        self, board: Board, used: Iterable[str], names: bool, targets: Sequence[str] = ()
    ) -> None:
        self.board, self.names = board, names
        self.candidates = board.lexicon.candidates
        barred = NAME * (not names) | GROWN_UP * (board.audience == CHILDREN)
        # For each of the lexicon's rows, whether this question admits it as a clue.
        self.admitted = board.lexicon.flags & (CLUE | barred) == CLUE
        self.referee = Referee(card_name(card.word) for card in board.table)
        self.taken = [*map(self.referee.term, used), *self.referee.cards]
        self.sayable: dict[int, Term | None] = {}

        self.asked = asked = _asked(board, targets)
        self.aims = [
            place
            for place, card in enumerate(board.cards[: board.own])
            if not asked or card_form(card.word) in asked
        ]
        self.numbers = range(1, min(board.own, TUNING.max_number) + 1)
        if asked:
            # Empty if one of the words is unknown.
            self.numbers = range(len(asked), len(self.aims) + 1)

    @cached_property
    def cosines(self) -> Floats:
        return self.board.cosines(self.candidates.vectors, self.candidates.lengths)

    def word(self, column: int) -> str:
        return self.board.lexicon.spelling(int(self.candidates.rows[column]))

    def similarities(self, column: int) -> list[float]:
        near: list[float] = self.nearness(np.array([column]), TUNING.link_pull)[:, 0].tolist()
        return near

    def nearness(self, columns: Rows, own_pull: float) -> Floats:
        """A line for each card, with its similarity to each of these candidates."""
        clues = self.candidates
        cosines = self.board.cosines(clues.vectors[columns], clues.lengths[columns])
        return self.board.nearness(cosines, clues.rows[columns], own_pull)

    def pick(
        self, merits: Floats, number: int, columns: Rows | None = None, own: Floats | None = None
    ) -> list[int]:
        """Where the best few merits are. Minus infinity rules one out.

        Merits are for all the candidates, or for `columns`, whose nearness to the aims is `own`.
        """
        if columns is None or own is None:
            columns, own = np.arange(len(merits)), self.cosines[self.aims]
        merits = np.where(self.admitted[self.candidates.rows[columns]], merits, -np.inf)
        # Five clues for the same words are little choice, unless there are no other words.
        even_share = ceil(TUNING.clues_per_number / comb(len(self.aims), number))
        limit = max(TUNING.clues_per_targets, even_share)
        best = highest(merits, TUNING.shortlist)
        nearest = np.argsort(-own[:, best], axis=0, kind="stable")[:number].T.tolist()
        aimed_at: Counter[frozenset[int]] = Counter()
        picked: dict[int, Term] = {}
        for at, targets in zip(best, map(frozenset, nearest), strict=True):
            term = self._sayable(int(columns[at])) if aimed_at[targets] < limit else None
            if term and not any(_alike(term, other) for other in picked.values()):
                picked[at] = term
                aimed_at[targets] += 1
                if len(picked) == TUNING.clues_per_number:
                    break
        return list(picked)

    def _sayable(self, column: int) -> Term | None:
        if column not in self.sayable:
            term = self.referee.term(self.word(column))
            fresh = not any(_alike(term, other) for other in self.taken)
            self.sayable[column] = term if fresh and self.referee.allows(term.text) else None
        return self.sayable[column]


def highest(values: Floats, count: int) -> list[int]:
    """Where the greatest finite values are, greatest first, and the earlier of two equal ones."""
    least = np.partition(values, -count)[-count] if count < len(values) else -np.inf
    top = np.flatnonzero(np.isfinite(values) & (values >= least))
    found: list[int] = top[np.argsort(-values[top], kind="stable")[:count]].tolist()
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


def _asked(board: Board, targets: Sequence[str]) -> set[str]:
    own = {card_form(card.word) for card in board.table if card.role == "own"}
    for word in targets:
        if card_form(word) not in own:
            raise InputError(_("“{word}” is not one of your team's words.", word=word))
    return set(map(card_form, targets))


def _alike(one: Term, other: Term) -> bool:
    same_start = one.plain[: TUNING.same_start] == other.plain[: TUNING.same_start]
    return same_start or not one.roots.isdisjoint(other.roots)
