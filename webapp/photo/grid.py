"""Decides whether cards make a grid, and which 25 places of the lattice are the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from webapp.errors import InputError
from webapp.language import N_, _
from webapp.photo import SIDE
from webapp.photo.cards import Card
from webapp.photo.lattice import BLOCK, Fit, blocks, fit_lattice

MIN_CARDS = 6
# Scattered words can be made to fit some lattice; this is more evidence than they give.
MIN_SCORE = 24
# Extra evidence from a word that shows twice, head to head, as stray text does not.
TWICE = 3.0
# How taken a place must look to count as covered.
COVERED = 0.3
NO_GRID = N_(
    "No grid of word cards was found in that photo. "
    "Take it from above, in good light, with all 25 cards in the picture."
)
TOO_WIDE = N_("That photo shows more than five rows or columns of words. Show only the 25 cards.")

Outline = list[complex]


@dataclass(frozen=True)
class Place:
    # Corners on the picture, clockwise from the top left.
    outline: Outline
    cards: list[Card]
    # Has no word, and either shows no cover or may really lie on the opposite edge.
    guessed: bool


def find_places(
    cards: Sequence[Card],
    right: complex,
    looks_taken: Callable[[Outline], float],
    in_view: Callable[[Outline], bool] = lambda _outline: True,
) -> list[Place]:
    """Row by row. `looks_taken` tells a cover (1) from bare table (0) where there is no word."""
    centres = np.array([card.centre for card in cards], complex)
    trust = np.array([TWICE * card.shown_twice for card in cards])
    fit = fit_lattice(centres, trust, right)
    if not fit or fit.score < MIN_SCORE:
        raise InputError(_(NO_GRID))

    def outline(place: complex) -> Outline:
        corners = place + np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j]) / 2
        return [complex(point) for point in fit.lattice.points(corners)]

    @cache
    def taken(place: complex) -> float:
        return looks_taken(outline(place))

    corner, rivals = _choose_block(fit, taken)
    block = [corner + step for step in BLOCK]
    _check_extent(fit, block)
    found = fit.lattice.places(centres).round()
    held = {
        place: [card for card, at in zip(cards, found, strict=True) if at == place]
        for place in block
    }
    empty = [place for place in block if not held[place]]
    bare = [place for place in empty if taken(place) < COVERED or not in_view(outline(place))]
    shown_twice = sum(card.shown_twice for place in block for card in held[place])
    # Plain words in columns could be any list, unless they fill the table.
    if shown_twice < MIN_CARDS / 2 and len(bare) >= SIDE:
        raise InputError(_(NO_GRID))

    def guessed(place: complex) -> bool:
        return place in bare or any(place - rival not in BLOCK for rival in rivals)

    return [Place(outline(place), held[place], guessed(place)) for place in block]


def _choose_block(fit: Fit, taken: Callable[[complex], float]) -> tuple[complex, list[complex]]:
    """The top left place of the likeliest block, and those of any nearly as likely."""
    totals = blocks(fit.support)
    best = max(totals.values())
    scores = {
        corner: support
        + sum(taken(corner + step) for step in BLOCK if corner + step not in fit.support)
        for corner, support in totals.items()
        if support > best - 2 * SIDE
    }
    corner, *others = sorted(scores, key=lambda corner: -scores[corner])
    return corner, [other for other in others if scores[other] > scores[corner] - 2]


def _check_extent(fit: Fit, block: list[complex]) -> None:
    inside = [place for place in block if fit.support.get(place, 0) > 0]
    columns, rows = {place.real for place in inside}, {place.imag for place in inside}
    if len(inside) < MIN_CARDS or min(len(columns), len(rows)) < 3:
        raise InputError(_(NO_GRID))
    usual = float(np.median([fit.support[place] for place in inside]))
    # A sixth row or column shows as support beyond an edge, nearly as strong as a row inside.
    for step, edge in ((1, rows), (-1, rows), (1j, columns), (-1j, columns)):
        beyond = {place + step for place in block} - set(block)
        if sum(fit.support.get(place, 0) for place in beyond) > 0.8 * len(edge) * usual:
            raise InputError(_(TOO_WIDE))
