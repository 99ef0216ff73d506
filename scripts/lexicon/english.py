"""English, for which WordNet adds links, synonyms, and clues that no list has."""

from collections.abc import Iterable
from functools import cached_property

from nltk.corpus import wordnet

from scripts.lexicon import links, sources, vocabulary
from scripts.lexicon.language import Language
from scripts.lexicon.word_forms import inflected_from
from webapp.advisor.grammar import Grammar
from webapp.advisor.lexicon import Lexicon
from webapp.game.word_forms import fold, uninflected

# Zipf frequencies. A clue that no list has must be a common word.
FAMILIAR_FREQUENCY = 3.0
UNLISTED_FREQUENCY = 3.6
# A name is this many times further down the frequency list in lower case.
NAME_RATIO = 3
RUDE_USAGES = {"ethnic_slur.n.01", "obscenity.n.02", "disparagement.n.01"}
PLACES = {"noun.location", "noun.object"}
SEVERAL_CARDS = 3
# How much commoner than its singular a plural must be to count as a word.
PLURAL_LEAD = 0.3


class English(Language):
    code = "en"
    sentence_model = "sentence-transformers/all-mpnet-base-v2"
    sentence_weight = 0.85
    grammar = Grammar(joints=[""])
    credits = (
        "Explosion's en_core_web_lg vectors (CC0)",
        "all-mpnet-base-v2 (Apache-2.0)",
        "cuss (MIT)",
        "naughty-words (CC BY 4.0)",
    )

    @cached_property
    def offensive(self) -> set[str]:
        return super().offensive | sources.profane_words(self.node_modules)

    @cached_property
    def vague(self) -> set[str]:
        return sources.stop_words() | self.listed("vague")

    def frequency(self, word: str) -> float:
        return vocabulary.frequency(word)

    def words(self) -> list[str]:
        return vocabulary.choose_words(self.web, self.labels)

    def index(self, words: list[str]) -> Lexicon:
        index = super().index(words)
        index.english = True
        for form, bases in sorted(sources.irregular_forms().items()):
            known = sorted(bases & index.rows.keys())
            if known and form.isalpha() and index.find(form) is None:
                index.forms[form] = known[0]
        return index

    def pulls(self, words: list[str]) -> list[tuple[float, Iterable[links.Link]]]:
        return [
            (0.22, links.definitions(words)),
            (0.15, links.kin(words)),
            (0.1, links.compounds()),
        ]

    def facts(self, cards: list[str]) -> dict[str, Iterable[links.Link]]:
        return super().facts(cards) | {"kind": links.kinds(cards)}

    def is_clue(self, word: str) -> bool:
        if not word.isalpha() or self._is_rude(word) or self.vague & {word, *inflected_from(word)}:
            return False
        senses = wordnet.lemmas(word)
        main_sense = max(senses, key=lambda sense: sense.count(), default=None)
        if (main_sense and main_sense.synset().pos() == "r") or self._is_inflected(word):
            return False
        if super().is_clue(word):
            return True
        # Most words of three letters that no list has are abbreviations.
        ordinary = bool(senses) and len(word) > 3 and not self._has_capital(word)
        return ordinary and self.frequency(word) >= UNLISTED_FREQUENCY

    def is_familiar(self, word: str) -> bool:
        common = self.frequency(word) >= FAMILIAR_FREQUENCY and len(word) > 2
        listed = word in self.labels.mentions or wordnet.lemmas(word.replace(" ", "_"))
        return bool(common and listed) and not self._is_rude(word)

    def is_name(self, word: str) -> bool:
        spelling = self.spelling(word)
        # DNA and NASA look alike, but WordNet has the one as a thing and not the other.
        is_thing = spelling.isupper() and any(
            not sense.instance_hypernyms() and sense.lexname() != "noun.group"
            for sense in wordnet.synsets(word)
        )
        return spelling != spelling.lower() and not is_thing and not _is_nationality(word)

    def spelling(self, word: str) -> str:
        written = self.labels.spellings.get(fold(word))
        # Lists may mean the firm more often than the fruit, but a card is an ordinary word.
        if written and written.lower() == word and not (word in self.cards and _is_ordinary(word)):
            return written
        capitalised = self._has_capital(word) and self.web.spelling(word)
        return capitalised.replace("-", " ") if capitalised else word

    def synonyms(self, words: list[str], clues: set[str]) -> dict[str, str]:
        found = {
            fold(word): {name for sense in wordnet.synsets(word) for name in sense.lemma_names()}
            for word in words
        }
        usable = {key: sorted(names & clues - {key}) for key, names in found.items()}
        return {key: " ".join(names) for key, names in usable.items() if names}

    def credit(self) -> str:
        return sources.credit(*self.credits)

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

    def _is_rude(self, word: str) -> bool:
        usages = {
            usage.name() for sense in wordnet.synsets(word)[:1] for usage in sense.usage_domains()
        }
        return bool(self.offensive & {word, *inflected_from(word)} or usages & RUDE_USAGES)

    def _is_inflected(self, word: str) -> bool:
        """Words like "cooking" and "scissors" stand in their own right; "pictured" does not."""
        mentions = self.labels.mentions
        bases = (inflected_from(word) | sources.irregular_forms().get(word, set())) - {word}
        if word.endswith("s"):
            rivals = [base for base in bases if mentions[base] >= mentions[word]]
            return any(self.frequency(base) > self.frequency(word) - PLURAL_LEAD for base in rivals)
        if word.endswith(("er", "est")) and not wordnet.lemmas(word, "n"):
            bases |= {base for base in uninflected(word) if wordnet.lemmas(base, "a")}
        return bool(bases) and mentions[word] < (1 if wordnet.lemmas(word, "n") else SEVERAL_CARDS)


def _is_ordinary(word: str) -> bool:
    return any(sense.name().islower() for sense in wordnet.lemmas(word))


def _is_nationality(word: str) -> bool:
    """An adjective like Greek, which has a capital but is nobody's name."""
    adjectives = (sense for sense in wordnet.lemmas(word, "a") if sense.name().istitle())
    return any(
        place.synset().lexname() in PLACES for sense in adjectives for place in sense.pertainyms()
    )
