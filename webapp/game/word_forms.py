"""Which words a word is made from. pwa/js/game/word-forms.js is the browser's twin."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from webapp.resources import PWA

TABLE = PWA / "data" / "word-forms.json"
MIN_PART = 3
LONGEST_PART = 24
# Regular English endings, and what the base word has in their place.
ENDINGS = (
    *(("s", ""), ("es", ""), ("men", "man")),
    *((ending, "y") for ending in ("ies", "ied", "ier", "iest")),
    *((ending, base) for ending in ("ed", "ing", "er", "est") for base in ("e", "")),
)
# German, as typed with no umlaut keys. The "ue" of Feuer, Bauer and Quelle is no ü.
TYPED_UMLAUT = re.compile("[aeq]ue|([aou])e")
UMLAUTS = {"a": "ä", "o": "ö", "u": "ü"}
ACCENTS = re.compile("[\u0300-\u036f]")


def tokens(text: str) -> list[str]:
    """The words of a text, in one case and without punctuation. C# keeps its sign."""
    # Upper then lower is the nearest that JavaScript has to case folding.
    lower = unicodedata.normalize("NFKC", text).upper().lower().replace("ς", "σ")
    return "".join(map(_kept, lower.replace("i\u0307", "i"))).split()


def _kept(character: str) -> str:
    category = unicodedata.category(character)
    if character in "'’" or category == "Cf":
        return ""
    return " " if character != "#" and (category[0] in "PZ" or category == "Cc") else character


def fold(text: str) -> str:
    """A spelling in which case, spaces and hyphens make no difference."""
    return "".join(tokens(text))


def unaccented(text: str) -> str:
    return unicodedata.normalize("NFC", ACCENTS.sub("", unicodedata.normalize("NFD", text)))


def uninflected(word: str) -> Iterator[str]:
    """What the word would be without a regular ending. Most guesses are not words."""
    for ending, base in ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1:
            yield stem + base
            if not base and ending[-1] != "s" and stem[-1] == stem[-2]:
                yield stem[:-1]


@dataclass(frozen=True)
class Grammar:
    """How a language makes the words that are too rare or too regular for its table."""

    prefixes: Sequence[str] = ()
    # Each ending, and what the base word has in its place.
    endings: Sequence[Sequence[str]] = ()
    # What a compound's first half may have lost: Schul(e)bus. With none, a split is only a guess.
    lost_endings: Sequence[str] = ()
    umlauts: bool = False
    # How many to strip: two for "unhorsed". German has so many that two would find roots by chance.
    affixes: int = 1

    def stripped(self, word: str) -> Iterator[str]:
        """What the word would be with one affix less. Most guesses are not words."""
        if not self.umlauts:
            yield from uninflected(word)
        for ending, base in self.endings:
            if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= MIN_PART:
                yield stem + base
                if self.umlauts:
                    yield unaccented(stem) + base
        for prefix in self.prefixes:
            if word.startswith(prefix) and len(word) - len(prefix) >= MIN_PART:
                yield word.removeprefix(prefix)


@dataclass(frozen=True, eq=False)
class WordForms:
    # Every settled word, with the words that it surely comes from: none for "sparrow".
    parts: dict[str, list[str]]
    # What a settled word may also come from: "car" and "pet" for carpet.
    doubts: dict[str, list[str]] = field(default_factory=dict)
    # Every way to spell a word that has several, the commonest first.
    spellings: dict[str, list[str]] = field(default_factory=dict)
    grammar: Grammar = Grammar()

    def usual(self, word: str) -> str:
        """The word's commonest spelling."""
        if self.grammar.umlauts and word not in self.parts:
            word = TYPED_UMLAUT.sub(lambda typed: UMLAUTS.get(typed[1], typed[0]), word)
        return self.spellings.get(word, [word])[0]

    def bases(self, word: str) -> list[str]:
        """The settled word that this is, or is a regular form of, if any."""
        guesses = [word]
        for stripped in range(self.grammar.affixes + 1):
            if stripped:
                guesses = [base for guess in guesses for base in self.grammar.stripped(guess)]
            if found := next((guess for guess in guesses if guess in self.parts), None):
                return [found]
        return []

    def familiarity(self, word: str) -> int:
        """2 for a word in the table, 1 for one that can be made from those, and else 0."""
        return 2 if word in self.parts else int(bool(self.bases(word) or self._compound(word)))

    def roots(self, words: list[str], doubtful: bool = False) -> set[str]:
        """The words, and all that they surely come from, or with `doubtful` all that they may."""
        found: set[str] = set()
        waiting = list(words)
        while waiting:
            word = waiting.pop()
            if word not in found:
                found.add(word)
                waiting += [self.usual(word), *self._made_from(word)]
                waiting += self.doubts.get(word, []) if doubtful else []
        return found

    def halves(self, word: str) -> Iterator[tuple[str, str]]:
        """The settled words on each side, wherever the word splits like a compound."""
        for cut in range(MIN_PART, min(len(word) - MIN_PART, LONGEST_PART) + 1):
            head = word[:cut]
            heads = [head + lost for lost in ("", *self.grammar.lost_endings)]
            heads += self.grammar.stripped(head) if self.grammar.lost_endings else ()
            first = next((each for each in heads if each in self.parts), None)
            if first and self.bases(word[cut:]):
                yield first, word[cut:]

    def guessed_parts(self, word: str) -> list[str]:
        return [half for pair in self.halves(word) for half in pair]

    def _made_from(self, word: str) -> Sequence[str]:
        if word in self.parts:
            return self.parts[word]
        plain = () if self.grammar.umlauts else list(uninflected(word))
        return self.bases(word) or self._compound(word) or plain

    def _compound(self, word: str) -> Sequence[str]:
        """Short words turn up by chance, so the split whose shorter half is longest is taken."""
        splits = self.halves(word) if self.grammar.lost_endings else ()
        return max(splits, key=lambda pair: min(map(len, pair)), default=())


def read_forms(table: Mapping[str, Any]) -> WordForms:
    """An entry is a word and its parts, with colons between. A doubtful part starts with `?`."""
    parts, doubts = {}, {}
    for word, *made_from in (entry.split(":") for entry in table["words"].split()):
        parts[word] = [part for part in made_from if part[0] != "?"]
        if doubtful := [part[1:] for part in made_from if part[0] == "?"]:
            doubts[word] = doubtful
    groups = (group.split(":") for group in table["spellings"].split())
    spellings = {word: group for group in groups for word in group}
    return WordForms(parts, doubts, spellings, Grammar(**table["grammar"]))


@cache
def english_forms() -> WordForms:
    return read_forms(json.loads(TABLE.read_bytes()))


@cache
def german_forms() -> WordForms:
    return read_forms(json.loads(TABLE.read_bytes())["german"])
