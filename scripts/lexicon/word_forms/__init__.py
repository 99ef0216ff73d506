"""The recipe of pwa/data/word-forms.json, the referee's table. docs/referee.md describes it."""

from scripts.lexicon.word_forms.english import inflected_from

__all__ = ["inflected_from"]
