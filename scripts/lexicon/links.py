"""Pairs of words that WordNet connects, each with a strength."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from nltk.corpus import wordnet

from scripts.lexicon import sources
from webapp.game.word_forms import english_forms, tokens

Link = tuple[str, str, float]
OTHER_THAN_NOUN = 0.6


def _senses(words: list[str]) -> Iterator[tuple[str, Any, float]]:
    """Each word's WordNet lemmas, the later senses counting less."""
    for word in words:
        seen: Counter[str] = Counter()
        name = word.replace(" ", "_")
        for lemma in wordnet.lemmas(name) or wordnet.lemmas(wordnet.morphy(name) or name):
            kind = lemma.synset().pos()
            seen[kind] += 1
            yield word, lemma, (1 if kind == "n" else OTHER_THAN_NOUN) / seen[kind]


def kin(words: list[str]) -> Iterator[Link]:
    """Synonyms, opposites, derivations, and what a thing is a kind or a part of."""
    for word, lemma, strength in _senses(words):
        sense = lemma.synset()
        near = sense.lemmas() + lemma.antonyms() + lemma.derivationally_related_forms()
        broader = sense.hypernyms() + sense.instance_hypernyms() + sense.topic_domains()
        broader += sense.part_holonyms() + sense.member_holonyms()
        yield from ((word, other.name(), strength) for other in near)
        yield from ((word, other.lemma_names()[0], strength) for other in broader)


def kinds(words: list[str]) -> Iterator[Link]:
    """All that a thing is a kind of, however far up: Berlin is a city, and a location."""
    for word, lemma, strength in _senses(words):
        for broader in lemma.synset().closure(lambda s: s.hypernyms() + s.instance_hypernyms()):
            yield from ((word, name, strength) for name in broader.lemma_names()[:2])


def definitions(words: list[str]) -> Iterator[Link]:
    for word, lemma, strength in _senses(words):
        for token in tokens(lemma.synset().definition()):
            if token not in sources.stop_words():
                yield word, token, strength


def compounds() -> Iterator[Link]:
    pairs = [name.split("_") for name in wordnet.all_lemma_names("n")]
    for word, parts in english_forms().parts.items():
        pairs += [[head, tail] for head in parts for tail in parts if head + tail == word]
    for pair in pairs:
        if len(pair) == 2 and not sources.stop_words().intersection(pair):
            yield pair[0], pair[1], 1
