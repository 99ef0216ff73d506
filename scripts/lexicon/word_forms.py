"""Writes pwa/data/word-forms.json, the referee's table, from WordNet.

A word is made from another if WordNet lists it as an irregular form or a derivation, or if it
starts or ends with a word that its own definitions use: "horse" for horseshoe, but not "row" for
sparrow. A word that splits into two common words with no such evidence is left out, as is any
rare word, and the referee then asks.
"""

import json
import re
from functools import cache

from nltk.corpus import wordnet
from wordfreq import top_n_list, zipf_frequency

from scripts.lexicon.sources import cards, credit, irregular_forms, stop_words
from webapp.game.word_forms import MIN_PART, WordForms, tokens, uninflected
from webapp.resources import PWA

COMMON_WORDS = 32_000
WORDS_FOR_COMPOUNDS = 100_000
LONG_STEM = 5
KNOWN_PART = 2.8  # Zipf frequencies
COMMON_PART = 3.7
# Endings that are spelt like words.
SUFFIXES = {"able", "ally", "ant", "ate", "ion", "ism", "less"}


@cache
def is_word(word: str, frequency: float = KNOWN_PART) -> bool:
    if len(word) < MIN_PART or zipf_frequency(word, "en") < frequency:
        return False
    # In lower case only: WordNet also lists Ion, DOS and a great many abbreviations.
    return any(lemma.name() == word for lemma in wordnet.lemmas(word))


def context(word: str) -> set[str]:
    """The words with which WordNet explains this one."""
    senses = wordnet.synsets(word)
    texts = [sense.definition() for sense in senses]
    kin = [*senses, *(broader for sense in senses for broader in sense.hypernyms())]
    used = set(tokens(" ".join(texts + [name for sense in kin for name in sense.lemma_names()])))
    return (used | {base for token in used for base in inflected_from(token)}) - stop_words()


def derived_from(word: str, explained: set[str]) -> set[str]:
    related = {
        other.name().lower()
        for lemma in wordnet.lemmas(word)
        for other in lemma.derivationally_related_forms()
        + lemma.pertainyms()
        + [other for quality in lemma.synset().attributes() for other in quality.lemmas()]
    }
    related |= {base for base in explained if len(base) > LONG_STEM and word.startswith(base[:-1])}
    return {
        base
        for base in related
        if is_word(base) and (len(base), base) < (len(word), word)
        if word.startswith(base[: max(MIN_PART, len(base) - 3)])
    }


def parts_of(word: str) -> set[str] | None:
    """What the word is made from, or None if that is in doubt."""
    explained = context(word)
    parts = derived_from(word, explained) | inflected_from(word)
    doubtful = False
    for cut in range(1, len(word)):
        halves = head, tail = word[:cut], word[cut:]
        # One letter more is chance ("cart", "slip") unless it is an ending ("snowy").
        usable = [head] * (len(tail) > 1 or tail in "sy") + [tail] * (cut > 1)
        evident = {half for half in usable if half in explained and is_word(half)} - SUFFIXES
        compound = tail not in SUFFIXES and all(is_word(half, COMMON_PART) for half in halves)
        parts |= set(halves) if evident and compound else evident
        doubtful |= compound and not evident
    return None if doubtful and not parts else parts


@cache
def inflected_from(word: str) -> set[str]:
    """The base of a regular form, even one that is a word in itself, like "glasses"."""
    for ending, parts_of_speech in (("s", "nv"), ("ing", "v"), ("ed", "v")):
        if re.fullmatch(f".*[aeiouy].*{ending}", word) and not word.endswith(("ss", "us", "eed")):
            for base in uninflected(word):
                listed = any(wordnet.lemmas(base, kind) for kind in parts_of_speech)
                if listed and (is_word(base) or ending == "ing"):
                    return {base}
    return set()


def build_table() -> dict[str, list[str]]:
    irregular = irregular_forms()
    common = {*top_n_list("en", COMMON_WORDS), *tokens(" ".join(cards()))}
    table = {}
    for word in common.union(top_n_list("en", WORDS_FOR_COMPOUNDS)):
        listed = wordnet.lemmas(word) or word in irregular or word in stop_words()
        if listed and re.fullmatch("[a-z]{2,}", word) and (parts := parts_of(word)) is not None:
            parts = (parts | irregular.get(word, set())) - {word}
            if word in common or any(head + tail == word for head in parts for tail in parts):
                table[word] = sorted(parts)
    return table


def without_the_obvious(table: dict[str, list[str]]) -> dict[str, list[str]]:
    """Drops the regular forms that the referee works out for itself."""
    forms = WordForms(dict(table))
    for word in sorted(table, key=lambda word: (-len(word), word)):
        parts = forms.parts.pop(word)
        if not parts or forms.bases(word) != parts or table[parts[0]]:
            forms.parts[word] = parts
    return forms.parts


def main() -> None:
    table = without_the_obvious(build_table())
    words = " ".join(":".join([word, *table[word]]) for word in sorted(table))
    path = PWA / "data" / "word-forms.json"
    path.write_text(json.dumps({"version": 1, "credit": credit(), "words": words}) + "\n")
    print(f"{len(table):,} words in {path}")


if __name__ == "__main__":
    main()
