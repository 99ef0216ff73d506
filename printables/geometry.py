"""Paper and rectangles. Lengths are in millimetres, and y grows upwards as in PDF."""

from typing import NamedTuple

# Common printer drivers leave this much blank at a sheet's two ends, and at its two sides.
UNPRINTED_END, UNPRINTED_SIDE = 12.7, 6.35
# The room beyond the pieces for cut marks and a line of notes.
NOTES = 6.4
# The pieces are sized to fill this height: six word cards, or three keys.
PIECES_HEIGHT = 252


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def band(self, drop: float, height: float) -> "Box":
        """A strip across this box, starting this far below its top."""
        return Box(self.x, self.top - drop - height, self.width, height)

    def cell(self, index: int, columns: int, rows: int) -> "Box":
        """One cell of an even grid over this box, counting row by row from the top left."""
        row, column = divmod(index, columns)
        width, height = self.width / columns, self.height / rows
        return Box(self.x + column * width, self.top - (row + 1) * height, width, height)


class Paper(NamedTuple):
    width: float
    height: float

    @property
    def landscape(self) -> "Paper":
        return Paper(self.height, self.width)

    @property
    def notes_at_ends(self) -> bool:
        """Letter is too short for notes above and below the pieces, so they go beside them."""
        return self.height - 2 * (UNPRINTED_END + NOTES) >= PIECES_HEIGHT

    @property
    def area(self) -> Box:
        """Where pieces may lie. The margins hold cut marks, a caption and the ruler."""
        x, y = (
            (9.5, UNPRINTED_END + NOTES) if self.notes_at_ends else (UNPRINTED_SIDE + NOTES, 13.5)
        )
        return Box(x, y, self.width - 2 * x, self.height - 2 * y)


PAPERS = {"a4": Paper(210, 297), "letter": Paper(215.9, 279.4), "a3": Paper(297, 420)}
