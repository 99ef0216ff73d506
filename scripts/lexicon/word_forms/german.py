"""German: simplemma's dictionary gives a form's base, and vectors judge affixes and compounds."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import top_n_list, zipf_frequency

from scripts.lexicon.sources import cards
from scripts.lexicon.word_forms.table import Finding, Grade, Meanings, Table, best_grades, graded
from webapp.game.word_forms import MIN_PART, Grammar, WordForms, fold, tokens, unaccented

COMMON_WORDS = 20_000
# The Zipf frequency of a short word that may be a part. Rarer ones are mostly abbreviations.
KNOWN_PART = 3.6
LONG_PART = 4
# Cosines. These vectors also draw on letter groups, so look-alikes are nearer than in English.
FAINT, NEAR, CLOSE = 0.2, 0.35, 0.5

NOUN_ENDINGS = ["e", "n", "en", "s", "es", "er", "ern", "em", "nen", "st", "ste", "sten"]
VERB_ENDINGS = ["e", "t", "st", "et", "te", "ten", "end"]
# Suffixes that nearly always mean what they seem to.
PLAIN_SUFFIXES = ["chen", "lein", "in", "ung", "heit", "keit", "schaft", "lich", "los", "haft"]
SUFFIXES = [*PLAIN_SUFFIXES, "ig", "isch", "bar", "sam", "er", "erei", "nis", "tum", "ieren"]
GRAMMAR = Grammar(
    prefixes=["un"],
    endings=[
        *([ending, ""] for ending in NOUN_ENDINGS),
        *([ending, "en"] for ending in VERB_ENDINGS),
        *([suffix, base] for suffix in SUFFIXES for base in ("", "e", "en")),
        # With an e squeezed out: himml(isch), Samml(ung), Gärtn(er), hungr(ig).
        *(["lisch", "el"], ["lig", "el"], ["lung", "eln"], ["ner", "en"], ["rig", "er"]),
    ],
    lost_endings=["e", "en"],
    umlauts=True,
)
PARTICLES = {"auf", "aus", "ein", "mit", "vor", "nach", "über", "unter", "durch", "gegen"}
PREFIX = re.compile("ab|an|be|ent|er|ge|miss|um|un|ur|ver|zer|zu")


class German:
    def __init__(self, meanings: Meanings) -> None:
        self.meanings = meanings
        self.dictionary = DefaultDictionaryFactory().get_dictionary("de")
        self.written = cache(self._written)
        found = {*top_n_list("de", COMMON_WORDS), *tokens(" ".join(cards("de")))}
        self.cards = set(tokens(" ".join(cards("de"))))
        self.words = {w for w in found if w.isalpha() and len(w) >= MIN_PART and self.written(w)}
        self.words |= self.cards | {self.lemma(word) for word in self.words}
        inflected = {fold(base) for form, base in self.dictionary.items() if len(form) > len(base)}
        self.lemmas = (
            self.cards
            | PARTICLES
            | {
                word
                for word in self.words & inflected
                if self.lemma(word) == word
                if len(word) > LONG_PART or zipf_frequency(word, "de") >= KNOWN_PART
            }
        )
        self.forms = WordForms({word: [] for word in self.lemmas}, grammar=GRAMMAR)
        self.by_consonants = defaultdict(list)
        for word in filter(self._is_verb, self.lemmas):
            self.by_consonants[_consonants(word)].append(word)

    def _written(self, word: str) -> str | None:
        """The commonest way to write a folded word, if the dictionary has it."""
        ways = [way for w in (word, word.replace("ss", "ß")) for way in (w, w.title())]
        best = min(ways, key=self.meanings.web.rank)
        return best if best in self.dictionary else None

    def lemma(self, word: str) -> str:
        written = self.written(word)
        lemma = fold(self.dictionary[written]) if written and word not in self.cards else word
        # The dictionary files some words under a longer one: Gärtner under gärtnern.
        is_noun = written and written.istitle() and len(lemma) > len(word)
        return word if is_noun or lemma.endswith(word) else lemma

    def _is_verb(self, word: str) -> bool:
        return word.endswith("en") and self.dictionary.get(word) == word

    def nearness(self, one: str, other: str) -> float:
        return self.meanings.nearness(self.written(one) or one, self.written(other) or other)

    def table(self) -> Table:
        # For a rare word the referee goes by spelling, which would miss "geschwommen".
        strong_forms = {
            word
            for word in top_n_list("de", 5 * COMMON_WORDS)
            if word.isalpha() and (verb := self.lemma(word)) in self.lemmas and self._is_verb(verb)
            if verb[:-2] not in word and verb[0] == word.removeprefix("ge")[:1]
            if not re.match(f"({PREFIX.pattern}|{'|'.join(PARTICLES)})", verb)
        }
        return {
            word: best_grades(found for found in self._findings(word) if found[0] != word)
            for word in self.words | strong_forms
        }

    def _findings(self, word: str) -> Iterator[Finding]:
        if (lemma := self.lemma(word)) != word:
            yield lemma, Grade.SURE
            return
        # A noun or an adjective and its verb: "Spiel" and spielen.
        for verb in filter(self._is_verb, self.lemmas & {word + "n", word + "en"}):
            yield verb, graded(self.nearness(word, verb), FAINT, NEAR)
        for base in self.lemmas.intersection(GRAMMAR.stripped(word)):
            nearness = self.nearness(word, base)
            if word.endswith(tuple(PLAIN_SUFFIXES)) and len(base) >= LONG_PART:
                yield base, graded(nearness, 0, FAINT)
            elif word.endswith(tuple(SUFFIXES)):
                yield base, graded(nearness, FAINT, (NEAR + CLOSE) / 2)
            elif len(base) < len(word):
                yield base, graded(nearness, NEAR, CLOSE)
        for cut in range(2, len(word) - MIN_PART + 1):
            if PREFIX.fullmatch(word[:cut]) and word[cut:] in self.lemmas:
                least = -1 if len(word) - cut >= LONG_PART else NEAR
                yield word[cut:], graded(self.nearness(word, word[cut:]), least, CLOSE)
        for head, tail in self.forms.halves(word):
            last = self.lemma(tail)
            # "Bemerkbar" has a suffix, and no bar.
            if tail in SUFFIXES or PREFIX.fullmatch(word[: -len(tail)]):
                continue
            if last in self.lemmas or any(self.forms.halves(tail)):
                nearness = max(self.nearness(word, head), self.nearness(word, last))
                is_long = min(len(head), len(tail)) >= LONG_PART
                grade = graded(nearness, *((-1, FAINT) if is_long else (FAINT, NEAR)))
                yield from ((head, grade), (last, grade))
        # The rest may be rare or foreign, as in "Blockchain".
        for cut in range(MIN_PART, len(word) - MIN_PART + 1):
            for half in self.words.intersection((word[:cut], word[cut:])):
                if len(half) >= LONG_PART and half not in SUFFIXES and self.lemma(half) == half:
                    yield half, Grade(self.nearness(word, half) >= FAINT)
        # A verb whose vowel changes: "Flug" and fliegen.
        for verb in () if self._is_verb(word) else self.by_consonants[_consonants(word)]:
            yield verb, Grade(self.nearness(word, verb) >= NEAR)

    def spellings(self, english: dict[str, str]) -> dict[str, str]:
        """Delphin and Delfin. The referee itself reads ae as ä, and ß as ss."""
        # A borrowed word keeps its spellings: Center and centre. But "nett" is not net.
        usual = {
            rare: common
            for rare, common in english.items()
            if self.words & {rare, common} and rare.removesuffix("s") not in english.keys() - {rare}
            if not {rare, common} <= self.words or self.nearness(rare, common) >= NEAR
        }
        for word in top_n_list("de", 5 * COMMON_WORDS):
            if "ph" in word and self.nearness(word, other := word.replace("ph", "f")) >= NEAR:
                rare, common = sorted((word, other), key=lambda w: (zipf_frequency(w, "de"), w))
                usual[rare] = common
        return usual


def _consonants(word: str) -> str:
    stem = re.sub(f"(?<=...)({'|'.join(SUFFIXES)}|en|e)$", "", word)
    return stem[0] + re.sub("[aeiouy]", "", unaccented(stem[1:]))
