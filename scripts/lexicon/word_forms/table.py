"""What both languages' tables share: how near two words are in meaning, and the file's form."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from enum import IntEnum
from functools import cache
from pathlib import Path

import numpy as np

from scripts.lexicon.models import WebVectors
from webapp.advisor.lexicon import Floats
from webapp.game.word_forms import Grammar, WordForms


class Grade(IntEnum):
    CHANCE = 0
    DOUBTFUL = 1
    SURE = 2


Finding = tuple[str, Grade]
# For each word, those that it may be made from.
Table = dict[str, dict[str, Grade]]


class Meanings:
    def __init__(self, model: Path) -> None:
        self.web = WebVectors(model)
        self.direction = cache(self._direction)

    def nearness(self, one: str, other: str) -> float:
        """The cosine of two words, or 0 if the model lacks either."""
        return float(self.direction(one) @ self.direction(other))

    def _direction(self, word: str) -> Floats:
        vector: Floats = self.web.vocab.get_vector(self.web.spelling(word) or word)
        return vector / (np.linalg.norm(vector) or 1)


def graded(nearness: float, doubtful: float, sure: float) -> Grade:
    return Grade((nearness >= doubtful) + (nearness >= sure))


def best_grades(findings: Iterable[Finding]) -> dict[str, Grade]:
    return {part: grade for part, grade in sorted(findings, key=lambda found: found[1]) if grade}


def spelling_groups(usual: Mapping[str, str]) -> dict[str, list[str]]:
    """From each rarer spelling's commoner one, to each commonest spelling's whole group."""
    groups: dict[str, list[str]] = {}
    for rare, common in sorted(usual.items()):
        while common in usual:
            common = usual[common]
        groups.setdefault(common, [common]).append(rare)
    return groups


def _without_implied(table: Table) -> Table:
    """The entry for "fearfully" need not name fear, since it names fearful."""

    def is_implied(word: str, part: str) -> bool:
        return any(
            len(part) < len(other) < len(word)
            and min(grade, table.get(other, {}).get(part, 0)) >= table[word][part]
            for other, grade in table[word].items()
        )

    return {
        word: {part: grade for part, grade in parts.items() if not is_implied(word, part)}
        for word, parts in table.items()
    }


def as_json(table: Table, usual: Mapping[str, str], grammar: Grammar) -> dict[str, object]:
    """Leaves out the regular forms that the referee works out for itself."""
    table = _without_implied({word: {} for pair in usual.items() for word in pair} | table)
    forms = WordForms({word: [] for word in table}, grammar=grammar)
    parts = {part for made_from in table.values() for part in made_from}
    # Shortest first, so that each word is tried on the table as the referee will have it.
    for word in sorted(table.keys() - parts, key=lambda word: (len(word), word)):
        del forms.parts[word]
        if not table[word] or dict.fromkeys(forms.bases(word), Grade.SURE) != table[word]:
            forms.parts[word] = []
    entries = (
        ":".join([word, *("?" * (grade < Grade.SURE) + part for part, grade in sorted(found))])
        for word in sorted(forms.parts)
        for found in [table[word].items()]
    )
    return {
        "words": " ".join(entries),
        "spellings": " ".join(":".join(group) for group in spelling_groups(usual).values()),
        "grammar": asdict(grammar),
    }
