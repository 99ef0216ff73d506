"""Lines of text on a picture. Points and directions are complex numbers, x + yj with y down."""

import cmath
from collections.abc import Sequence
from dataclasses import dataclass, replace

# Scores of reads. A clean word the right way up scores nearly 1; upside down it is seldom sure.
LEGIBLE, CLEAR, SURE, CERTAIN = 0.8, 0.9, 0.95, 0.98


@dataclass(frozen=True)
class Read:
    text: str
    score: float


@dataclass(frozen=True)
class Box:
    centre: complex
    along: complex
    length: float
    height: float

    @property
    def corners(self) -> list[complex]:
        x, y = self.length / 2, self.height / 2
        offsets = complex(-x, -y), complex(x, -y), complex(x, y), complex(-x, y)
        return [self.centre + offset * self.along for offset in offsets]

    def offset(self, other: "Box") -> complex:
        """Where the other box is, for someone reading this one: right + down j."""
        return (other.centre - self.centre) / self.along

    def towards(self, right: complex) -> "Box":
        """The same rectangle, described by the side that runs most nearly to the right."""
        quarters = round(cmath.phase(right / self.along) / (cmath.pi / 2))
        length, height = (self.height, self.length) if quarters % 2 else (self.length, self.height)
        return Box(self.centre, self.along * 1j**quarters, length, height)


@dataclass(frozen=True)
class Line:
    """A box read both ways up, since nothing tells in advance which way it lies."""

    box: Box
    forward: Read
    backward: Read
    # The contrast of the letters with their ground.
    ink: float = 1

    def turned(self) -> "Line":
        return Line(replace(self.box, along=-self.box.along), self.backward, self.forward, self.ink)

    def upright(self) -> "Line":
        return self.turned() if self.backward.score > self.forward.score else self


def rightwards(boxes: Sequence[Box]) -> complex:
    """The direction in which most of the text runs, of the two the one pointing right."""
    # Squaring makes opposite directions equal; the cap keeps a long stray line to one vote.
    votes = (box.along**2 * min(box.length / box.height - 1, 1) for box in boxes)
    return cmath.rect(1, cmath.phase(sum(votes)) / 2)
