"""Weighs the evidence for each card's links, and keeps those that its vector would get wrong."""

import json
from collections import defaultdict
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from scripts.lexicon.evidence import Evidence, Signs
from scripts.lexicon.labels import Labels
from webapp.advisor.deep_lists import FULL_LEVEL, GENERAL, DeepList, DeepLists
from webapp.advisor.lexicon import CLUE, Bytes, Floats, Lexicon

WEIGHTS = Path(__file__).with_name("weights.json")
# How many of the words nearest to a card are weighed.
WEIGHED = 900
# A place in a list is worth less to a word that the advisor never gives, and people seldom do.
NOT_A_CLUE = 0.12


@dataclass
class Weights:
    """In units of similarity. scripts.lexicon.fit writes them."""

    signs: dict[str, float]
    offset: float
    # A pair that no list keeps gets cosine x (scale + curve x cosine).
    scale: float
    curve: float
    appeal: dict[str, float]

    @classmethod
    def read(cls, path: Path) -> "Weights":
        return cls(**json.loads(path.read_bytes()))

    def write(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), indent=2) + "\n", encoding="utf-8")


def weighed(weights: dict[str, float], signs: Signs) -> Floats:
    total: Floats = np.sum([weights.get(name, 0) * sign for name, sign in signs.items()], axis=0)
    return total


def deep_lists(
    evidence: Evidence, labels: Labels, lexicon: Lexicon, weights: Weights, length: int
) -> DeepLists:
    discount = NOT_A_CLUE * (lexicon.flags & CLUE == 0)
    deep = DeepLists()
    for audience in labels.cards:
        reasons = _reasons(evidence, labels, lexicon, audience)
        for card, cosines in evidence.cosines(evidence.graph.cards(audience)):
            rows = evidence.nearby(card, cosines - discount, WEIGHED)
            levels = weighed(weights.signs, evidence.signs(card, audience, rows)) + weights.offset
            levels[rows == card] = 1
            plain = cosines[rows] * (weights.scale + weights.curve * cosines[rows].clip(0))
            kept = np.argsort(discount[rows] - np.maximum(levels, plain), kind="stable")[:length]
            kept = kept[np.argsort(-levels[kept], kind="stable")]
            deep.lists.setdefault(audience, {})[card] = DeepList(
                rows[kept].astype(np.uint16), _bytes(FULL_LEVEL * levels[kept]), reasons[card]
            )
    return deep


def traits(evidence: Evidence, labels: Labels, lexicon: Lexicon, frequencies: Floats) -> Signs:
    """What makes a clue more or less sure to be understood, whatever the board."""
    mentions = np.array([labels.mentions[key] for key in lexicon.keys], np.float32)
    graded = np.any(list(evidence.is_graded.values()), axis=0)
    return {
        "any": np.ones_like(mentions),
        "unlisted": (mentions == 0).astype(np.float32),
        "mentions": np.log1p(mentions),
        "frequency": frequencies.clip(2, 5) - 4,
        "rare": (3 - frequencies).clip(0, 1.5),
        "graded": graded.astype(np.float32),
    }


def appeal(weights: Weights, signs: Signs) -> Bytes:
    return _bytes(weighed(weights.appeal, signs))


def _bytes(values: Floats) -> Bytes:
    levels: Bytes = values.round().clip(0, 255).astype(np.uint8)
    return levels


def _reasons(
    evidence: Evidence, labels: Labels, lexicon: Lexicon, audience: str
) -> dict[int | None, bytes]:
    """By card. Where two lists explain one clue, the audience's own is believed."""
    find = evidence.graph.find
    found: dict[int | None, dict[str, str]] = defaultdict(dict)
    for who in sorted(labels.cards, key=lambda who: (who == audience, who == GENERAL)):
        for card, entries in labels.cards[who].items():
            for entry in entries:
                if entry.reason and (row := find(entry.word)) is not None:
                    found[find(card)][lexicon.keys[row]] = entry.reason
    texts = {card: [f"\n{key}\t{why}" for key, why in whys.items()] for card, whys in found.items()}
    return defaultdict(bytes, {card: "".join(text).encode() for card, text in texts.items()})
