"""Which words a word is made from. pwa/js/game/word-forms.js is the browser's twin."""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from webapp.resources import PWA

MIN_PART = 3
# Regular English endings, and what the base word has in their place.
ENDINGS = (
    *(("s", ""), ("es", ""), ("men", "man")),
    *((ending, "y") for ending in ("ies", "ied", "ier", "iest")),
    *((ending, base) for ending in ("ed", "ing", "er", "est") for base in ("e", "")),
)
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
class WordForms:
    # Every settled word, with the words that it comes from: none for "sparrow".
    parts: dict[str, list[str]]

    def bases(self, word: str) -> list[str]:
        """The settled word that this is, or is a regular form of, if any."""
        if word in self.parts:
            return [word]
        return [base for base in uninflected(word) if base in self.parts][:1]

    def roots(self, words: list[str]) -> set[str]:
        """The words, and all that they surely come from."""
        found: set[str] = set()
        waiting = list(words)
        while waiting:
            word = waiting.pop()
            if word not in found:
                found.add(word)
                waiting += self.parts.get(word, self.bases(word) or uninflected(word))
        return found

    def guessed_parts(self, word: str) -> list[str]:
        """The halves of an unsettled word, wherever it splits like a compound."""
        halves = ((word[:cut], word[cut:]) for cut in range(MIN_PART, len(word) - MIN_PART + 1))
        compounds = (pair for pair in halves if pair[0] in self.parts and self.bases(pair[1]))
        return [half for pair in compounds for half in pair]


@cache
def english_forms() -> WordForms:
    table = json.loads((PWA / "data" / "word-forms.json").read_bytes())
    entries = (entry.split(":") for entry in table["words"].split())
    return WordForms({word: parts for word, *parts in entries})
