"""Drawing on a reportlab canvas, in millimetres.

What happens thousands of times in a document is written as PDF operators directly, since
reportlab's formatting of numbers would take most of the time.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Literal

from reportlab.pdfgen.canvas import Canvas

from printables.embedding import GlyphTable
from printables.geometry import Box
from printables.shaping import Line
from printables.style import INK
from printables.typesetter import Block, Typesetter

Align = Literal["left", "centre", "right"]
Drawing = Callable[["Pen"], None]
# No drawing reaches further than this from its origin.
REACH = 320


class Pen:
    def __init__(self, canvas: Canvas, typesetter: Typesetter) -> None:
        self.canvas = canvas
        self.typesetter = typesetter
        self.glyphs = GlyphTable()
        self.write = canvas.addLiteral
        self._stamps: dict[tuple[Hashable, ...], str] = {}
        self._operators: dict[Line, str] = {}

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turned: bool = False) -> Iterator[None]:
        """Draw with the origin moved to (x, y), and if `turned`, upside down."""
        factor = -scale if turned else scale
        self.write(f"q {factor:.6f} 0 0 {factor:.6f} {x:.2f} {y:.2f} cm")
        yield
        self.write("Q")

    def stamp(self, draw: Callable[..., None], *arguments: Hashable) -> None:
        """`draw(pen, *arguments)`, stored in the file once however often it is stamped."""
        key = (draw, *arguments)
        if key not in self._stamps:
            self._stamps[key] = str(len(self._stamps))
            self.canvas.beginForm(self._stamps[key], -REACH, -REACH, REACH, REACH)
            draw(self, *arguments)
            self.canvas.endForm()
        self.canvas.doForm(self._stamps[key])

    def stamp_at(self, x: float, y: float, draw: Callable[..., None], *arguments: Hashable) -> None:
        self.write(f"q 1 0 0 1 {x:.2f} {y:.2f} cm")
        self.stamp(draw, *arguments)
        self.write("Q")

    def box(
        self, box: Box, radius: float, fill: str = "", stroke: str = "", weight: float = 0.25
    ) -> None:
        self._inks(fill, stroke, weight)
        self.canvas.roundRect(*box, radius, fill=bool(fill), stroke=bool(stroke))

    def path(self, operators: str, fill: str = "", stroke: str = "", weight: float = 0.25) -> None:
        """Paint a path given as PDF operators, with round ends and corners."""
        self._inks(fill, stroke, weight)
        self.write(f"1 J 1 j {operators} {'B' if fill and stroke else 'f' if fill else 'S'}")

    def lines(
        self, lines: Sequence[Sequence[float]], stroke: str, weight: float, dashed: bool = False
    ) -> None:
        path = " ".join("{:.2f} {:.2f} m {:.2f} {:.2f} l".format(*line) for line in lines)
        dashes = "[1.5 1.5] 0 d" if dashed else ""
        self.write(f"q {_rgb(stroke)} RG {weight} w {dashes} {path} S Q")

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: str = INK,
        align: Align = "centre",
        bold: bool = True,
    ) -> None:
        """One line, kept within the box's width and centred on its height."""
        self.block(self.typesetter.label(text, box.width, size, bold), box, colour, align)

    def block(self, block: Block, box: Box, colour: str = INK, align: Align = "centre") -> None:
        size, y = block.size, box.centre[1] + block.height / 2
        share = {"left": 0, "centre": 0.5, "right": 1}[align]
        for line in block.lines:
            if line not in self._operators:
                self._operators[line] = self.glyphs.operators(line)
            x = box.x + (box.width - line.width * size) * share - line.left * size
            self.write(
                f"{_rgb(colour)} rg BT {size:.3f} 0 0 {size:.3f} {x:.2f} {y - line.top * size:.2f} "
                f"Tm{self._operators[line]} ET"
            )
            y -= line.height * size

    def _inks(self, fill: str, stroke: str, weight: float) -> None:
        if fill:
            self.write(f"{_rgb(fill)} rg")
        if stroke:
            self.write(f"{_rgb(stroke)} RG {weight:.3f} w")


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(colour[1:]))
