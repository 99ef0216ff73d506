"""Paper and rectangles. Lengths are in millimetres, and y grows upwards as in PDF."""

from typing import NamedTuple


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
    def area(self) -> Box:
        """Where pieces may lie. The margins hold cut marks, a caption and the ruler."""
        return Box(9.5, 13.5, self.width - 19, self.height - 27)


PAPERS = {"a4": Paper(210, 297), "letter": Paper(215.9, 279.4)}
