"""What the recipe needs to know about a language. This much is enough for any that spaCy has."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import ClassVar

import numpy as np
from wordfreq import zipf_frequency

from scripts.lexicon import sources
from scripts.lexicon.labels import Labels
from scripts.lexicon.links import Link
from scripts.lexicon.models import WebVectors
from webapp.advisor.grammar import Grammar
from webapp.advisor.lexicon import CLUE, FAMILIAR, GROWN_UP, NAME, Lexicon, lengths
from webapp.game.word_forms import fold

# Zipf frequencies.
KNOWN_FREQUENCY = 2.5
FAMILIAR_FREQUENCY = 3.2
CHILDRENS_FREQUENCY = 3.4
# A clue that only one list has must be a word that people meet.
LONE_CLUE_FREQUENCY = 2.0
# A word is a form of the one that it becomes without an ending, if their vectors are this near.
SAME_WORD = 0.55
SCANNED_WORDS = 100_000


@dataclass
class Language:
    """Of its files beside this one, only cards-CODE/ is required."""

    web: WebVectors
    node_modules: Path

    code: ClassVar[str]
    rows: ClassVar[int] = 24_000
    list_length: ClassVar[int] = 300
    sentence_model: ClassVar[str] = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    # How much that model counts beside the word vectors.
    sentence_weight: ClassVar[float] = 0.55
    grammar: ClassVar[Grammar] = Grammar()
    credits: ClassVar[tuple[str, ...]]

    @cached_property
    def labels(self) -> Labels:
        return Labels.read(*map(self.path, ("cards", "grades", "associates")))

    @cached_property
    def cards(self) -> set[str]:
        return set(map(fold, [*sources.cards(self.code), *self.labels.card_names]))

    @cached_property
    def offensive(self) -> set[str]:
        published = sources.naughty_words(self.node_modules, self.code)
        return set(map(fold, published)) | self.listed("avoid")

    @cached_property
    def easy(self) -> set[str]:
        """Rare in print, but known to children."""
        return self.listed("children")

    def path(self, name: str) -> Path:
        return sources.HERE / (name if self.code == "en" else f"{name}-{self.code}")

    def listed(self, name: str) -> set[str]:
        return set(map(fold, sources.listed_words(self.path(name).with_suffix(".txt"))))

    def frequency(self, word: str) -> float:
        return zipf_frequency(word, self.code)

    def words(self) -> list[str]:
        """Those that get a row, commonest first: the labels' own, then common base forms."""
        ours = [*self.labels.card_names, *self.labels.spellings.values()]
        by_key = {fold(word): word for word in reversed([*ours, *sources.cards(self.code)])}
        for word in self.web.commonest(SCANNED_WORDS):
            key = fold(word)
            is_new = word.isalpha() and key not in by_key and len(by_key) < self.rows
            if is_new and self.frequency(word) >= KNOWN_FREQUENCY:
                bases = (by_key[base] for base in self.grammar.bases(key) if base in by_key)
                if not any(self._alike(word, base) for base in bases):
                    by_key[key] = word
        return sorted(by_key.values(), key=lambda word: (-self.frequency(word), word))

    def index(self, words: list[str]) -> Lexicon:
        """A lexicon that can find a word's row, but has nothing in the rows yet."""
        empty = np.zeros(0, np.uint8)
        keys = list(map(fold, words))
        return Lexicon(keys, empty, empty, empty, 4, language=self.code, grammar=self.grammar)

    def pulls(self, words: list[str]) -> list[tuple[float, Iterable[Link]]]:
        """Links from other sources than the labels, each kind with its weight."""
        return []

    def facts(self, cards: list[str]) -> dict[str, Iterable[Link]]:
        """Further signs that a clue suggests a card. Teams take a lone letter for an initial."""
        return {"initial": [(card, card[0], 1) for card in cards]}

    def flags(self, words: list[str]) -> list[int]:
        names = self.listed("names")
        marks = []
        for word, key in zip(words, map(fold, words), strict=True):
            clue = key not in self.offensive and self.is_clue(word)
            familiar = clue or key in self.cards or self.is_familiar(word)
            is_name = key in names or self.is_name(word)
            easy = key in self.easy or self.frequency(word) >= CHILDRENS_FREQUENCY
            marks.append(
                FAMILIAR * familiar
                | CLUE * clue
                | NAME * (familiar and is_name)
                | GROWN_UP * (clue and not easy)
            )
        return marks

    def is_clue(self, word: str) -> bool:
        mentions = self.labels.mentions[fold(word)] + (fold(word) in self.cards)
        known = mentions > (self.frequency(word) < LONE_CLUE_FREQUENCY)
        return known and word.isalpha() and len(word) > 2

    def is_familiar(self, word: str) -> bool:
        common = self.frequency(word) >= FAMILIAR_FREQUENCY
        return common and len(word) > 2 and fold(word) not in self.offensive

    def is_name(self, word: str) -> bool:
        return False

    def spelling(self, word: str) -> str:
        return word

    def synonyms(self, words: list[str], clues: set[str]) -> dict[str, str]:
        return {}

    def credit(self) -> str:
        return f"Derived from {'; '.join(self.credits)}; and {sources.WORDFREQ}."

    def _alike(self, one: str, other: str) -> bool:
        pair = np.array([self.web.vector(one), self.web.vector(other)])
        return bool(pair[0] @ pair[1] >= SAME_WORD * lengths(pair).prod())


class German(Language):
    code = "de"
    grammar = Grammar(
        digraphs={"ae": "ä", "oe": "ö", "ue": "ü"},
        endings=["n", "s", "e", "en", "es", "er", "em", "ern", "nen", "se"],
        joints=["", "s", "n", "en", "es", "er", "e"],
    )
    credits = (
        "Explosion's de_core_news_lg vectors (CC0)",
        "paraphrase-multilingual-MiniLM-L12-v2 (Apache-2.0)",
        "naughty-words (CC BY 4.0)",
    )
