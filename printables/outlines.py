"""Building outlines, written as PDF path operators."""

from collections.abc import Iterator
from itertools import pairwise

Point = tuple[float, float]
# How far a Bézier curve's handles reach, in radii, to draw a quarter circle.
ARC = 0.5523


def oval(x: float, y: float, across: float, up: float | None = None) -> str:
    """A circle around (x, y), or with two radii an ellipse."""
    wide, tall = across, up or across
    quarters = [
        [(1, ARC), (ARC, 1), (0, 1)],
        [(-ARC, 1), (-1, ARC), (-1, 0)],
        [(-1, -ARC), (-ARC, -1), (0, -1)],
        [(ARC, -1), (1, -ARC), (1, 0)],
    ]
    curves = (_step([(x + a * wide, y + b * tall) for a, b in each], "c") for each in quarters)
    return " ".join([_step([(x + wide, y)], "m"), *curves, "h"])


def polygon(*points: Point) -> str:
    first, *rest = points
    return " ".join([_step([first], "m"), *(_step([point], "l") for point in rest), "h"])


def pair(outline: str) -> str:
    """The outline, and its mirror image about x = 0."""
    mirrored = (_step(_mirrored(points), operator) for points, operator in _steps(outline))
    return " ".join([outline, *mirrored])


def symmetric(half: str) -> str:
    """One closed outline, from a right half that starts and ends on x = 0."""
    back = [
        _step(_mirrored([*points[-2::-1], before[-1]]), operator)
        for (before, _), (points, operator) in pairwise(_steps(half))
    ]
    return " ".join([half, *back[::-1], "h"])


def _steps(outline: str) -> Iterator[tuple[list[Point], str]]:
    numbers: list[float] = []
    for word in outline.split():
        if word.isalpha():
            yield list(zip(numbers[::2], numbers[1::2], strict=True)), word
            numbers = []
        else:
            numbers.append(float(word))


def _step(points: list[Point], operator: str) -> str:
    return " ".join([*(f"{round(x, 2):g} {round(y, 2):g}" for x, y in points), operator])


def _mirrored(points: list[Point]) -> list[Point]:
    return [(-x, y) for x, y in points]
