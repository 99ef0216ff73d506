"""What a place with no word looks like: a cover, bare table, or a card that went unread."""

from statistics import median

import numpy as np
from numpy.typing import NDArray

from webapp.photo.grid import Outline, Place
from webapp.photo.picture import Picture, cut

# A place is judged at this many pixels a side.
PATCH = 32
RIM = np.pad(np.zeros((PATCH - 2, PATCH - 2), bool), 1, constant_values=True)
MIDDLE = np.pad(np.ones((PATCH // 2, PATCH // 2), bool), PATCH // 4)
# All that a card is sure to cover, however it was laid.
INSIDE = np.pad(np.ones((PATCH - 8, PATCH - 8), bool), 4)
# In levels of red, green and blue, out of 255. Neighbouring cards differ by less than this.
SAME_COLOUR = 30
# A place that is cut off could hold anything, so it is likelier to be taken than bare table is.
UNSEEN = 0.6
# In pixels. Where lines of text are lower than this, the reader starts to miss whole words.
SMALLEST_SURE_LINE = 15


def in_view(picture: Picture, outline: Outline) -> bool:
    return bool(_within(picture, np.array(sum(outline) / 4)))


def looks_taken(picture: Picture, outline: Outline) -> float:
    """From 0 to 1. A card or cover differs in colour from the table around it."""
    a, b, c, d = outline
    down, across = np.mgrid[:PATCH, :PATCH] / PATCH
    seen = _within(picture, (a + (b - a) * across) * (1 - down) + (d + (c - d) * across) * down)
    face = MIDDLE if seen[MIDDLE].all() else INSIDE & seen
    # Even a sliver of table beyond the last row shows that the picture was not cut there.
    hidden = UNSEEN * (1 - float(seen.mean()))
    if not (face.any() and seen[RIM].any()):
        return hidden
    patch = cut(picture, outline, PATCH, PATCH)
    difference = patch[face].mean(axis=0) - np.median(patch[RIM & seen], axis=0)
    return max(hidden, min(1, float(np.linalg.norm(difference)) / SAME_COLOUR))


def may_be_unread(picture: Picture, place: Place, places: list[Place]) -> bool:
    """Whether a place with no word could be a card all the same, and not a cover."""
    worded = [other for other in places if other.cards and other is not place]
    # Light and distance vary across a table, so only the neighbours are a fair measure.
    near = sorted(worded, key=lambda other: abs(sum(other.outline) - sum(place.outline)))[:4]
    if median(card.size for other in near for card in other.cards) < SMALLEST_SURE_LINE:
        return True
    colour = _colour(picture, place.outline)
    differences = (np.linalg.norm(colour - _colour(picture, other.outline)) for other in near)
    return any(difference < SAME_COLOUR for difference in differences)


def _within(picture: Picture, points: NDArray[np.complex128]) -> NDArray[np.bool_]:
    height, width = picture.shape[:2]
    x, y = points.real, points.imag
    return np.asarray((x >= 0) & (x < width) & (y >= 0) & (y < height))


def _colour(picture: Picture, outline: Outline) -> NDArray[np.float64]:
    """A median, so that the ink of a word does not count."""
    return np.asarray(np.median(cut(picture, outline, PATCH, PATCH)[MIDDLE], axis=0))
