"""The large key card of an event, which shows the table's words in their colours."""

from collections.abc import Sequence
from typing import NamedTuple

from printables.art import draw_coordinates, draw_surface, draw_symbol
from printables.emoji import split_picture
from printables.game import KeyFace
from printables.geometry import Box
from printables.key_cards import SIDES_DIFFER, draw_frame, draw_heading, draw_signature, key_heading
from printables.language import _
from printables.pen import Pen
from printables.qr import draw_qr
from printables.sheets import Card
from printables.style import CREAM, INK, WHITE, Style

WIDTH, HALF_PAGE = 190, 126
MIN_QR_SIDE = 42
# A larger QR code than this goes under the grid, and the card takes a whole page.
MAX_QR_BESIDE = 64


class Layout(NamedTuple):
    card: Box
    grid: Box
    qr: Box
    notes: Box

    @classmethod
    def around(cls, qr_side: float) -> "Layout":
        side = max(qr_side, MIN_QR_SIDE)
        qr = Box(WIDTH - 6.5 - side, 6, side, side)
        if side <= MAX_QR_BESIDE:
            notes = Box(qr.x + 2.4, qr.top, side - 4.8, 118 - qr.top)
            return cls(Box(0, 0, WIDTH, HALF_PAGE), Box(10, 7, qr.x - 11, 108), qr, notes)
        grid = Box(10, 122, WIDTH - 18, 119)
        return cls(Box(0, 0, WIDTH, 2 * HALF_PAGE), grid, qr, Box(11, 6, qr.x - 13, 108))

    def note(self, drop: float) -> Box:
        return Box(self.notes.x, self.notes.top - drop - 3, self.notes.width, 6)


def worded_key(
    key: KeyFace,
    words: Sequence[str],
    labels: Sequence[str],
    style: Style,
    layout: Layout,
    side: int = 0,
) -> Card:
    """`labels` are the event's title, the table and the round. `words` are as side A sees them."""
    title, table, round_name = labels
    seen = words[::-1] if side else words

    def draw(pen: Pen) -> None:
        role, shape = key.starts or "agent", (key.columns, key.rows)
        pen.stamp(_draw_blank, layout, role, key_heading(key, side), shape, side, title, style)
        pen.text(table, layout.note(4), 7.5, capitals=True)
        pen.text(round_name, layout.note(11.5), 5, bold=False)
        pen.text(key.code, layout.qr._replace(y=layout.qr.top + 0.4, height=4), 4.2)
        draw_qr(pen, key.link, layout.qr, style.wash(CREAM))
        for index, (role, word) in enumerate(zip(key.sides[side], seen, strict=True)):
            x, y, width, height = layout.grid.cell(index, *shape)
            with pen.at(x, y):
                _draw_word(pen, word, role, width, height, style)

    return Card(layout.card.width, layout.card.height, draw, None, (style.tint, ""))


def _draw_blank(
    pen: Pen,
    layout: Layout,
    role: str,
    heading: str,
    shape: tuple[int, int],
    side: int,
    title: str,
    style: Style,
) -> None:
    grid, rows = layout.grid, shape[1]
    draw_frame(pen, layout.card, role, style, grid.y + grid.height * (rows // 2) / rows)
    # The word sheet's letters and numbers are as side A sees them.
    draw_coordinates(pen, grid, *shape, 3, backwards=side == 1)
    draw_heading(pen, role, heading, layout.note(21.5), 4.8)
    warning = _(SIDES_DIFFER) if role == "agent" else _("For spymasters only")
    pen.passage(warning, layout.note(30.5), 3.1, INK, "centre")
    draw_signature(pen, title, layout.notes.band(35, 9), 3.6)


def _draw_word(pen: Pen, word: str, role: str, width: float, height: float, style: Style) -> None:
    picture, caption = split_picture(word)
    room = Box(1.6, 1.6, width - 3.2, height - 8.2)
    # A picture needs a white ground, and takes the symbol's place at the top.
    side = min(width - 9.4, height - (9.4 if caption else 3.6), 16) if picture else 0
    pen.stamp(_draw_cell, role, width, height, side, style)
    if picture:
        pen.picture(picture, _mount(width, height, side).inset(side * 0.08))
        room = room._replace(y=1.2, height=height - side - 3.4)
    if caption:
        block = pen.typesetter.word(
            caption, room.width, room.height, 4 if picture else 5.2, lines=4
        )
        pen.block(block, room, style.inks(role).mark if style is Style.COLOUR else INK)


def _mount(width: float, height: float, side: float) -> Box:
    return Box(min((width - side) / 2, width - side - 7.4), height - side - 1.8, side, side)


def _draw_cell(
    pen: Pen, role: str, width: float, height: float, mount: float, style: Style
) -> None:
    draw_surface(pen, role, Box(0, 0, width, height).inset(0.6), 1.8, style)
    if mount:
        pen.box(_mount(width, height, mount), 1.2, WHITE)
    x = width - 4.2 if mount else width / 2
    draw_symbol(pen, role, x, height - 4.6, 2.3, style.inks(role).mark)
