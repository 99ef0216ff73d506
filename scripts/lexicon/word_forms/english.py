"""English: spelling proposes what a word is made from, and its meaning decides.

"Prisoner" and "mother" both look like a word and -er. The evidence is that WordNet links the two
words or explains one with the other, and how near their vectors are. Only a word's main senses
count fully: a tower is seldom one that tows.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from typing import Any

from nltk.corpus import cmudict, wordnet
from wordfreq import top_n_list, zipf_frequency

from scripts.lexicon.sources import cards, irregular_forms, stop_words
from scripts.lexicon.word_forms.table import Finding, Grade, Meanings, Table, best_grades, graded
from webapp.game.word_forms import MIN_PART, Grammar, fold, tokens, uninflected

COMMON_WORDS = 32_000
WORDS_FOR_COMPOUNDS = 100_000
KNOWN_PART = 2.8  # Zipf frequencies
SHORT_PART = 3.2
COMMON_PART = 3.7
# A part of this length is seldom inside a word by chance.
LONG_PART = 4
# A main sense has this share of the word's uses in WordNet's tagged texts.
MAIN_SHARE = 0.2
# Cosines. Unrelated words are seldom above FAINT, and hardly ever above CLOSE.
FAINT, NEAR, CLOSE = 0.2, 0.33, 0.5

# Affixes that nearly always mean what they seem to, so the referee strips them from rare words.
PLAIN_SUFFIXES = ["less", "ness", "ful", "like", "ish", "ly", "hood", "ship", "able", "wise"]
GRAMMAR = Grammar(
    prefixes=["un", "non", "anti", "semi"],
    endings=[
        *([suffix, ""] for suffix in PLAIN_SUFFIXES),
        *([f"i{suffix}", "y"] for suffix in ("less", "ness", "ful", "ly")),
        *(["able", "e"], ["ish", "e"]),
    ],
    affixes=2,
)
PREFIX = re.compile(
    "a|be|bi|by|on|co|de|dis|e|em|en|ex|il|im|in|ir|mis|pre|pro|re|sub|tri|uni|un|non|anti|semi|auto"
    "|bio|eco|fore|geo|hyper|inter|mega|micro|mid|mini|multi|poly|post|super|tele|trans|ultra"
)
SUFFIX = re.compile(
    "|".join(PLAIN_SUFFIXES)
    + "|e?y|ie|[eo]r|est|eer|i?er|yer|ar|ee|e?n|i?an|ese|i|ist|ism|ite|r?ess|ine|ette|let|ling|ster"
    "|dom|age|[aeo]?ry|ment|i?ty|a?cy|[ae]nce|[ae]nt|(ific|iz|is)?(at|it|t)?ion|ure|th|i?[ai]l|ual"
    "|(at|et|ist)?ic(al)?(ly)?|i?ous|uous|(at)?ive|ible|some|wards?|ate|i[sz]e|i?fy|ed|ing|ia|oid"
)
# An affix of three letters or more is a sign in itself, except for these, which Latin gave to many.
UNTELLING = {"ate", "ion", "ant", "ent", "ine", "ite", "age", "ure", "ing", "est", "pro", "uni"}
# Words that are the half of many compounds, whatever their length.
PARTICLES = {"up", "out", "off", "down", "over", "under", "back"}
# What an ending that starts with a vowel may have replaced: ic(e)y, pian(o)ist.
REPLACED = ("e", "y", "a", "o", "ia", "um", "us")
# Where British and American spelling regularly part, in ways that can change the sound or that a
# dictionary of American speech lacks.
RESPELLINGS = [
    (r"(?<=[bgrtv])re", "er"),
    (r"(?<=\w\w)our|(?<=\w[dg])our", "or"),
    (r"(?<=[iy])s(?=[aei])", "z"),
    (r"[ao]e(?=\w)", "e"),
    (r"ence", "ense"),
    (r"(?<=og)ue|(?<=mm|tt)e$|(?<=g)e(?=m)|(?<=l)e(?=ry)|(?<=g)h", ""),
    (r"(\w)\1", r"\1"),
    (r"oul", "ol"),
    (r"ph", "f"),
    (r"k", "c"),
    (r"y", "i"),
    (r"ium$", "um"),
]


@cache
def is_word(word: str, frequency: float = KNOWN_PART) -> bool:
    if len(word) < MIN_PART or zipf_frequency(word, "en") < frequency:
        return False
    # WordNet also lists Ion, DOS and a great many abbreviations.
    return any(lemma.name() == word for lemma in wordnet.lemmas(word))


@cache
def is_solid(word: str) -> bool:
    """A word that can be a part. A short one must be in real use, which "ting" is not."""
    is_used = any(lemma.count() for lemma in wordnet.lemmas(word)) and is_word(word, SHORT_PART)
    return is_word(word) and (len(word) > LONG_PART or is_used or is_word(word, COMMON_PART))


@cache
def is_base(word: str) -> bool:
    """A word, or a name such as Egypt."""
    is_name = len(word) >= LONG_PART and zipf_frequency(word, "en") >= KNOWN_PART
    return is_word(word) or (is_name and bool(wordnet.lemmas(word)))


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


@cache
def senses(word: str, main: bool) -> list[Any]:
    lemmas = wordnet.lemmas(word)
    uses = sum(lemma.count() for lemma in lemmas)
    if not main or not uses:
        firsts = {lemma.synset().pos(): lemma for lemma in reversed(lemmas)}
        return list(firsts.values() if main else lemmas)
    least = min(MAIN_SHARE * uses, max(lemma.count() for lemma in lemmas))
    return [lemma for lemma in lemmas if lemma.count() >= least]


@cache
def linked(word: str, main: bool) -> set[str]:
    return {
        other.name().lower()
        for lemma in senses(word, main)
        for other in lemma.derivationally_related_forms()
        + lemma.pertainyms()
        + [opposite for opposite in lemma.antonyms() if word.endswith(opposite.name())]
        + [other for quality in lemma.synset().attributes() for other in quality.lemmas()]
    }


@cache
def explained_by(word: str, main: bool) -> set[str]:
    """The words that WordNet links to this one, or explains it with."""
    synsets = [lemma.synset() for lemma in senses(word, main)]
    kin = [*synsets, *(broader for synset in synsets for broader in synset.hypernyms())]
    texts = [synset.definition() for synset in synsets]
    used = set(tokens(" ".join(texts + [name for synset in kin for name in synset.lemma_names()])))
    used.discard(word)
    bases = {wordnet.morphy(token, kind) or token for token in used for kind in "nva"}
    bases |= {base for token in used if token.endswith("er") for base in _adjectives(token)}
    return (used | bases | linked(word, main)) - (stop_words() - PARTICLES)


def _synonyms(word: str) -> set[str]:
    return {name for lemma in senses(word, False) for name in lemma.synset().lemma_names()}


@cache
def _named_after(word: str) -> set[str]:
    """Denmark, for "Danish"."""
    names = (name.name() for lemma in senses(word, False) for name in lemma.pertainyms())
    return {name.lower() for name in names if name.istitle()}


def _adjectives(word: str) -> list[str]:
    return [base for base in uninflected(word) if wordnet.lemmas(base, "a")]


class English:
    def __init__(self, meanings: Meanings) -> None:
        self.nearness = meanings.nearness
        self.common = {*top_n_list("en", COMMON_WORDS), *tokens(" ".join(cards()))}
        self.words = sorted(
            word
            for word in self.common.union(top_n_list("en", WORDS_FOR_COMPOUNDS))
            if re.fullmatch("[a-z]{2,}", word)
            if wordnet.lemmas(word)
            or word in irregular_forms()
            or word in stop_words()
            # The referee would take "locked" for a form of Locke.
            or (word in self.common and inflected_from(word))
        )
        self.by_start = defaultdict(list)
        for word in filter(is_base, self.common):
            self.by_start[word[:LONG_PART]].append(word)

    def table(self, usual: dict[str, str]) -> Table:
        table: Table = {}
        for word in self.words:
            parts = self._parts(word)
            sure = [part for part in parts if parts[part] == Grade.SURE]
            is_compound = any(head + tail == word for head in sure for tail in sure)
            # For a rare word the referee goes by spelling, which would miss the winter in "wintry".
            is_hidden = any(part[: max(LONG_PART, len(part) - 1)] not in word for part in sure)
            if word in self.common or is_compound or is_hidden:
                table[word] = parts
        named = {part for parts in table.values() for part in parts}
        for word in {*named, *usual, *usual.values()} - table.keys():
            table[word] = self._parts(word)
        for name in wordnet.all_lemma_names():
            halves = name.split("-")
            if len(halves) == 2 and fold(name).isalpha() and _is_in_use(fold(name)):
                found = dict.fromkeys(filter(is_word, halves), Grade.SURE)
                table[fold(name)] = table.get(fold(name)) or ({} if is_word(fold(name)) else found)
        return table

    def _parts(self, word: str) -> dict[str, Grade]:
        """A sure reading rules out the less likely kinds: "jarred" is no jar and red."""
        found: list[Finding] = []
        for reading in (self._inflected, self._affixed, self._compounded, self._half_known):
            found += (finding for finding in reading(word) if finding[0] != word)
            if any(grade == Grade.SURE for _, grade in found):
                break
        parts = best_grades([*found, *self._kin(word), *self._evident_halves(word)])
        parts.pop(word, None)
        return parts

    def _inflected(self, word: str) -> Iterator[Finding]:
        for base in inflected_from(word):
            is_own_word = any(lemma.count() for lemma in wordnet.lemmas(word, "n"))
            # "Evening" and "herring" only look like forms.
            is_sure = not is_own_word or self._derived(word, base) or word.endswith("s")
            yield base, Grade.SURE if is_sure else Grade.DOUBTFUL
            # "Bathing" may be a form of bath as well as of bathe.
            others = (other for other in uninflected(word) if is_solid(other))
            yield from ((other, Grade(self.nearness(word, other) >= CLOSE)) for other in others)
        for base in irregular_forms().get(word, set()) - {word}:
            # "Ground" is seldom what was done to coffee.
            is_sure = self.nearness(word, base) >= NEAR or not senses(word, True)
            yield base, Grade.SURE if is_sure else Grade.DOUBTFUL

    def _affixed(self, word: str) -> Iterator[Finding]:
        for head, tail in _cuts(word):
            if SUFFIX.fullmatch(tail):
                for base in filter(is_base, _stems(head, tail)):
                    yield base, self._derived(word, base, tail)
            if PREFIX.fullmatch(head) and is_solid(tail):
                yield tail, self._derived(word, tail, head)

    def _derived(self, word: str, base: str, affix: str = "") -> Grade:
        nearness = self.nearness(word, base)
        if base in explained_by(word, True):
            # A very short synonym is a clipping, and its own main sense is another: fig.
            is_clipped = len(base) < LONG_PART and base in _synonyms(word) - linked(word, False)
            return Grade.DOUBTFUL if is_clipped else Grade.SURE
        is_telling = affix not in UNTELLING and len(affix) >= MIN_PART
        if is_telling or affix in (*GRAMMAR.prefixes, *PLAIN_SUFFIXES):
            is_plain = affix in PLAIN_SUFFIXES or PREFIX.fullmatch(affix)
            return graded(nearness, -1 if is_plain and is_solid(base) else FAINT, NEAR)
        # With little or no evidence in WordNet, a short base needs to be nearer than a long one.
        if base in explained_by(word, False):
            least = (FAINT + NEAR) / 2 if len(base) < LONG_PART else FAINT
            return graded(nearness, least, (NEAR + CLOSE) / 2)
        return graded(nearness, NEAR if len(base) <= LONG_PART else FAINT, CLOSE)

    def _compounded(self, word: str) -> Iterator[Finding]:
        readings = []
        for halves in _halves(word):
            if not all(halves):
                continue
            # A synonym may be made the same way: "cowboy" and cowhand.
            rests = {name.removeprefix(halves[0]) for name in _synonyms(word) - {word}}
            is_evident = any(map(is_solid, rests - _synonyms(word))) or any(
                half in explained_by(word, True) for half in halves
            )
            nearness = max(self.nearness(word, half) for half in halves if half not in PARTICLES)
            is_common = all(half in PARTICLES or is_word(half, COMMON_PART) for half in halves)
            has_particle = not PARTICLES.isdisjoint(halves) and nearness >= (FAINT + NEAR) / 2
            is_long = len(word) >= 2 * LONG_PART or has_particle
            # The more the halves look like a compound's, the less their meaning has to show it.
            signs = is_common + is_long + (nearness >= NEAR) + (nearness >= CLOSE) + 2 * is_evident
            grade = Grade.SURE if signs >= 3 or (is_long and signs == 2) else Grade(signs > 0)
            is_plain = "".join(halves) == word and not halves[0].endswith("s")
            fit = is_plain, sum(self.nearness(word, half) for half in halves)
            readings.append((grade, fit, halves))
        # The plainest reading rules out the others: "nutshell" is no nuts and hell.
        if readings:
            grade, _, best = max(readings)
            yield from ((half, grade) for half in best)

    def _half_known(self, word: str) -> Iterator[Finding]:
        """The rest is no word, as in "cranberry". Two letters of it are chance: "island"."""
        for half in self._long_ends(word):
            yield (
                half,
                Grade(half in explained_by(word, True) or self.nearness(word, half) >= CLOSE),
            )

    def _evident_halves(self, word: str) -> Iterator[Finding]:
        """The ship of "battleship", which that of "friendship" is not."""
        for half in self._long_ends(word):
            nearness = self.nearness(word, half)
            if half in explained_by(word, True) and nearness >= NEAR:
                yield half, Grade.SURE
            elif is_solid(word.replace(half, "", 1)):
                is_long = len(half) >= LONG_PART and not SUFFIX.fullmatch(half)
                least = FAINT if is_long else (NEAR + CLOSE) / 2
                yield half, Grade(nearness >= least or bool(is_long and PREFIX.fullmatch(half)))

    def _long_ends(self, word: str) -> Iterator[str]:
        for head, tail in _cuts(word):
            if min(len(head), len(tail)) >= MIN_PART:
                yield from filter(is_solid, (head, tail))

    def _kin(self, word: str) -> Iterator[Finding]:
        """Words of one family whose stem changes: "fiery" and fire, "height" and high."""
        if inflected_from(word):
            return
        for base in {*explained_by(word, False), *self.by_start[word[:LONG_PART]]}:
            shared = sum(takewhile(bool, map(str.__eq__, word, base)))
            if not (shared and is_base(base)):
                continue
            nearness = self.nearness(word, base)
            is_shorter = (len(base), base) < (len(word), word)
            same_sounds = _sounds(word) == _sounds(base)
            if base in _named_after(word):
                yield base, Grade.SURE
            elif is_shorter and (base in linked(word, False) or word in linked(base, False)):
                is_main = base in linked(word, True) or word in linked(base, True)
                is_alike = same_sounds or shared >= max(MIN_PART, len(base) - 3)
                if is_main and is_alike and nearness >= FAINT:
                    yield base, Grade.SURE
                elif is_main or nearness >= NEAR:
                    yield base, Grade.DOUBTFUL
            elif is_shorter and shared >= max(LONG_PART, len(base) - 2):
                if base in explained_by(word, True):
                    yield base, Grade.SURE if nearness >= NEAR else Grade.DOUBTFUL
                else:
                    yield base, Grade(nearness >= CLOSE)
            elif len(base) <= len(word) and base in explained_by(word, False):
                # With only a definition to go on, the two must be near: "gift" and give.
                if same_sounds or (shared > 1 and _sounds(word).startswith(_sounds(base))):
                    yield base, Grade(nearness >= (NEAR + CLOSE) / 2)
            elif same_sounds and base in linked(word, False) and not base.startswith(word[:-1]):
                yield base, Grade.DOUBTFUL

    def spellings(self) -> dict[str, str]:
        """For a rarer spelling, the commoner: a synonym that sounds alike or regularly differs."""
        sounds = cmudict.dict()

        def sound_alike(one: str, other: str) -> bool:
            said = ({re.sub(r"\d", "", str(s)) for s in sounds.get(w, ())} for w in (one, other))
            # The dictionary is American. Without it, the consonants and the length must agree.
            guess = one not in sounds and len(one) >= LONG_PART and abs(len(one) - len(other)) < 2
            guess &= _consonants(one) == _consonants(other) and not one.startswith(other)
            guess &= one[-1] == other[-1] or one.endswith("que")
            return bool(set.intersection(*said)) or _respelt(one) == _respelt(other) or guess

        usual = {}
        for word in sorted({*self.words, *(word.removesuffix("s") for word in self.words)}):
            ordinary = [lemma for lemma in wordnet.lemmas(word) if lemma.name() == word]
            main = [lemma for lemma in ordinary if lemma.count()] or ordinary
            names = {name for lemma in main[:2] for name in lemma.synset().lemma_names()}
            others = [name for name in names if name.islower() and sound_alike(word, name)]
            others = [name for name in others if abs(len(name) - len(word)) <= MIN_PART]
            commonest = max([word, *others], key=lambda name: (zipf_frequency(name, "en"), name))
            # "Lb" is said as pound, but is an abbreviation.
            is_whole = commonest.isalpha() and re.fullmatch("(?=.*[aeiouy]).{2,}", word)
            if commonest != word and is_whole and self.nearness(word, commonest) >= FAINT:
                usual[word] = commonest
        plurals = {f"{rare}s": f"{common}s" for rare, common in usual.items()}
        return usual | {rare: common for rare, common in plurals.items() if _is_in_use(rare)}


def _cuts(word: str) -> Iterator[tuple[str, str]]:
    return ((word[:cut], word[cut:]) for cut in range(1, len(word)))


def _halves(word: str) -> Iterator[tuple[str, str]]:
    """Each cut's two words, with nothing for a half that is none. "Sales" is sale."""

    def as_word(half: str) -> str:
        found = filter(is_solid, (half, *inflected_from(half)))
        return half if half in PARTICLES else next(found, "")

    for head, tail in _cuts(word):
        if not (head in PARTICLES and tail in PARTICLES):
            yield as_word(head), as_word(tail)


