"""Rejoins a phrase that was found in pieces, side by side or wrapped."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import permutations

from webapp.photo.lines import CLEAR, Box, Line, Read
from webapp.photo.words import likeness

# In heights of a line. Boxes are drawn loosely, so neighbours may overlap.
MAX_SPACE = 0.5
MAX_LINE_GAP = 0.4
MAX_OVERLAP = 0.6
# A card's title is much smaller than the word beside it.
MAX_SIZE_RATIO = 1.6


def join_phrases(lines: Sequence[Line]) -> list[Line]:
    joined = list(lines)
    # Once each way up, which leaves the lines as they came.
    for follows in (_is_beside, _is_beside, _is_below, _is_below):
        joined = [line.turned() for line in _join(joined, follows)]
    return joined


def _join(lines: Sequence[Line], follows: Callable[[Line, Line], bool]) -> list[Line]:
    after: dict[Line, Line] = {}
    for first, second in permutations([line for line in lines if line.forward.score >= CLEAR], 2):
        is_free = first not in after and second not in after.values()
        if is_free and follows(first, second) and _read_together(first, second):
            after[first] = second
    chains = [[line] for line in lines if line not in after.values()]
    for chain in chains:
        while chain[-1] in after:
            chain.append(after[chain[-1]])
    return [reduce(_joined, chain) for chain in chains]


def _is_beside(first: Line, second: Line) -> bool:
    a, b = first.box, second.box
    offset, height = a.offset(b), min(a.height, b.height)
    space = offset.real - (a.length + b.length) / 2
    return abs(offset.imag) < height / 3 and -MAX_OVERLAP < space / height < MAX_SPACE


def _is_below(first: Line, second: Line) -> bool:
    a, b = first.box, second.box
    offset, height = a.offset(b), min(a.height, b.height)
    gap = offset.imag - (a.height + b.height) / 2
    return (
        abs(offset.real) < height / 2
        and -MAX_OVERLAP < gap / height < MAX_LINE_GAP
        # MONS above SNOW is one word's two copies.
        and likeness(first.backward, second.forward) < 0.7
    )


def _read_together(first: Line, second: Line) -> bool:
    short, tall = sorted((first.box.height, second.box.height))
    forward = first.forward.score + second.forward.score
    return tall < MAX_SIZE_RATIO * short and forward > first.backward.score + second.backward.score


def _joined(first: Line, second: Line) -> Line:
    def both(one: Read, other: Read) -> Read:
        space = "" if one.text.endswith(("-", "/")) else " "
        return Read(f"{one.text}{space}{other.text}", min(one.score, other.score))

    along = first.box.along
    corners = [corner / along for corner in first.box.corners + second.box.corners]
    xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
    centre = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2 * along
    # A line's height stands for the size of its letters, however many rows it has.
    height = max(first.box.height, second.box.height)
    return Line(
        Box(centre, along, max(xs) - min(xs), height),
        both(first.forward, second.forward),
        both(second.backward, first.backward),
        first.ink,
    )
