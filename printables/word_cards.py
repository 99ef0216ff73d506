"""Word cards and picture cards, which face both sides of the table."""

from collections.abc import Mapping, Sequence
from functools import partial

from printables.art import draw_logo, draw_symbol, logo_width
from printables.backs import MARGIN as MARGIN
from printables.backs import backed
from printables.emoji import split_picture
from printables.geometry import Box
from printables.pen import Pen
from printables.sheets import Card
from printables.style import COLOURS, EDGE, INK, MUTED, WHITE, Style

SIZE = (63.0, 42.0)
Size = tuple[float, float]


def word_cards(
    fronts: Sequence[str],
    backs: Sequence[str] | None,
    title: str,
    style: Style,
    size: Size = SIZE,
    glossary: Mapping[str, str] | None = None,
) -> list[Card]:
    """A card for each front. Its back has a second word, or else its meaning from the glossary.

    Where those run out, a back is patterned.
    """
    face = partial(draw_word, size=size, title=title, style=style)
    meaning = partial(_draw_meaning, size=size, title=title, style=style)
    cards = []
    for index, word in enumerate(fronts):
        back = None
        if backs and index < len(backs):
            back = partial(face, word=backs[index])
        elif glossary and glossary.get(word):
            back = partial(meaning, word=word, meaning=glossary[word])
        cards.append(Card(*size, partial(face, word=word), back, (style.tint, style.tint)))
    return cards if backs is None and glossary is None else backed(cards, title, style)


def draw_word(pen: Pen, word: str, size: Size, title: str, style: Style) -> None:
    picture, caption = split_picture(word)
    if picture:
        _draw_picture_card(pen, picture, caption, size, title, style)
        return
    pen.stamp(_draw_folder, size, title, style, 0.44)
    room = _label(size, 0.44).inset(size[1] * 0.016)
    room = Box(room.x + 1, room.y, room.width - 2, room.height)
    block = pen.typesetter.word(word, room.width, room.height, size[1] * 0.235)
    pen.block(block, room)
    with pen.at(*size, turned=True):
        pen.block(block._replace(size=min(block.size, size[1] * 0.175)), room, MUTED)


def _draw_meaning(pen: Pen, word: str, meaning: str, size: Size, title: str, style: Style) -> None:
    pen.stamp(_draw_folder, size, title, style, 0.64)
    label = _label(size, 0.64)
    pen.passage(meaning, label.inset(1.6), size[1] * 0.2, INK, "centre")
    above = label._replace(y=size[1] * 0.76, height=size[1] * 0.24 - label.y)
    pen.text(word, above, size[1] * 0.1, MUTED)


def _label(size: Size, share: float) -> Box:
    """The white label, which reaches this share of the way up the card."""
    width, height = size
    edge = MARGIN + height * 0.04
    return Box(edge, edge, width - 2 * edge, height * share - edge)


def _draw_folder(pen: Pen, size: Size, title: str, style: Style, share: float) -> None:
    """A manila folder: the label, and on its top edge a tab with the title."""
    label, brand = _label(size, share), pen.brand
    pen.box(Box(0, 0, *size).inset(MARGIN), 3, style.tint, EDGE, 0.3)
    height = min(size[1] * 0.105, 6.5)
    badge = logo_width(pen, height * 1.2, label.width * 0.24) if brand.logo else 1.5 * height
    name = pen.typesetter.passage(
        title, label.width - badge - 2 * height, height * 0.86, height * 0.56, bold=True
    )
    tab = Box(label.x, label.top, name.width + height, height)
    outline = (
        f"{tab.x:.2f} {tab.y - 2:.2f} m {tab.x:.2f} {tab.top - 1:.2f} l "
        f"{tab.x:.2f} {tab.top:.2f} {tab.x + 1:.2f} {tab.top:.2f} v "
        f"{tab.right - 0.6:.2f} {tab.top:.2f} l {tab.right + height * 0.6:.2f} {tab.y:.2f} l h"
    )
    pen.path(outline, style.wash(brand.accent), style.wash(brand.accent) or brand.deep, 0.3)
    pen.box(label, 1.2, WHITE, style.wash(brand.accent) or brand.deep, 0.3)
    pen.block(name, tab, brand.on_accent if style is Style.COLOUR else brand.deep)
    corner = Box(label.right - badge - 0.3, label.top + height * 0.18, badge, height * 1.1)
    if brand.logo:
        draw_logo(pen, corner)
    else:
        for role, share_across in (("red", 0.3), ("blue", 0.72)):
            x = corner.x + badge * share_across
            draw_symbol(pen, role, x, tab.centre[1], height / 4, COLOURS[role])


def _draw_picture_card(
    pen: Pen, picture: str, caption: str, size: Size, title: str, style: Style
) -> None:
    pen.stamp(_draw_mount, size, title, style)
    room = _mount(size).inset(size[1] * 0.025)
    line = room._replace(height=size[1] * 0.145 if caption else 0)
    pen.picture(picture, room._replace(y=line.top, height=room.height - line.height * 1.62))
    if caption:
        # A long name takes two lines, and reaches a little way over the picture's margin.
        block = pen.typesetter.word(caption, line.width, max(line.height, 4.8), size[1] * 0.125)
        pen.block(block, line)
        with pen.at(room.x + room.right, room.y + room.top, turned=True):
            far = line._replace(height=line.height * 0.55)
            small = min(block.size, far.height * block.size / block.height)
            pen.block(block._replace(size=small), far, MUTED)


def _mount(size: Size) -> Box:
    """The white ground of a picture, beside the spine that holds the title."""
    inner = Box(0, 0, *size).inset(MARGIN + size[1] * 0.04)
    spine = min(size) * 0.125
    return inner._replace(x=inner.x + spine, width=inner.width - spine)


def _draw_mount(pen: Pen, size: Size, title: str, style: Style) -> None:
    mount, brand = _mount(size), pen.brand
    edge, whole = (
        style.wash(brand.accent) or brand.deep,
        _label(size, 1)._replace(height=mount.height),
    )
    pen.box(Box(0, 0, *size).inset(MARGIN), 3, style.tint, EDGE, 0.3)
    pen.box(whole, 1.2, style.wash(brand.accent), edge, 0.3)
    pen.box(mount, 1.2, WHITE, edge, 0.3)
    spine = mount.x - whole.x
    if brand.logo:
        # Halfway up, it is clear of the name above and below, and of the picture beside it.
        free = (mount.width - mount.height * 0.72) / 2 - 2.4
        width = logo_width(pen, spine, max(free, 1))
        draw_logo(pen, Box(mount.right - width - 1.2, mount.centre[1] - spine / 2, width, spine))
    with pen.rotated(mount.x, mount.y, 90):
        room = Box(1.5, spine * 0.08, mount.height - 3, spine * 0.84)
        colour = brand.on_accent if style is Style.COLOUR else brand.deep
        pen.passage(title, room, spine * 0.48, colour, "centre", bold=True)