def _stems(head: str, suffix: str) -> Iterator[str]:
    yield head
    if head.endswith("i"):
        yield head[:-1] + "y"
    if suffix[0] in "aeiouy":
        if head[-2:] == head[-1] * 2:
            yield head[:-1]
        # A vowel may be squeezed out: wint(e)ry, act(o)ress.
        if head.endswith("r"):
            yield from (head[:-1] + ending for ending in ("er", "or"))
        yield from (head + lost for lost in REPLACED if lost == "e" or len(head) >= LONG_PART)


def _is_in_use(word: str) -> bool:
    return zipf_frequency(word, "en") >= KNOWN_PART - 0.5


def _consonants(word: str) -> str:
    """Those that sound alike in some word are written alike."""
    word = re.sub("ck|qu|c", "k", re.sub("c(?=[ei])|z", "s", word))
    return (word[0] + re.sub("[aeiouy]", "", word[1:])).replace("j", "g")


def _sounds(word: str) -> str:
    """What stays when a stem changes, as from give to gift, or from deep to depth."""
    return re.sub(
        "(?<=..)(th|t)$", "", re.sub(r"(.)\1", r"\1", _consonants(word).replace("v", "f"))
    )


def _respelt(word: str) -> str:
    for pattern, plain in RESPELLINGS:
        word = re.sub(pattern, plain, word)
    return word
