"""Which English words get a row, commonest first."""

import re
from string import ascii_lowercase

from nltk.corpus import wordnet
from wordfreq import top_n_list, zipf_frequency

from scripts.lexicon import sources
from scripts.lexicon.labels import Labels
from scripts.lexicon.models import WebVectors
from webapp.game.word_forms import fold, uninflected

# How far down the frequency list each kind of word is taken.
DICTIONARY_WORDS = 75_000
OTHER_WORDS = 30_000  # names, brands and slang
NEW_WORDS = 25_000  # those that only the sentence model has met
INFLECTED_WORDS = 4_000  # the rest share the row of their base
PHRASES = 3_000


def choose_words(web: WebVectors, labels: Labels) -> list[str]:
    cards = [*sources.cards(), *map(str.lower, labels.card_names)]
    clues = [word.lower() for word in labels.spellings.values() if not _is_mere_plural(word)]
    ranked = enumerate(top_n_list("en", DICTIONARY_WORDS))
    common = [word for rank, word in ranked if _deserves_row(word, rank, web)]
    by_key: dict[str, str] = {}
    for word in [*cards, *clues, *common, *ascii_lowercase, *_phrases(web)]:
        by_key.setdefault(fold(word), word)
    return sorted(by_key.values(), key=lambda word: (-frequency(word), word))


def frequency(word: str) -> float:
    """On the Zipf scale. A phrase is taken to be a hundred times rarer than its words."""
    return zipf_frequency(word, "en") - 2 * (" " in word)


def _is_mere_plural(word: str) -> bool:
    """It shares the row of its singular, and so its links. "Scissors" is a word of its own."""
    singular = word.islower() and not wordnet.lemmas(word) and wordnet.morphy(word, "n")
    return bool(singular) and singular in {
        *uninflected(word),
        *sources.irregular_forms().get(word, ()),
    }


def _deserves_row(word: str, rank: int, web: WebVectors) -> bool:
    if not re.fullmatch("[a-z]{2,}", word):
        return False
    if wordnet.lemmas(word):
        return True
    if _is_mere_plural(word):
        return False
    if base := wordnet.morphy(word):
        return rank < INFLECTED_WORDS or not (
            base in uninflected(word) or word in sources.irregular_forms()
        )
    return rank < (OTHER_WORDS if web.spelling(word) else NEW_WORDS)


def _phrases(web: WebVectors) -> list[str]:
    """WordNet's nouns of two or three words that are also written with hyphens, or as one."""
    names = (n for n in wordnet.all_lemma_names("n") if re.fullmatch("[a-z]+([_-][a-z]+){1,2}", n))
    spelt = {phrase: web.spelling(phrase) for phrase in (re.sub("[_-]", " ", n) for n in names)}
    ranks = {phrase: web.rank(spelling) for phrase, spelling in spelt.items() if spelling}
    return sorted(ranks, key=lambda phrase: (ranks[phrase], phrase))[:PHRASES]
