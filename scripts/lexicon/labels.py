"""The model-labelled links: deep lists from the card's side, and grades from the clue's side.

docs/lexicons.md describes both formats.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from scripts.lexicon.sources import lines
from webapp.advisor.deep_lists import GENERAL, PROGRAMMERS
from webapp.game.word_forms import fold

TOP_GRADE = 5
ENTRY = re.compile(r"(\+?)([^\s()|+]+)(\+?)(?:\s*\(([^()]*)\))?")


class Entry(NamedTuple):
    word: str
    tier: int  # 0 is the strongest
    reason: str | None


Lists = dict[str, list[Entry]]


@dataclass
class Labels:
    cards: dict[str, Lists]  # by audience, then by card
    grades: dict[str, Lists]  # by audience, then by clue
    associates: Lists  # a second, shorter opinion on some cards

    @classmethod
    def read(cls, cards: Path, grades: Path, associates: Path) -> "Labels":
        """Each is a folder, which need not exist."""
        second = _read(sorted(associates.glob("*.txt")))
        return cls(_by_audience(cards), _by_audience(grades), second)

    @cached_property
    def card_names(self) -> list[str]:
        return list(dict.fromkeys(card for lists in self.cards.values() for card in lists))

    @cached_property
    def mentions(self) -> Counter[str]:
        """How many lists have each clue, by its key."""
        return Counter(map(fold, self._clues()))

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The commonest way in which each clue is written, by its key."""
        ways: dict[str, Counter[str]] = defaultdict(Counter)
        for word in self._clues():
            ways[fold(word)][word] += 1
        return {key: counts.most_common(1)[0][0] for key, counts in ways.items()}

    def _clues(self) -> Iterator[str]:
        for lists in self.cards.values():
            yield from (entry.word for entries in lists.values() for entry in entries)
        for lists in self.grades.values():
            yield from lists


def parse(line: str) -> tuple[str, list[Entry]]:
    head, _, rest = line.partition(":")
    head, entries = head.strip(), []
    for tier, text in enumerate(rest.split("|")):
        for after, written, before, reason in ENTRY.findall(text):
            word = written.replace("_", " ")
            phrase = f"{word} {head}" if before else f"{head} {word}" if after else None
            entries.append(Entry(word, tier, " ".join(reason.split()) or phrase))
    return head, entries


def _by_audience(folder: Path) -> dict[str, Lists]:
    paths = sorted(folder.glob("*.txt"))
    theirs = [path for path in paths if path.name.startswith(PROGRAMMERS)]
    return {GENERAL: _read([p for p in paths if p not in theirs]), PROGRAMMERS: _read(theirs)}


def _read(paths: list[Path]) -> Lists:
    """A word that is listed twice keeps its higher tier."""
    found: dict[str, list[Entry]] = defaultdict(list)
    for path in paths:
        for head, entries in map(parse, lines(path)):
            found[head] += entries
    lists = {}
    for head, entries in found.items():
        best: dict[str, Entry] = {}
        for entry in sorted(entries, key=lambda entry: entry.tier):
            best.setdefault(fold(entry.word), entry)
        lists[head] = [entry for key, entry in best.items() if key not in ("", fold(head))]
    return lists
