"""How a language bends and joins words. pwa/js/advisor/grammar.js is the phone's twin."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from webapp.game.word_forms import unaccented

MIN_STEM = 3
# Shorter halves would find a compound in almost any string of letters.
MIN_HALF = 4


@dataclass(frozen=True)
class Grammar:
    # What people type for a letter that their keyboard lacks: ae for ä.
    digraphs: dict[str, str] = field(default_factory=dict)
    endings: list[str] = field(default_factory=list)
    # What may stand between the halves of a compound. With none, compounds are not split.
    joints: list[str] = field(default_factory=list)

    def bases(self, key: str) -> Iterator[str]:
        """What the word might be listed as, likeliest first. Most guesses are not words."""
        respelt = key
        for digraph, letter in self.digraphs.items():
            respelt = respelt.replace(digraph, letter)
        yield respelt
        for ending in self.endings:
            for word in (key, respelt):
                if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= MIN_STEM:
                    yield stem
                    yield unaccented(stem)

    def halves(self, key: str) -> Iterator[tuple[str, str]]:
        """Where the word might split, the longest second half first."""
        for cut in range(MIN_HALF, len(key) - MIN_HALF + 1):
            for joint in self.joints:
                if key.startswith(joint, cut) and len(key) - cut - len(joint) >= MIN_HALF:
                    yield key[:cut], key[cut + len(joint) :]
