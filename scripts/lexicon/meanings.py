"""Blends the two models, then pulls each word toward the words linked to it."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from scipy import sparse  # type: ignore[import-untyped]

from scripts.lexicon.evidence import Matrix
from scripts.lexicon.links import Link
from webapp.advisor.lexicon import Floats, Lexicon, lengths
from webapp.game.word_forms import fold

DIMENSIONS = 256
MODEL_DIMENSIONS = 384
BLEND_DIMENSIONS = 448
# A model's first directions tell how common a word is, not what it means.
COMMON_DIRECTIONS = 2
WHITENING = 0.15
# Axes are fitted to the commonest words, so that rare ones do not take them over.
FITTED_WORDS = 16_000
# Links to a word that everything links to say little.
HUB_DISCOUNT = 0.35
LABELS_PULL = 0.6


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / lengths(vectors)[:, None]
    return scaled.astype(np.float32)


def principal(vectors: Floats, count: int, whitening: float = 0, skip: int = 0) -> Floats:
    """Unit vectors on the main axes. A zero vector stays zero."""
    vectors = unit(vectors)
    vectors = (vectors - vectors[:FITTED_WORDS].mean(axis=0)) * vectors.any(axis=1, keepdims=True)
    variances, axes = np.linalg.eigh(vectors[:FITTED_WORDS].T @ vectors[:FITTED_WORDS])
    kept = np.argsort(-variances)[skip : skip + count]
    return unit(vectors @ (axes[:, kept] * variances[kept] ** (-whitening / 2)))


def blend(*models: tuple[float, Floats]) -> Floats:
    cleaned = [
        weight * principal(vectors, MODEL_DIMENSIONS, WHITENING, COMMON_DIRECTIONS)
        for weight, vectors in models
    ]
    return principal(np.hstack(cleaned), BLEND_DIMENSIONS)


def graph(links: Iterable[Link], index: Lexicon) -> Matrix:
    find = cache(lambda word: index.find(fold(word)))
    found = ((find(one), find(other), strength) for one, other, strength in links)
    known = [link for link in found if None not in link and link[0] != link[1]]
    starts, ends, strengths = zip(*known, strict=True)
    return sparse.csr_array((strengths, (starts, ends)), (len(index.keys),) * 2, np.float32)


def pull(vectors: Floats, links: Matrix) -> Floats:
    """For each word, the direction of the words that it is linked with, either way round."""
    links = links + links.T
    discount = (links.sum(axis=0) + 3 * links.data.mean()) ** -HUB_DISCOUNT
    return unit(links @ (vectors * discount[:, None]))


def place(vectors: Floats, labelled: Matrix, others: list[tuple[float, Matrix]]) -> Floats:
    pulls = [(LABELS_PULL, labelled), *others]
    return compact(sum((weight * pull(vectors, links) for weight, links in pulls), vectors))


def compact(vectors: Floats) -> Floats:
    """Few dimensions, turned so that each varies alike and so suits the same sixteen levels."""
    turn = np.linalg.qr(np.random.default_rng(0).standard_normal((DIMENSIONS, DIMENSIONS))).Q
    return unit(principal(vectors, DIMENSIONS, WHITENING) @ turn)
