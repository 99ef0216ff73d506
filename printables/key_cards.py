"""Key cards: the grid, who starts, which way is up, the code and its QR code."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from printables.art import (
    draw_coordinates,
    draw_logo,
    draw_stamp,
    draw_surface,
    draw_symbol,
    logo_width,
)
from printables.game import KeyFace as KeyFace
from printables.geometry import Box
from printables.language import N_, _
from printables.pen import Pen
from printables.qr import draw_qr, qr_side
from printables.sheets import Card
from printables.style import COLOURS, CREAM, MUTED, WHITE, Style

COLUMNS = 5
# The card is designed at this width, and scaled to any other.
WIDTH = 63
# In a grid of five columns. Fewer columns share the same width.
CELL = 9.3
QR_SIDE = 24.6
BORDER = 3.6
ABOVE_GRID = 9.3
STARTS = {"red": N_("Red starts"), "blue": N_("Blue starts")}
SIDES = N_("Side A"), N_("Side B")
SIDES_DIFFER = N_("Sides A and B are meant to differ")


@dataclass(frozen=True)
class Design:
    """What all the cards of a deck share."""

    title: str
    style: Style
    rows: int
    qr_side: float
    columns: int = COLUMNS

    @cached_property
    def cell(self) -> float:
        return CELL * COLUMNS / self.columns

    @cached_property
    def card(self) -> Box:
        # A long address needs a larger QR code, and the card grows around it.
        height = BORDER + self.qr_side + self.rows * self.cell + ABOVE_GRID
        return Box(0, 0, WIDTH + self.qr_side - QR_SIDE, height)

    @cached_property
    def grid(self) -> Box:
        width, height = self.columns * self.cell, self.rows * self.cell
        return Box((self.card.width - width) / 2, BORDER + self.qr_side, width, height)

    @cached_property
    def qr(self) -> Box:
        return Box(self.card.width - BORDER - 2.2 - self.qr_side, BORDER, *[self.qr_side] * 2)

    def caption(self, rise: float) -> Box:
        """A line left of the QR code, this far above its middle."""
        return Box(8.6, self.qr.centre[1] + rise - 2, self.qr.x - 9.2, 4)


def key_cards(
    key_at: Callable[[int], KeyFace], count: int, title: str, style: Style, width: float = WIDTH
) -> list[Card]:
    """Cards 1 to `count` of a deck. A key is asked for only when its page is drawn."""
    first, scale = key_at(1), width / WIDTH
    room = max(QR_SIDE, qr_side(first.link) / scale)
    design = Design(title, style, first.rows, room, first.columns)

    def draw(pen: Pen, number: int, side: int) -> None:
        with pen.at(0, 0, scale):
            _draw_key(pen, key_at(number), side, number, design)

    return [
        Card(
            design.card.width * scale,
            design.card.height * scale,
            partial(draw, number=number, side=0),
            None if first.starts else partial(draw, number=number, side=1),
            (style.tint, style.tint),
        )
        for number in range(1, count + 1)
    ]


def key_heading(key: KeyFace, side: int) -> str:
    return _(STARTS[key.starts] if key.starts else SIDES[side])


def draw_frame(pen: Pen, card: Box, role: str, style: Style, y: float | None = None) -> None:
    """The outline in the starting team's colour, with the up mark.

    The team's symbol is on each flank at the height `y`, which should be between two rows' numbers.
    """
    colour, frame = COLOURS[role], card.inset(2.6)
    y = card.centre[1] if y is None else y
    pen.box(frame, 3.4, style.wash(CREAM), colour, 1.4 if style is Style.COLOUR else 0.6)
    for x in (frame.x + 0.9, frame.right - 0.9):
        pen.box(Box(x - 2.3, y - 2.3, 4.6, 4.6), 2.3, style.wash(colour) or WHITE)
        draw_symbol(pen, role, x, y, 1.55, style.inks(role).mark)
    top = pen.typesetter.label(_("TOP"), 20, 2.5, capitals=True)
    tab, mark = Box(-top.width / 2 - 4, -2, top.width + 8, 3.8), style.inks(role).mark
    with pen.at(frame.centre[0], frame.top - 0.6):
        pen.box(tab, 1.2, style.wash(colour) or WHITE, colour, 0.4)
        with pen.at(tab.x + 2.6, -0.1):
            pen.path("0 -1 m 0 1 l -.9 .1 m 0 1 l .9 .1 l", stroke=mark, weight=0.4)
        pen.block(top, tab._replace(x=tab.x + 1.5, y=-2.3), mark)


def draw_heading(pen: Pen, role: str, heading: str, box: Box, size: float) -> None:
    """Who starts, as a rubber stamp across the middle of the box."""
    height = size * 1.85
    draw_stamp(
        pen, heading, box._replace(y=box.centre[1] - height / 2, height=height), COLOURS[role]
    )


def draw_signature(pen: Pen, title: str, box: Box, size: float) -> None:
    """The edition's title, beside its logo if it has one."""
    if not pen.brand.logo:
        pen.passage(title, box, size, MUTED, "centre")
        return
    width = logo_width(pen, box.height, box.width * 0.36)
    name = pen.typesetter.passage(title, box.width - width - 1, box.height, size)
    x = box.centre[0] - (width + 1 + name.width) / 2
    draw_logo(pen, box._replace(x=x, width=width))
    pen.block(name, box._replace(x=x + width + 1, width=name.width), MUTED, "left")


def _draw_key(pen: Pen, key: KeyFace, side: int, number: int, design: Design) -> None:
    pen.stamp(_draw_blank, design, key.starts or "agent", key_heading(key, side))
    grid, cell = design.grid, design.cell
    for index, role in enumerate(key.sides[side]):
        row, column = divmod(index, design.columns)
        x, y = grid.x + column * cell, grid.top - (row + 1) * cell
        pen.stamp_at(x, y, _draw_cell, role, cell, design.style)
    pen.text(key.code, design.caption(0.7), 3.8)
    pen.text(_("Key {number}", number=number), design.caption(-2.8), 2.3, MUTED, bold=False)
    draw_qr(pen, key.link, design.qr, design.style.wash(CREAM))


def _draw_blank(pen: Pen, design: Design, role: str, heading: str) -> None:
    draw_frame(pen, design.card, role, design.style, design.grid.y + design.cell)
    draw_coordinates(pen, design.grid, design.columns, design.rows, 2.2)
    draw_heading(pen, role, heading, design.caption(7.6), 3.2)
    draw_signature(pen, design.title, design.caption(-8)._replace(height=5.4), 2.5)
    if role == "agent":
        note = pen.typesetter.label(_(SIDES_DIFFER), design.card.width - 16, 2.1)
        tab = Box((design.card.width - note.width) / 2 - 2, 0.9, note.width + 4, 2.7)
        pen.box(tab, 1, design.style.wash(COLOURS[role]) or WHITE)
        pen.block(note, tab, design.style.inks(role).mark)


def _draw_cell(pen: Pen, role: str, cell: float, style: Style) -> None:
    draw_surface(pen, role, Box(0, 0, cell, cell).inset(0.4), 1.2, style)
    draw_symbol(pen, role, cell / 2, cell / 2, cell * 0.3, style.inks(role).mark)
