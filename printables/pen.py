"""Drawing on a reportlab canvas, in millimetres.

What happens thousands of times in a document is written as PDF operators directly, since
reportlab's formatting of numbers would take most of the time.
"""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from math import cos, radians, sin
from typing import Any, Literal

from reportlab.graphics import renderPDF
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFResourceDictionary, xObjectName
from reportlab.pdfgen.canvas import Canvas

from printables import emoji
from printables.brand import Brand
from printables.embedding import GlyphTable
from printables.geometry import Box
from printables.language import current
from printables.shaping import DESCENT, Line
from printables.style import INK
from printables.typesetter import Block, Typesetter

# The start is the side that the language is read from.
Align = Literal["left", "centre", "right", "start", "end"]
Drawing = Callable[["Pen"], None]
# No drawing reaches further than this from its origin.
REACH = 440


class Pen:
    def __init__(self, canvas: Canvas, typesetter: Typesetter, brand: Brand | None = None) -> None:
        self.canvas = canvas
        self.typesetter = typesetter
        self.brand = brand or Brand()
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

    @contextmanager
    def rotated(self, x: float, y: float, degrees: float) -> Iterator[None]:
        """Draw with the origin moved to (x, y), turned anticlockwise."""
        across, up = cos(radians(degrees)), sin(radians(degrees))
        self.write(f"q {across:.5f} {up:.5f} {-up:.5f} {across:.5f} {x:.2f} {y:.2f} cm")
        yield
        self.write("Q")

    @contextmanager
    def within(self, box: Box) -> Iterator[None]:
        """Leave out whatever is drawn outside the box."""
        self.write(f"q {rectangle(box)} W n")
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
            _complete_resources(self.canvas, self._stamps[key])
        self.canvas.doForm(self._stamps[key])

    def stamp_at(self, x: float, y: float, draw: Callable[..., None], *arguments: Hashable) -> None:
        self.write(f"q 1 0 0 1 {x:.2f} {y:.2f} cm")
        self.stamp(draw, *arguments)
        self.write("Q")

    def box(
        self, box: Box, radius: float, fill: str = "", stroke: str = "", weight: float = 0.25
    ) -> None:
        if fill or stroke:
            self._inks(fill, stroke, weight)
            self.canvas.roundRect(*box, radius, fill=bool(fill), stroke=bool(stroke))

    def path(self, operators: str, fill: str = "", stroke: str = "", weight: float = 0.25) -> None:
        """Paint a path given as PDF operators, with round ends and corners."""
        if fill or stroke:
            self._inks(fill, stroke, weight)
            self.write(f"1 J 1 j {operators} {'B' if fill and stroke else 'f' if fill else 'S'}")

    def lines(
        self, lines: Sequence[Sequence[float]], stroke: str, weight: float, dashed: bool = False
    ) -> None:
        path = " ".join("{:.2f} {:.2f} m {:.2f} {:.2f} l".format(*line) for line in lines)
        dashes = "[1.5 1.5] 0 d" if dashed else ""
        self.write(f"q {_rgb(stroke)} RG 0 J {weight} w {dashes} {path} S Q")

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: str = INK,
        align: Align = "centre",
        bold: bool = True,
        capitals: bool = False,
    ) -> None:
        """One line, kept within the box's width and centred on its height."""
        self.block(self.typesetter.label(text, box.width, size, bold, capitals), box, colour, align)

    def passage(
        self,
        text: str,
        box: Box,
        size: float,
        colour: str = INK,
        align: Align = "start",
        bold: bool = False,
        capitals: bool = False,
    ) -> None:
        """As many lines as it takes, kept within the box and centred on its height."""
        block = self.typesetter.passage(text, box.width, box.height, size, bold, capitals)
        self.block(block, box, colour, align)

    def block(self, block: Block, box: Box, colour: str = INK, align: Align = "centre") -> None:
        size, y = block.size, box.centre[1] + block.height / 2
        if align in ("start", "end"):
            align = "right" if reads_leftwards() == (align == "start") else "left"
        share = {"left": 0, "centre": 0.5, "right": 1}[align]
        for line in block.lines:
            if line not in self._operators:
                self._operators[line] = self.glyphs.operators(line)
            x = box.x + (box.width - line.width * size) * share - line.left * size
            baseline = y - line.top * size
            self.write(
                f"{_rgb(colour)} rg BT {size:.3f} 0 0 {size:.3f} {x:.2f} {baseline:.2f} "
                f"Tm{self._operators[line]} ET"
            )
            for name, start in line.pictures:
                side = 1.08 * size
                self.picture(name, Box(x + start * size, baseline + DESCENT * size, side, side))
            y -= (line.height + block.leading) * size

    def picture(self, name: str, box: Box) -> None:
        """A picture of the emoji set, as large as fits in the middle of the box."""
        side, (x, y) = min(box.width, box.height), box.centre
        with self.at(x - side / 2, y - side / 2, side):
            self.stamp(_draw_picture, name)

    def image(self, png: bytes, box: Box) -> None:
        self.write(f"q {box.width:.2f} 0 0 {box.height:.2f} {box.x:.2f} {box.y:.2f} cm")
        self.stamp(_draw_image, png)
        self.write("Q")

    def _inks(self, fill: str, stroke: str, weight: float) -> None:
        if fill:
            self.write(f"{_rgb(fill)} rg")
        if stroke:
            self.write(f"{_rgb(stroke)} RG {weight:.3f} w")


def rectangle(box: Box) -> str:
    return "{:.2f} {:.2f} {:.2f} {:.2f} re".format(*box)


def reads_leftwards() -> bool:
    return current().direction == "rtl"


def columns(box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
    """A column of this width on the side that the language is read from, and the rest."""
    rest = box.width - width - gap
    first, second = (box.right - width, box.x) if reads_leftwards() else (box.x, box.right - rest)
    return box._replace(x=first, width=width), box._replace(x=second, width=rest)


def _complete_resources(canvas: Any, name: str) -> None:
    """Reportlab leaves opacities and gradients, which some pictures use, out of a form."""
    form = canvas._doc.idToObject[xObjectName(name)]
    if re.search(r"/\w+ (gs|sh)\b", str(form.stream)):
        form.Resources = PDFResourceDictionary(ExtGState=form.ExtGState or {})
        form.Resources.basicFonts()
        form.Resources.setShading(canvas._shadingUsed)


def _draw_picture(pen: Pen, name: str) -> None:
    drawing = emoji.drawing(name)
    with pen.at(0, 0, 1 / drawing.width):
        renderPDF.draw(drawing, pen.canvas, 0, 0)


def _draw_image(pen: Pen, png: bytes) -> None:
    pen.canvas.drawImage(ImageReader(BytesIO(png)), 0, 0, 1, 1, mask="auto")


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(colour[1:]))
