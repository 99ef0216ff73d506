"""The patterned back. It is handed no word, role or key, so it can give none away."""

from collections.abc import Iterable
from functools import partial
from math import ceil

from printables.art import draw_label
from printables.geometry import Box
from printables.outlines import oval, polygon
from printables.pen import Pen, rectangle
from printables.sheets import ACCENT, Card
from printables.style import WHITE, Style, mix

# Cuts and backs that are off by less than this spoil nothing.
MARGIN = 1.8
TILE = 6.0


def backed(cards: Iterable[Card], title: str, style: Style) -> list[Card]:
    """The cards, with the patterned back on each that had none."""

    def with_back(card: Card) -> Card:
        back = partial(_stamp_back, size=card[:2], panels=card.panels, title=title, style=style)
        return card._replace(back=back, grounds=(card.grounds[0], style.wash(ACCENT)))

    return [card if card.back else with_back(card) for card in cards]


def draw_pattern(pen: Pen, box: Box, style: Style) -> None:
    """A trellis of the two teams' symbols, centred on the box."""
    brand = pen.brand
    if style is Style.COLOUR:
        ink = mix(brand.accent, brand.on_accent, 0.24)
    else:
        ink = mix(brand.deep, WHITE, 0.72)
    across, up = (ceil(side / TILE / 2) for side in box[2:])
    with pen.within(box), pen.at(*box.centre):
        for row in range(-up, up + 1):
            pen.stamp_at(0, row * TILE, _draw_pattern_row, across, ink, style)


def _draw_pattern_row(pen: Pen, reach: int, ink: str, style: Style) -> None:
    def diamond(x: float, y: float, radius: float) -> str:
        return polygon((x, y + radius), (x + radius, y), (x, y - radius), (x - radius, y))

    middles, half = [column * TILE for column in range(-reach, reach + 1)], TILE / 2
    pen.path(" ".join(diamond(x, 0, half) for x in middles), stroke=ink, weight=0.14)
    pen.path(" ".join(oval(x, 0, 0.95) for x in middles), stroke=ink, weight=0.34)
    pen.path(" ".join(diamond(x + half, half, 1.2) for x in middles), style.wash(ink), ink, 0.14)


def _stamp_back(pen: Pen, size: tuple[float, float], panels: int, title: str, style: Style) -> None:
    pen.stamp(_draw_back, size, panels, title, style)


def _draw_back(pen: Pen, size: tuple[float, float], panels: int, title: str, style: Style) -> None:
    card, brand = Box(0, 0, *size), pen.brand
    pen.box(card.inset(MARGIN), 3, style.wash(brand.accent))
    rule = mix(brand.accent, brand.on_accent, 0.6) if style is Style.COLOUR else brand.deep
    for index in range(panels):
        field = card.cell(index, panels, 1).inset(MARGIN + 1.8)
        draw_pattern(pen, field, style)
        pen.path(rectangle(field), stroke=rule, weight=0.3)
        height = min(field.height * 0.68, field.width * 0.6)
        width = min(field.width * 0.76, height * 1.6)
        x, y = field.centre
        draw_label(pen, title, Box(x - width / 2, y - height / 2, width, height), style)
