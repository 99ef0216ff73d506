"""Which words could be said aloud as clues, and how good a clue each makes."""

from collections import Counter

import numpy as np
from nltk.corpus import wordnet

from scripts.lexicon import sources
from scripts.lexicon.links import Link
from scripts.lexicon.models import WebVectors
from scripts.lexicon.vocabulary import frequency
from scripts.lexicon.word_forms import inflected_from
from webapp.advisor.lexicon import CLUE, FAMILIAR, NAME, Bytes, Floats
from webapp.game.word_forms import uninflected

# Zipf frequencies. A word that comes readily to mind may be rarer.
FAMILIAR_FREQUENCY = 3.0
CLUE_FREQUENCY = 3.6
EVOKED_FREQUENCY = 3.0
JARGON_FREQUENCY = 2.5  # an associate of several cards
EVERYDAY_FREQUENCY = 4.7
NAME_FREQUENCY = 4.0
# The least share of people's responses, summed over cues, of a word that comes readily to mind.
EVOKED_SHARE = 0.15
# A name is this many times further down the frequency list in lower case.
NAME_RATIO = 3
RUDE_USAGES = {"ethnic_slur.n.01", "obscenity.n.02", "disparagement.n.01"}
PLACES = {"noun.location", "noun.object"}
VAGUE_NEIGHBOURS = 5
SEVERAL_CARDS = 3
# How much commoner than its singular a plural must be to count as a word.
PLURAL_LEAD = 0.3


class Judge:
    def __init__(self, web: WebVectors, associations: list[Link], offensive: set[str]) -> None:
        self.web = web
        self.cards = set(sources.cards())
        self.offensive = offensive | sources.listed_words("avoid.txt")
        self.vague = sources.stop_words() | sources.listed_words("vague.txt")
        self.mentions = Counter(w for words in sources.card_associates().values() for w in words)
        self.shares: dict[str, float] = {}
        for _, response, share in associations:
            self.shares[response] = self.shares.get(response, 0) + share

    def flags(self, word: str) -> int:
        rude = self._is_rude(word)
        clue = not rude and self._is_clue(word)
        common = frequency(word) >= FAMILIAR_FREQUENCY and len(word) > 2
        listed = word in self.mentions or wordnet.lemmas(word.replace(" ", "_"))
        familiar = word in self.cards or clue or bool(common and listed and not rude)
        name = familiar and self._has_capital(word) and not _is_nationality(word)
        return FAMILIAR * familiar | CLUE * clue | NAME * name

    def spelling(self, word: str) -> str:
        capitalised = self._has_capital(word) and self.web.spelling(word)
        return capitalised.replace("-", " ") if capitalised else word

    def _has_capital(self, word: str) -> bool:
        spelling = self.web.spelling(word) or word
        senses = wordnet.lemmas(word.replace(" ", "_"))
        ordinary = [sense for sense in senses if sense.name().islower()]
        if (senses and not ordinary) or _is_nationality(word):
            return spelling != word
        # Apple the firm is written about more than the fruit, but Surrey is hardly a carriage.
        in_use = ordinary and (word in self.cards or any(sense.count() for sense in ordinary))
        ratio = NAME_RATIO if in_use else 1
        return " " not in word and self.web.rank(word) > ratio * self.web.rank(spelling)

    def appeal(self, words: list[str], vectors: Floats) -> Bytes:
        """Everyday words that come readily to mind, and are unlike the vague ones."""
        vague = vectors[[word in self.vague for word in words]]
        vagueness = np.sort(vectors @ vague.T)[:, -VAGUE_NEIGHBOURS:].mean(axis=1)
        shares = [self.shares.get(word, 0) + 0.1 * self.mentions[word] for word in words]
        common = np.interp(
            list(map(frequency, words)), [EVOKED_FREQUENCY, EVERYDAY_FREQUENCY], [0, 1]
        )
        evoked = np.interp(np.log1p(shares), [0, 1], [0, 1])
        vivid = np.interp(vagueness, [0.25, 0.6], [1, 0])
        levels: Bytes = np.round(255 * (common + evoked + vivid) / 3).astype(np.uint8)
        return levels

    def _is_rude(self, word: str) -> bool:
        usages = {
            usage.name() for sense in wordnet.synsets(word)[:1] for usage in sense.usage_domains()
        }
        return bool(self.offensive & {word, *inflected_from(word)} or usages & RUDE_USAGES)

    def _is_clue(self, word: str) -> bool:
        if len(word) < 3 or not word.isalpha() or self.vague & {word, *inflected_from(word)}:
            return False
        senses = wordnet.lemmas(word)
        main_sense = max(senses, key=lambda sense: sense.count(), default=None)
        if (main_sense and main_sense.synset().pos() == "r") or self._is_inflected(word):
            return False
        if self.mentions[word]:
            several = self.mentions[word] >= SEVERAL_CARDS
            return frequency(word) >= (JARGON_FREQUENCY if several else EVOKED_FREQUENCY)
        if main_sense is None:
            return False
        if self._has_capital(word):
            is_place = main_sense.synset().lexname() in PLACES or _is_nationality(word)
            return is_place and frequency(word) >= NAME_FREQUENCY
        evoked = self.shares.get(word, 0) >= EVOKED_SHARE
        # Most words of three letters that WordNet never met in a text are abbreviations.
        if len(word) == 3 and not (evoked and main_sense.count()):
            return False
        return frequency(word) >= (EVOKED_FREQUENCY if evoked else CLUE_FREQUENCY)

    def _is_inflected(self, word: str) -> bool:
        """Words like "cooking" and "scissors" stand in their own right; "pictured" does not."""
        bases = (inflected_from(word) | sources.irregular_forms().get(word, set())) - {word}
        if word.endswith("s"):
            return any(frequency(base) > frequency(word) - PLURAL_LEAD for base in bases)
        if word.endswith(("er", "est")) and not wordnet.lemmas(word, "n"):
            bases |= {base for base in uninflected(word) if wordnet.lemmas(base, "a")}
        is_noun = bool(wordnet.lemmas(word, "n"))
        return bool(bases) and not (self.mentions[word] >= (1 if is_noun else SEVERAL_CARDS))


def _is_nationality(word: str) -> bool:
    """An adjective like Greek, which has a capital but is nobody's name."""
    adjectives = (sense for sense in wordnet.lemmas(word, "a") if sense.name().istitle())
    return any(
        place.synset().lexname() in PLACES for sense in adjectives for place in sense.pertainyms()
    )
