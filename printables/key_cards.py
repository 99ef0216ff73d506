"""Key cards: the grid, who starts, which way is up, the code and its QR code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from printables.art import draw_coordinates, draw_surface, draw_symbol
from printables.geometry import Box
from printables.pen import Pen
from printables.qr import draw_qr, qr_side
from printables.sheets import Card
from printables.style import COLOURS, INK, MUTED, WHITE, Style
from printables.typesetter import Block

COLUMNS = 5
# The card is designed at this width, and scaled to any other.
WIDTH = 63
CELL = 9.3
QR_SIDE = 24.6
BORDER = 3.6
ABOVE_GRID = 9.3


class KeyFace(NamedTuple):
    """What a key card shows. Only Duet has two sides, and no starting team."""

    code: str
    link: str
    starts: str | None
    sides: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Design:
    """What all the cards of a deck share."""

    title: str
    style: Style
    rows: int
    qr_side: float

    @cached_property
    def card(self) -> Box:
        # A long address needs a larger QR code, and the card grows around it.
        height = BORDER + self.qr_side + self.rows * CELL + ABOVE_GRID
        return Box(0, 0, WIDTH + self.qr_side - QR_SIDE, height)

    @cached_property
    def grid(self) -> Box:
        width = COLUMNS * CELL
        return Box((self.card.width - width) / 2, BORDER + self.qr_side, width, self.rows * CELL)

    @cached_property
    def qr(self) -> Box:
        return Box(self.card.width - BORDER - 2.2 - self.qr_side, BORDER, *[self.qr_side] * 2)

    def caption(self, rise: float) -> Box:
        """A line left of the QR code, this far above its middle."""
        return Box(8.6, self.qr.centre[1] + rise - 2, self.qr.x - 8.6, 4)


def key_cards(
    key_at: Callable[[int], KeyFace], count: int, title: str, style: Style, width: float = WIDTH
) -> list[Card]:
    """Cards 1 to `count` of a deck. A key is asked for only when its page is drawn."""
    first, scale = key_at(1), width / WIDTH
    room = max(QR_SIDE, qr_side(first.link) / scale)
    design = Design(title, style, len(first.sides[0]) // COLUMNS, room)

    def draw(pen: Pen, number: int, side: int) -> None:
        with pen.at(0, 0, scale):
            _draw_key(pen, key_at(number), side, number, design)

    return [
        Card(
            design.card.width * scale,
            design.card.height * scale,
            *(partial(draw, number=number, side=side) for side in range(len(first.sides))),
        )
        for number in range(1, count + 1)
    ]


def draw_frame(pen: Pen, card: Box, role: str, style: Style) -> None:
    """The outline in the starting team's colour, with its symbol on each flank and the up mark."""
    colour, frame = COLOURS[role], card.inset(2.6)
    pen.box(frame, 3.4, stroke=colour, weight=1.4 if style is Style.COLOUR else 0.6)
    for x in (frame.x + 0.7, frame.right - 0.7):
        pen.box(Box(x - 2.5, frame.centre[1] - 2.5, 5, 5), 2.5, fill=WHITE)
        draw_symbol(pen, role, x, frame.centre[1], 1.8, colour)
    with pen.at(frame.centre[0], frame.top - 0.6):
        pen.box(Box(-7, -2, 14, 4), 2, fill=WHITE, stroke=colour, weight=0.5)
        pen.path("-3.7 -1 m -3.7 1 l -4.7 0 m -3.7 1 l -2.7 0 l", stroke=INK, weight=0.45)
        pen.text("TOP", Box(-2, -2.1, 7.4, 4), 2.5)


def draw_heading(pen: Pen, role: str, heading: str, box: Box, size: float) -> None:
    draw_symbol(pen, role, box.x + size / 2, box.centre[1], size / 2, COLOURS[role])
    indent = size * 1.35
    beside = Box(box.x + indent, box.y, box.width - indent, box.height)
    pen.text(heading, beside, size, COLOURS[role], "left")


def _draw_key(pen: Pen, key: KeyFace, side: int, number: int, design: Design) -> None:
    heading = f"{key.starts.title()} starts" if key.starts else f"Side {'AB'[side]}"
    pen.stamp(_draw_blank, design, key.starts or "agent", heading)
    grid = design.grid
    for index, role in enumerate(key.sides[side]):
        row, column = divmod(index, COLUMNS)
        x, y = grid.x + column * CELL, grid.top - (row + 1) * CELL
        pen.stamp_at(x, y, _draw_cell, role, design.style)
    # A code shrinks as far as it must: cut short, it would be useless.
    code, room = pen.typesetter.line(key.code), design.caption(1)
    pen.block(Block((code,), min(3.2, room.width / code.width)), room, INK, "left")
    pen.text(f"Key {number:,}", design.caption(-3.2), 2.3, MUTED, "left", bold=False)
    draw_qr(pen, key.link, design.qr)


def _draw_blank(pen: Pen, design: Design, role: str, heading: str) -> None:
    draw_frame(pen, design.card, role, design.style)
    draw_coordinates(pen, design.grid, COLUMNS, design.rows, 2.2)
    draw_heading(pen, role, heading, design.caption(6.4), 3.2)
    pen.text(design.title, design.caption(-6.6), 2.3, MUTED, "left", bold=False)


def _draw_cell(pen: Pen, role: str, style: Style) -> None:
    draw_surface(pen, role, Box(0, 0, CELL, CELL).inset(0.4), 1.5, style)
    draw_symbol(pen, role, CELL / 2, CELL / 2, 2.5, style.inks(role).mark)
