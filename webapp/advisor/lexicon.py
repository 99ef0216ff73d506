"""Words and their vectors. pwa/js/advisor/lexicon.js is the phone's twin."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from webapp.advisor.deep_lists import DeepLists
from webapp.advisor.grammar import Grammar
from webapp.game.word_forms import tokens, unaccented, uninflected

Floats = NDArray[np.floating]
Rows = NDArray[np.intp]
Bytes = NDArray[np.uint8]

# A row's flags: offered in completion; fit to be a clue; a real name; not a clue for children.
FAMILIAR, CLUE, NAME, GROWN_UP = 1, 2, 4, 8
# The spacing of the stored levels, in standard deviations, for each number of bits.
STEPS = {4: 0.335, 8: 0.031}
# A plain link, which lexicons of version 1 have in place of deep lists: a pair of rows, whose
# similarity is raised toward its level, in hundredths.
LINK = np.dtype([("one", "<u2"), ("other", "<u2"), ("level", "u1")])


@dataclass(eq=False)
class Lexicon:
    """One row a word, commonest first."""

    keys: list[str]  # folded
    flags: Bytes
    appeal: Bytes  # how good a clue the word makes, whatever the board
    levels: Bytes  # the vectors, from `quantise`
    bits: int
    english: bool = False
    calibrated: bool = False
    # Brings similarities to the spread that the tuning expects.
    scale: float = 1.0
    credit: str = ""
    spellings: dict[str, str] = field(default_factory=dict)  # where they differ from the key
    forms: dict[str, str] = field(default_factory=dict)  # keys that share another's row
    synonyms: dict[str, str] = field(default_factory=dict)  # keys, separated by spaces
    links: NDArray[np.void] = field(default_factory=lambda: np.zeros(0, LINK))
    deep: DeepLists = field(default_factory=DeepLists)
    # Added to the scale for each unit of cosine: a high one is surer to be a real link.
    curve: float = 0.0
    language: str = ""  # its code, if known
    grammar: Grammar = field(default_factory=Grammar)

    @cached_property
    def rows(self) -> dict[str, int]:
        return {key: row for row, key in enumerate(self.keys)}

    @property
    def dimensions(self) -> int:
        return int(self.levels.shape[1]) * 8 // self.bits

    def spelling(self, row: int) -> str:
        return self.spellings.get(self.keys[row], self.keys[row])

    def flagged(self, flag: int) -> Rows:
        return np.flatnonzero(self.flags & flag)

    def familiar_words(self) -> list[str]:
        return [self.spelling(row) for row in self.flagged(FAMILIAR).tolist()]

    def find(self, key: str) -> int | None:
        """The row of a folded word, or of the word that it is a form of."""
        if key in self.rows:
            return self.rows[key]
        plain = unaccented(key)
        guesses = [plain, self.forms.get(plain, key), *self.grammar.bases(key)]
        guesses += uninflected(plain) if self.english else ()
        return next((self.rows[guess] for guess in guesses if guess in self.rows), None)

    def linked(self, row: int) -> dict[int, float]:
        """The rows associated with this one, and the level of each link."""
        starts, ends, levels = self._links_both_ways
        at = np.flatnonzero(starts == row)
        return dict(zip(ends[at].tolist(), (levels[at] / 100).tolist(), strict=True))

    @cached_property
    def _links_both_ways(self) -> tuple[Rows, Rows, Rows]:
        one, other, level = self.links["one"], self.links["other"], self.links["level"]
        return np.hstack([one, other]), np.hstack([other, one]), np.hstack([level, level])

    def parts(self, text: str) -> list[int]:
        """The text's row, or those of a phrase's words or a compound's halves if all are known."""
        words = tokens(text)
        key = "".join(words)
        if (whole := self.find(key)) is not None:
            return [whole]
        for split in (words, *self.grammar.halves(key)):
            found = [row for row in map(self.find, split) if row is not None]
            if len(found) == len(split):
                return found
        return []

    def vector(self, text: str) -> Floats | None:
        """An unlisted phrase or compound is the sum of its parts."""
        if not (parts := self.parts(text)):
            return None
        total: Floats = self.vectors(np.array(parts)).sum(axis=0)
        return total

    def vectors(self, rows: Rows) -> Floats:
        """Not normalised: halves of whole numbers multiply exactly, here as on the phone."""
        levels = self.levels[rows]
        if self.bits == 4:
            levels = np.hstack([levels & 15, levels >> 4])
        return levels.astype(np.float32) - np.float32((2**self.bits - 1) / 2)

    @cached_property
    def candidates(self) -> "Candidates":
        rows = self.flagged(CLUE)
        vectors = self.vectors(rows)
        columns = {row: column for column, row in enumerate(rows.tolist())}
        return Candidates(rows, columns, vectors, lengths(vectors), self.flags[rows] & NAME > 0)


@dataclass(frozen=True)
class Candidates:
    """The words that may be given as clues."""

    rows: Rows
    columns: dict[int, int]  # where each of those rows is
    vectors: Floats
    lengths: Floats
    is_name: NDArray[np.bool_]


def lengths(vectors: Floats) -> Floats:
    squares = np.einsum("ij,ij->i", vectors, vectors).astype(np.float64)
    result: Floats = np.sqrt(np.maximum(squares, 1e-12))
    return result


def quantise(vectors: Floats, bits: int) -> Bytes:
    """Keeps each vector's direction. With 4 bits, a row's second half is in the high nibbles."""
    spread = lengths(vectors)[:, None] / vectors.shape[1] ** 0.5
    steps = vectors / (spread * STEPS[bits]).astype(np.float32)
    levels: Bytes = np.floor(steps + 2 ** (bits - 1)).clip(0, 2**bits - 1).astype(np.uint8)
    if bits == 4:
        low, high = np.hsplit(levels, 2)
        return (low | high << 4).astype(np.uint8)
    return levels
