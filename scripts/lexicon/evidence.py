"""Every sign that a clue suggests a card. Their weighted sum is the strength of the link."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
from scipy import sparse  # type: ignore[import-untyped]

from scripts.lexicon.labels import TOP_GRADE, Labels, Lists
from webapp.advisor.deep_lists import GENERAL, PROGRAMMERS
from webapp.advisor.lexicon import Floats, Lexicon, Rows
from webapp.game.word_forms import fold

# What each tier of a deep list counts for, and each grade from 5 down.
TIERS = (1.0, 0.7, 0.45)
GRADES = (1.0, 0.85, 0.65, 0.45, 0.25)
# A clue is compared with this many of a card's listed clues, so each sense has its own neighbours.
NEAREST_LISTED = 4
CARDS_AT_ONCE = 200

Matrix = Any  # scipy's sparse arrays are untyped
Signs = dict[str, Floats]


class Graph:
    """The labels as matrices, with a line for each card's row and a column for each clue's."""

    def __init__(self, labels: Labels, index: Lexicon) -> None:
        self.size = len(index.keys)
        self.find = cache(lambda word: index.find(fold(word)))
        self.tiers = {who: self._matrix(lists, TIERS) for who, lists in labels.cards.items()}
        self.grades = {
            who: self._matrix(lists, GRADES).T.tocsr() for who, lists in labels.grades.items()
        }
        self.associates = self._matrix(labels.associates, TIERS)
        self.phrases = self._matrix(_with_reasons(labels), (1, 1, 1))
        self.places = {who: self._matrix(lists, None) for who, lists in labels.cards.items()}
        self.all = 0.6 * self.associates
        for matrix in (*self.tiers.values(), *self.grades.values()):
            self.all = self.all.maximum(matrix)

    def cards(self, audience: str) -> list[int]:
        """The rows that get a list for this audience. Every card gets a general one."""
        matrices = self.tiers.values() if audience == GENERAL else [self.tiers[audience]]
        rows: list[int] = np.flatnonzero(sum(np.diff(each.indptr) for each in matrices)).tolist()
        return rows

    def _matrix(self, lists: Lists, weights: tuple[float, ...] | None) -> Matrix:
        """With no weights, an entry counts by its place in its list."""
        cells: dict[tuple[int, int], float] = {}
        for head, entries in lists.items():
            for place, entry in enumerate(entries):
                cell = self.find(head), self.find(entry.word)
                if None not in cell and cell[0] != cell[1]:
                    tier = min(entry.tier, len(weights or [0]) - 1)
                    weight = weights[tier] if weights else 1 / (1 + place / 5)
                    cells[cell] = max(weight, cells.get(cell, 0))  # type: ignore[index, arg-type]
        where = np.array(list(cells), np.intp).reshape(-1, 2).T
        return sparse.csr_array((list(cells.values()), where), (self.size,) * 2, np.float32)


class Evidence:
    def __init__(self, graph: Graph, vectors: Floats, facts: dict[str, Matrix]) -> None:
        """`facts` are further signs, by name, in matrices like the graph's."""
        self.graph, self.vectors, self.facts = graph, vectors, facts
        both_ways = graph.all.maximum(graph.all.T)
        # A word that everything links to says little.
        rarity = 1 / np.log2(4 + both_ways.sum(axis=0))
        self.neighbours = _unit_lines(both_ways * rarity)
        self.by_clue = graph.all.T.tocsr()
        self.reverse = {who: matrix.T.tocsr() for who, matrix in graph.tiers.items()}
        self.is_graded = {who: m.sum(axis=0) > 0 for who, m in graph.grades.items()}
        self.cards = np.array(graph.cards(GENERAL))
        self.card_vectors = vectors[self.cards]

    def cosines(self, cards: list[int]) -> Iterator[tuple[int, Floats]]:
        """Each card, with its cosine to every word."""
        for start in range(0, len(cards), CARDS_AT_ONCE):
            some = cards[start : start + CARDS_AT_ONCE]
            yield from zip(some, self.vectors[some] @ self.vectors.T, strict=True)

    def nearby(self, card: int, cosines: Floats, count: int) -> Rows:
        """The rows worth weighing for a card: the linked ones, and the likeliest of the rest."""
        linked = _line(self.neighbours, card) > 0
        linked |= sum(_line(matrix, card) for matrix in self.facts.values()) > 0
        likely = cosines + self._shared(card) + linked
        return np.sort(np.argpartition(-likely, count)[:count])

    def signs(self, card: int, audience: str, rows: Rows) -> Signs:
        graph, vectors = self.graph, self.vectors[rows]
        other = PROGRAMMERS if audience == GENERAL else GENERAL
        theirs, others = _line(graph.tiers[audience], card), _line(graph.tiers[other], card)
        places = _line(graph.places[audience if theirs.any() else other], card)
        if not theirs.any():
            theirs, others = others, theirs
        back = _line(self.reverse[GENERAL], card)
        grade, graded = _line(graph.grades[GENERAL], card), self.is_graded[GENERAL]
        if audience != GENERAL:
            back = np.maximum(back, _line(self.reverse[audience], card))
            own_grade = _line(graph.grades[audience], card)
            grade = np.where(self.is_graded[audience], own_grade, grade)
            graded = self.is_graded[audience]

        known = np.maximum.reduce([theirs, back, 0.6 * others, grade])
        listed = np.flatnonzero(known)
        nearness = (vectors @ self.vectors[listed].T) * np.sqrt(known[listed])
        nearness[rows[:, None] == listed] = 0
        nearest = np.sort(nearness, axis=1)[:, -NEAREST_LISTED:]

        shared = self._shared(card)
        alike = np.zeros(graph.size, np.float32)
        alike[self.cards] = np.maximum(self.card_vectors @ self.vectors[card] - 0.15, 0) ** 2
        alike[card] = 0
        cosine, tier = vectors @ self.vectors[card], theirs[rows]
        soft, linked = nearest.mean(axis=1), (known[rows] > 0).astype(np.float32)
        signs = {
            "cosine": cosine,
            "near its clues": soft,
            "near one clue": nearest[:, -1],
            "shared links": np.sqrt(shared[rows]),
            "listed for like cards": np.sqrt(np.sqrt((self.by_clue @ alike)[rows])),
            "linked": linked,
            "linked x cosine": linked * cosine,
            "linked x near": linked * soft,
            **_steps("tier", tier, TIERS),
            "place": places[rows],
            "phrase": _line(graph.phrases, card)[rows],
            "listed the other way": back[rows],
            "listed both ways": back[rows] * tier,
            "associate": _line(graph.associates, card)[rows],
            f"listed for {other}": others[rows] * (1 - tier),
            **_steps("grade", grade[rows], GRADES),
            **{
                name: _line(matrix, card)[rows] * (1 - linked)
                for name, matrix in self.facts.items()
            },
            "graded x near": graded[rows] * (soft - 0.2),
            "grade x tier": grade[rows] * np.maximum(tier, back[rows]),
            "graded x tier": graded[rows] * np.maximum(tier, back[rows]),
        }
        return {f"listed for {audience}": 0 * cosine} | signs

    def _shared(self, card: int) -> Floats:
        shared: Floats = self.neighbours @ _line(self.neighbours, card)
        return shared


def _steps(name: str, values: Floats, weights: tuple[float, ...]) -> Signs:
    """One sign for reaching each level, so that a higher level can only add."""
    first = TOP_GRADE if weights == GRADES else 1
    step = -1 if weights == GRADES else 1
    return {
        f"{name} {first + step * place}": (values >= np.float32(weight)).astype(np.float32)
        for place, weight in enumerate(weights)
    }


def _line(matrix: Matrix, row: int) -> Floats:
    line = np.zeros(matrix.shape[1], np.float32)
    span = slice(*matrix.indptr[row : row + 2])
    line[matrix.indices[span]] = matrix.data[span]
    return line


def _unit_lines(matrix: Matrix) -> Matrix:
    sizes = np.sqrt((matrix * matrix).sum(axis=1)).clip(min=1e-6)
    return sparse.csr_array(matrix / sizes[:, None], dtype=np.float32)


def _with_reasons(labels: Labels) -> Lists:
    def explained(card: str) -> Iterator[Any]:
        for lists in labels.cards.values():
            yield from (entry for entry in lists.get(card, ()) if entry.reason)

    return {card: list(explained(card)) for card in labels.card_names}
