"""Whether a clue may be given. pwa/js/game/referee.js is the browser's twin."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from webapp.game import fields
from webapp.game.word_forms import WordForms, english_forms, german_forms, tokens, unaccented
from webapp.language import _

RULES = ("substring", "word-forms")
# Two unsettled words that start alike for this long, and then end soon, may share a stem.
MIN_STEM = 4
MAX_ENDING = 3
# The advisor tries the same cards and clues again and again.
TERMS_KEPT = 4096
UMLAUT = re.compile("[äöü]")


class Ruling(NamedTuple):
    verdict: str
    reason: str


class Term:
    """A clue or a card, with what the rules need to know about it worked out once."""

    def __init__(self, text: str, forms: WordForms | None = None) -> None:
        self.text = text.strip()
        self.forms = forms or english_forms()
        self.tokens = tokens(text)
        self.letters = "".join(self.tokens)
        self.plain = unaccented(self.letters)
        self.usual = self.forms.usual("".join(map(self.forms.usual, self.tokens)))
        self.spellings = {self.letters, self.usual, *self.forms.spellings.get(self.usual, ())}

    @cached_property
    def unsettled(self) -> list[str]:
        return [token for token in self.tokens if not self.forms.bases(self.forms.usual(token))]

    @cached_property
    def roots(self) -> set[str]:
        return self.forms.roots([self.letters, *self.tokens])

    @cached_property
    def possible_roots(self) -> set[str]:
        guessed = [part for token in self.unsettled for part in self.forms.guessed_parts(token)]
        # A borrowed word may lose its accents, but an umlaut makes another word.
        guessed += [unaccented(token) for token in self.tokens if not UMLAUT.search(token)]
        return self.forms.roots([self.letters, *self.tokens, *guessed], doubtful=True)


_term = lru_cache(TERMS_KEPT)(Term)


class Referee:
    """Judges clues against the uncovered words, in their language. Empty cells forbid nothing."""

    def __init__(self, words: Iterable[str]) -> None:
        texts = [word for word in words if tokens(word)]
        self.german_lead = sum(map(_german_lead, texts))
        self.forms = _forms(self.german_lead)
        self.cards = list(map(self.term, texts))

    def term(self, text: str) -> Term:
        return _term(text, self.forms)

    def judge(self, clue: str, rules: str = RULES[0]) -> Ruling:
        said, cards = _term(clue, _forms(self.german_lead + _german_lead(clue))), self.cards
        if not said.letters:
            return Ruling("illegal", _("A clue needs a word."))
        # With few cards, the clue can tip the language: "Hände" for HAND.
        if said.forms is not self.forms:
            cards = [_term(card.text, said.forms) for card in cards]
        rule = _substring if rules == "substring" else _word_forms
        objections = [ruling for card in cards if (ruling := _same(said, card) or rule(said, card))]
        if objections:
            return min(objections, key=lambda ruling: ruling.verdict != "illegal")
        return _several_words(said, rules) or Ruling("legal", _("No word on the table forbids it."))

    def allows(self, clue: str) -> bool:
        """Whether the clue is beyond doubt under every rule set."""
        return all(self.judge(clue, rules).verdict == "legal" for rules in RULES)


def referee(clue: str, words: Iterable[str], rules: str = RULES[0]) -> Ruling:
    return Referee(words).judge(clue, rules)


def answer_verdict(question: object) -> dict[str, str]:
    """The `referee` question of the API and the command line."""
    given = fields.mapping(question)
    clue, words = fields.word(given, "clue"), fields.words(given, "words", required=True)
    return referee(clue, words, fields.choice(given, "rules", RULES))._asdict()


@lru_cache(TERMS_KEPT)
def _german_lead(text: str) -> int:
    """1 for a text that the German table knows better, -1 for the English, and 0 for a tie."""
    words = tokens(text)
    german, english = (
        sum(forms.familiarity(forms.usual(word)) for word in words)
        for forms in (german_forms(), english_forms())
    )
    return (german > english) - (german < english)


def _forms(german_lead: int) -> WordForms:
    return german_forms() if german_lead > 0 else english_forms()


def _several_words(clue: Term, rules: str) -> Ruling | None:
    if len(clue.tokens) == 1:
        return None
    if len(clue.text.split()) > 1:
        return Ruling("ask", _("A clue of several words must be a real name."))
    # Only the boxed game asks about a word of the dictionary, such as x-ray.
    if rules != "substring" or not clue.forms.bases(clue.letters):
        return Ruling("ask", _("Words joined by hyphens or other marks count as several words."))
    return None


def _same(clue: Term, card: Term) -> Ruling | None:
    if clue.plain == card.plain and not _told_apart_by_umlaut(clue, card):
        return Ruling("illegal", _("“{card}” is on the table.", card=card.text))
    if clue.usual == card.usual:
        reason = _("“{clue}” is another spelling of “{card}”.", clue=clue.text, card=card.text)
        return Ruling("illegal", reason)
    return None


def _told_apart_by_umlaut(clue: Term, card: Term) -> bool:
    """An accent left off leaves the same word, but Bar is not Bär."""
    has_umlaut = bool(UMLAUT.search(clue.letters + card.letters))
    return has_umlaut and not (clue.unsettled or card.unsettled or clue.roots & card.roots)


def _substring(clue: Term, card: Term) -> Ruling | None:
    if card.letters in clue.letters:
        return Ruling("illegal", _("“{clue}” contains “{card}”.", clue=clue.text, card=card.text))
    if clue.letters in card.letters:
        return Ruling("illegal", _("“{clue}” is part of “{card}”.", clue=clue.text, card=card.text))
    if card.plain in clue.plain or clue.plain in card.plain:
        reason = _(
            "Apart from accents, “{clue}” overlaps “{card}”.", clue=clue.text, card=card.text
        )
        return Ruling("ask", reason)
    # Another spelling counts inside a word that is made from it, such as "centrepiece".
    for one in clue.spellings:
        for other in card.spellings:
            if one in other or other in one:
                return _word_forms(clue, card)
    return None


def _word_forms(clue: Term, card: Term) -> Ruling | None:
    if not clue.possible_roots.isdisjoint(card.possible_roots):
        return _shared_root(clue, card) or _may_be_related(clue, card)
    if (clue.unsettled and _may_hide(clue, card)) or (card.unsettled and _may_hide(card, clue)):
        return _may_be_related(clue, card)
    return None


def _shared_root(clue: Term, card: Term) -> Ruling | None:
    if not (shared := clue.roots & card.roots):
        return None
    names = {"clue": clue.text, "card": card.text}
    if card.usual in shared:
        return Ruling("illegal", _("“{clue}” comes from “{card}”.", **names))
    if clue.usual in shared:
        return Ruling("illegal", _("“{card}” comes from “{clue}”.", **names))
    return Ruling("illegal", _("“{clue}” and “{card}” share “{root}”.", root=min(shared), **names))


def _may_be_related(clue: Term, card: Term) -> Ruling:
    return Ruling("ask", _("“{clue}” may be related to “{card}”.", clue=clue.text, card=card.text))


def _may_hide(term: Term, other: Term) -> bool:
    """Spelling is all there is to go on for a rare word, or one in another language."""
    for token in map(unaccented, term.unsettled):
        stem = token[: max(MIN_STEM, len(token) - MAX_ENDING + 1)]
        for word in map(unaccented, other.tokens):
            alike = word.startswith(stem) and len(word) <= len(stem) + MAX_ENDING
            # An ending may have replaced the last letter, as in "brambly".
            trimmed = word[:-1] if len(word) > MIN_STEM else word
            holds = word in token or token.startswith(trimmed)
            # The table cannot vouch that a word is not made from one that it lacks.
            is_held = len(token) >= MIN_STEM and token in word
            if holds or is_held or (other.unsettled and alike):
                return True
    return False
