"""Fits rows and columns, in perspective, to the centres of the cards.

A place on the lattice is column + row j. Nothing here knows about pixels or words.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from webapp.photo import SIDE

Points = NDArray[np.complex128]
Numbers = NDArray[np.floating]

SEEDS = 8
# How far cards laid by hand stray from their places, in widths of a column.
SLACK = 0.08
# What a card exactly in its place counts for: the log odds against its lying there by chance.
IN_PLACE = 3.0
# A place holds one card: anything else there counts this much against the lattice.
CROWDED = 1.5
# A column's width over a row's height, and the spread of its logarithm.
USUAL_SHAPE, SHAPE_SPREAD = 1.55, 0.3
# The spread, in radians, of the angle between rows and columns.
LEAN_SPREAD = 0.2
# How firmly a fit keeps to its first guess: scale and shear, shift, perspective.
STIFFNESS = np.diag([0.3, 0.3, 0.01, 0.3, 0.3, 0.01, 3.0, 3.0])
UNCHANGED = np.array([1.0, 0, 0, 0, 1, 0, 0, 0])
BLOCK = [complex(column, row) for row in range(SIDE) for column in range(SIDE)]


@dataclass(frozen=True)
class Lattice:
    # The homography from the picture to the lattice.
    matrix: Numbers

    def places(self, points: Points) -> Points:
        return _project(self.matrix, points)

    def points(self, places: Points) -> Points:
        return _project(np.linalg.inv(self.matrix), places)


@dataclass(frozen=True)
class Fit:
    lattice: Lattice
    # For each place that has cards, the evidence they give that it is part of the grid.
    support: dict[complex, float]
    score: float


def blocks(support: dict[complex, float]) -> dict[complex, float]:
    """The support for each five-by-five block, by its top left place."""
    totals: dict[complex, float] = {}
    for (place, evidence), step in product(support.items(), BLOCK):
        totals[place - step] = totals.get(place - step, 0) + evidence
    return totals


def fit_lattice(centres: Points, trust: Numbers, right: complex) -> Fit | None:
    """The lattice with the best block. `trust` is extra evidence that a centre is a card's."""
    if len(centres) < SIDE:
        return None
    fits = (
        _judge(_grow(centres, trust, *guess), centres, trust) for guess in _guesses(centres, right)
    )
    return max((fit for fit in fits if fit), key=lambda fit: fit.score, default=None)


def _guesses(centres: Points, right: complex) -> Iterator[tuple[complex, complex, complex]]:
    """A card near the middle, with a step to the next column and a step to the next row."""
    across, down = _steps(centres, right), _steps(centres, right * 1j)
    if np.isnan(across).all() or np.isnan(down).all():
        return
    usual_across, usual_down = _middle(across), _middle(down)
    for seed in np.argsort(abs(centres - _middle(centres)))[:SEEDS]:
        guesses = [
            (usual_across, usual_down),
            (across[seed], down[seed]),
            # Among many covered cards, the nearest word is often two places away.
            (usual_across / 2, usual_down),
            (usual_across, usual_down / 2),
            (usual_across / 2, usual_down / 2),
            (usual_across, 1j * usual_across / USUAL_SHAPE),
            (-1j * usual_down * USUAL_SHAPE, usual_down),
        ]
        for column, row in guesses:
            if (row * column.conjugate()).imag > abs(row * column) / 2:
                yield centres[seed], column, row


def _steps(centres: Points, direction: complex) -> Points:
    """From each centre to its nearest neighbour in line with a direction; NaN if it has none."""
    steps = (centres[:, None] - centres) / direction
    steps = np.where(steps.real < 0, -steps, steps)
    # Rows follow the text closely, but perspective leans the columns: favour the straight.
    cost = np.where(abs(steps.imag) < 0.7 * steps.real, steps.real + 3 * abs(steps.imag), np.inf)
    nearest = steps[np.arange(len(centres)), cost.argmin(axis=1)]
    return np.where(np.isfinite(cost.min(axis=1)), nearest * direction, np.nan)


def _middle(points: Points) -> complex:
    known = points[~np.isnan(points)]
    return complex(np.median(known.real), np.median(known.imag))


def _grow(centres: Points, trust: Numbers, seed: complex, column: complex, row: complex) -> Lattice:
    """Spreads out from a guess, refitting at each ring so that perspective is followed."""
    basis = np.array([column, row, seed])
    guess = Lattice(np.linalg.inv(np.array([basis.real, basis.imag, [0, 0, 1]], float)))
    guessed = guess.places(centres)
    correction: Numbers = np.eye(3)
    for reach in (1, 2, 2, 3, 4, 4):
        found = _project(correction, guessed)
        places = found.round()
        within = np.maximum(abs(places.real), abs(places.imag)) <= reach
        weights = within * (1 + trust) / (1 + (abs(found - places) / 0.25) ** 4)
        correction = _homography(guessed, places, weights)
    return Lattice(correction @ guess.matrix)


def _homography(source: Points, target: Points, weights: Numbers) -> Numbers:
    """Weighted least squares, held near the identity so that a few points cannot fold it."""
    x, y, u, v = source.real, source.imag, target.real, target.imag
    one, zero = np.ones_like(x), np.zeros_like(x)
    terms = np.hstack(
        [
            [x, y, one, zero, zero, zero, -u * x, -u * y],
            [zero, zero, zero, x, y, one, -v * x, -v * y],
        ]
    )
    weighted = terms * np.tile(weights, 2)
    solution = np.linalg.solve(
        weighted @ terms.T + STIFFNESS, weighted @ np.hstack([u, v]) + STIFFNESS @ UNCHANGED
    )
    return np.append(solution, 1).reshape(3, 3)


def _judge(lattice: Lattice, centres: Points, trust: Numbers) -> Fit | None:
    origin, beside, below = lattice.points(np.array([0, 1, 1j]))
    row_step = (below - origin) / (beside - origin) / 1j
    if row_step.real <= 0:
        return None
    shape, lean = 1 / abs(row_step), np.angle(row_step)
    oddness = (np.log(shape / USUAL_SHAPE) / SHAPE_SPREAD) ** 2 + (lean / LEAN_SPREAD) ** 2

    found = lattice.places(centres)
    places = found.round()
    miss = np.hypot((found - places).real, (found - places).imag / min(shape, USUAL_SHAPE))
    evidence = IN_PLACE + trust - np.minimum((miss / SLACK) ** 2 / 2, 2 * IN_PLACE)
    support: dict[complex, float] = {}
    for index in np.argsort(-evidence):
        place = complex(places[index])
        if place in support:
            support[place] -= CROWDED
        elif max(abs(place.real), abs(place.imag)) < 2 * SIDE:
            support[place] = float(evidence[index])
    best = max(blocks(support).values(), default=0)
    return Fit(lattice, support, best - float(oddness) / 2)


def _project(matrix: Numbers, points: Points) -> Points:
    x, y, depth = matrix @ [points.real, points.imag, np.ones(len(points))]
    # Whatever lies beyond the horizon lands far away, and not mirrored onto the table.
    return np.asarray((x + 1j * y) / np.maximum(depth, 1e-6), complex)
