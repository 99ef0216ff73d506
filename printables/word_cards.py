"""Word cards, which show their word to both sides of the table."""

from collections.abc import Sequence
from functools import partial

from printables.art import draw_symbol
from printables.geometry import Box
from printables.pen import Pen
from printables.sheets import Card
from printables.style import COLOURS, EDGE, INK, LINE, MUTED, WHITE, Style

SIZE = (63.0, 42.0)
# Cuts and backs that are off by less than this spoil nothing.
MARGIN = 1.8


def word_cards(
    fronts: Sequence[str],
    backs: Sequence[str] | None,
    title: str,
    style: Style,
    size: tuple[float, float] = SIZE,
) -> list[Card]:
    """A card for each front. Where `backs` runs out, a back shows the title alone."""
    face = partial(draw_word, size=size, title=title, style=style)
    cards = [Card(*size, partial(face, word=word)) for word in fronts]
    if backs is None:
        return cards
    faces = [partial(face, word=word) for word in backs]
    faces += [partial(_draw_back, size=size, title=title, style=style)] * (len(cards) - len(backs))
    return [card._replace(back=back) for card, back in zip(cards, faces, strict=True)]


def draw_word(pen: Pen, word: str, size: tuple[float, float], title: str, style: Style) -> None:
    pen.stamp(_draw_blank, size, title, style)
    room = _label(size).inset(size[1] * 0.022)
    room = Box(room.x + 0.8, room.y, room.width - 1.6, room.height)
    block = pen.typesetter.word(word, room.width, room.height, size[1] * 0.19)
    pen.block(block, room)
    with pen.at(*size, turned=True):
        pen.block(block._replace(size=min(block.size, size[1] * 0.15)), room, MUTED)


def _label(size: tuple[float, float]) -> Box:
    width, height = size
    edge = MARGIN + height * 0.04
    return Box(edge, edge, width - 2 * edge, height * 0.45 - edge)


def _draw_blank(pen: Pen, size: tuple[float, float], title: str, style: Style) -> None:
    width, height = size
    label, small = _label(size), min(height * 0.052, 3)
    pen.box(Box(0, 0, *size).inset(MARGIN), 3, style.tint, EDGE, 0.3)
    pen.box(label, 1.8, WHITE, LINE)
    name = pen.typesetter.label(title, label.width * 0.7, small, bold=False)
    pen.block(name, Box(0, 0, *size), MUTED)
    reach, middle = name.lines[0].width * name.size / 2 + 1.5, height / 2
    rules = [(label.x + 3.5, width / 2 - reach), (width / 2 + reach, label.right - 3.5)]
    pen.lines([(start, middle, end, middle) for start, end in rules], LINE, 0.25)
    for role, x in (("red", label.x + 1.5), ("blue", label.right - 1.5)):
        draw_symbol(pen, role, x, middle, small / 2, COLOURS[role])


def _draw_back(pen: Pen, size: tuple[float, float], title: str, style: Style) -> None:
    width, height = size
    pen.box(Box(0, 0, *size).inset(MARGIN), 3, style.tint, EDGE, 0.3)
    for role, shift in (("red", -0.1), ("blue", 0.1)):
        draw_symbol(pen, role, width / 2 + shift * height, height * 0.6, height / 13, COLOURS[role])
    pen.text(title, Box(5, height * 0.28, width - 10, height * 0.15), height / 12, INK)
