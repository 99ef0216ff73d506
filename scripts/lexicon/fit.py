"""Fits scripts/lexicon/weights.json to the blind guesses in scripts/lexicon/guesses.tsv.

The model is a conditional logit: each pick is drawn from the words left, with odds of
exp(sharpness x similarity). People's turns may count too, at a sharpness of their own.
"""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import click
import numpy as np
from scipy.optimize import minimize  # type: ignore[import-untyped]

from scripts.lexicon.evidence import Evidence
from scripts.lexicon.ground import prepare, source_options
from scripts.lexicon.sources import HERE, lines
from scripts.lexicon.strengths import WEIGHTS, Weights, weighed
from webapp.advisor.deep_lists import GENERAL
from webapp.advisor.lexicon import Floats

GUESSES = HERE / "guesses.tsv"
# Later picks are little more than chance.
PICKS = 4
# People give only good clues, so any link looks decisive in their turns; they count for less.
PEOPLES_SHARE = 0.1
PEOPLES_SHARPNESS = 0.45
# Sets the unit of similarity.
SHARPNESS = 17
RIDGE = 0.02


class Turn(NamedTuple):
    audience: str
    clue: str
    picks: list[str]
    others: list[str]


class Sample(NamedTuple):
    names: list[str]
    signs: Floats  # turn x word x sign, the picks first
    words: Any  # turn x word: whether there is one
    picks: Any  # how many, for each turn


def blind_turns(path: Path) -> list[Turn]:
    cells = (line.split("\t") for line in lines(path))
    return [Turn(who, clue, one.split(","), rest.split(",")) for who, clue, one, rest in cells]


def peoples_turns(path: Path) -> list[Turn]:
    return [
        Turn(GENERAL, t["clue"], t["guesses"], [w for w in t["board"] if w not in t["guesses"]])
        for t in map(json.loads, lines(path))
    ]


def sample(evidence: Evidence, turns: Iterable[Turn]) -> Sample:
    """Leaves out the words with no deep list, and the turns in which one was picked."""
    find, listed = evidence.graph.find, set(evidence.cards.tolist())
    theirs = {who: set(evidence.graph.cards(who)) for who in evidence.graph.tiers}
    usable = [
        turn
        for turn in turns
        if find(turn.clue) is not None and all(find(word) in listed for word in turn.picks[:PICKS])
    ]
    wanted: dict[tuple[int, str], list[tuple[int, int, int | None]]] = defaultdict(list)
    for at, turn in enumerate(usable):
        cards = [
            row for row in map(find, turn.picks + turn.others) if row is not None and row in listed
        ]
        for place, card in enumerate(cards):
            audience = turn.audience if card in theirs[turn.audience] else GENERAL
            wanted[card, audience].append((at, place, find(turn.clue)))
    names = sorted(evidence.signs(evidence.cards[0], GENERAL, evidence.cards[:1]))
    width = max(len(turn.picks + turn.others) for turn in usable)
    signs = np.zeros((len(usable), width, len(names)), np.float32)
    words = np.zeros((len(usable), width), np.bool_)
    for (card, audience), cells in wanted.items():
        ats, places, clues = np.array(cells).T
        found = evidence.signs(card, audience, clues)
        signs[ats, places] = np.array([found[name] for name in names]).T
        words[ats, places] = True
    return Sample(names, signs, words, np.array([len(turn.picks[:PICKS]) for turn in usable]))


def surprise(weights: Floats, turns: Sample) -> tuple[float, Floats]:
    """The negative log-likelihood of the picks, and its gradient."""
    scores: Floats = np.where(turns.words, turns.signs @ weights.astype(np.float32), -np.inf)
    loss, pulls = 0.0, np.zeros(scores.shape)
    for pick in range(PICKS):
        made = turns.picks > pick
        left = scores[made, pick:].astype(np.float64)
        odds = np.exp(left - left.max(axis=1, keepdims=True))
        chances = odds / odds.sum(axis=1, keepdims=True)
        loss -= float(np.log(chances[:, 0]).sum())
        chances[:, 0] -= 1
        pulls[made, pick:] += chances
    return loss, np.tensordot(pulls.astype(np.float32), turns.signs).astype(np.float64)


def fitted(blind: Sample, people: Sample | None) -> dict[str, float]:
    def total(weights: Floats) -> tuple[float, Floats]:
        loss, slope = surprise(weights, blind)
        if people:
            more, steeper = surprise(PEOPLES_SHARPNESS * weights, people)
            loss += PEOPLES_SHARE * more
            slope += PEOPLES_SHARE * PEOPLES_SHARPNESS * steeper
        return loss + RIDGE * float(weights @ weights), slope + 2 * RIDGE * weights

    found = minimize(total, np.zeros(len(blind.names)), jac=True, method="L-BFGS-B").x
    return dict(zip(blind.names, (found / SHARPNESS).round(4).tolist(), strict=True))


def line_up(evidence: Evidence, weights: Weights) -> None:
    """Sets the offset and the scale, so that a pair with no link scores alike listed or not."""
    rng, cosines, scores = np.random.default_rng(0), [], []
    for card in rng.choice(evidence.cards, 300).tolist():
        signs = evidence.signs(card, GENERAL, rng.choice(evidence.cards, 200))
        plain = (signs["linked"] == 0) & (signs["cosine"] < 0.3)
        cosines.append(signs["cosine"][plain])
        scores.append(weighed(weights.signs, signs)[plain])
    cosine = np.concatenate(cosines)
    slope, start = np.polyfit(
        cosine, np.concatenate(scores) - weights.curve * cosine.clip(0) ** 2, 1
    )
    weights.scale, weights.offset = round(float(slope), 3), round(-float(start), 3)


@click.command(help=__doc__)
@source_options
@click.option("--people", multiple=True, type=click.Path(exists=True, path_type=Path))
def fit(people: tuple[Path, ...], **sources: Any) -> None:
    evidence, weights = prepare(**sources).evidence, Weights.read(WEIGHTS)
    theirs = [turn for path in people for turn in peoples_turns(path)]
    blind = sample(evidence, blind_turns(GUESSES))
    weights.signs = fitted(blind, sample(evidence, theirs) if theirs else None)
    line_up(evidence, weights)
    weights.write(WEIGHTS)


if __name__ == "__main__":
    fit()
