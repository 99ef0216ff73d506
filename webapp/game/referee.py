"""Whether a clue may be given. pwa/js/game/referee.js is the browser's twin."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from webapp.game import fields
from webapp.game.word_forms import english_forms, tokens, unaccented
from webapp.language import _

RULES = ("substring", "word-forms")
# Two unsettled words that start alike for this long, and then end soon, may share a stem.
MIN_STEM = 4
MAX_ENDING = 3


class Ruling(NamedTuple):
    verdict: str
    reason: str


class Term:
    """A clue or a card, with what the rules need to know about it worked out once."""

    def __init__(self, text: str) -> None:
        self.text = text.strip()
        self.tokens = tokens(text)
        self.letters = "".join(self.tokens)
        self.plain = unaccented(self.letters)

    @cached_property
    def unsettled(self) -> list[str]:
        return [token for token in self.tokens if not english_forms().bases(token)]

    @cached_property
    def roots(self) -> set[str]:
        return english_forms().roots([self.letters, *self.tokens])

    @cached_property
    def possible_roots(self) -> set[str]:
        forms = english_forms()
        guessed = [part for token in self.unsettled for part in forms.guessed_parts(token)]
        return self.roots | forms.roots(guessed)


class Referee:
    """Judges clues against the uncovered words. Empty cells forbid nothing."""

    def __init__(self, words: Iterable[str]) -> None:
        self.cards = [card for card in map(Term, words) if card.letters]

    def judge(self, clue: str, rules: str = RULES[0]) -> Ruling:
        said = Term(clue)
        if not said.letters:
            return Ruling("illegal", _("A clue needs a word."))
        rule = _substring if rules == "substring" else _word_forms
        objections = [
            ruling for card in self.cards if (ruling := _same(said, card) or rule(said, card))
        ]
        if objections:
            return min(objections, key=lambda ruling: ruling.verdict != "illegal")
        if len(said.text.split()) > 1 and len(said.tokens) > 1:
            return Ruling("ask", _("A clue of several words must be a real name."))
        return Ruling("legal", _("No word on the table forbids it."))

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


def _same(clue: Term, card: Term) -> Ruling | None:
    if clue.plain == card.plain:
        return Ruling("illegal", _("“{card}” is on the table.", card=card.text))
    return None


def _substring(clue: Term, card: Term) -> Ruling | None:
    if card.letters in clue.letters:
        return Ruling("illegal", _("“{clue}” contains “{card}”.", clue=clue.text, card=card.text))
    if clue.letters in card.letters:
        return Ruling("illegal", _("“{clue}” is part of “{card}”.", clue=clue.text, card=card.text))
    if card.plain in clue.plain or clue.plain in card.plain:
        return Ruling(
            "ask",
            _("Apart from accents, “{clue}” overlaps “{card}”.", clue=clue.text, card=card.text),
        )
    return None


def _word_forms(clue: Term, card: Term) -> Ruling | None:
    if shared := clue.roots & card.roots:
        if card.letters in shared:
            return Ruling(
                "illegal", _("“{clue}” comes from “{card}”.", clue=clue.text, card=card.text)
            )
        if clue.letters in shared:
            return Ruling(
                "illegal", _("“{card}” comes from “{clue}”.", clue=clue.text, card=card.text)
            )
        return Ruling(
            "illegal",
            _(
                "“{clue}” and “{card}” share “{root}”.",
                clue=clue.text,
                card=card.text,
                root=min(shared),
            ),
        )
    if clue.possible_roots & card.possible_roots or _may_hide(clue, card) or _may_hide(card, clue):
        return Ruling(
            "ask", _("“{clue}” may be related to “{card}”.", clue=clue.text, card=card.text)
        )
    return None


def _may_hide(term: Term, other: Term) -> bool:
    """Spelling is all there is to go on for a rare word, or one in another language."""
    for token in map(unaccented, term.unsettled):
        stem = token[: max(MIN_STEM, len(token) - MAX_ENDING + 1)]
        for word in map(unaccented, other.tokens):
            alike = word.startswith(stem) and len(word) <= len(stem) + MAX_ENDING
            if word in token or (other.unsettled and alike):
                return True
    return False
