"""Symbols, cells and stationery. The symbols are the app's: no role depends on colour alone."""

from string import ascii_uppercase

from printables.geometry import Box
from printables.pen import Pen
from printables.style import CREAM, INK, MUTED, Style

# Paths in a square from -1 to 1.
DIAMOND = "0 1 m 1 0 l 0 -1 l -1 0 l h"
TRIANGLE = "0 .85 m .92 -.75 l -.92 -.75 l h"
CROSS = "-.68 -.68 m .68 .68 l -.68 .68 m .68 -.68 l"
# A wire clip, about 3 wide and 9 tall, that hangs from the origin.
PAPER_CLIP = (
    "-.7 -2.6 m -.7 -6 l -.7 -7 .7 -7 .7 -6 c .7 0 l .7 1.5 -1.5 1.5 -1.5 0 c "
    "-1.5 -6.4 l -1.5 -8.5 1.5 -8.5 1.5 -6.4 c 1.5 -2 l"
)
# Busts that stand on the origin, about 30 wide and 32 tall.
SPY = (
    # The hat's crown and brim.
    "-7.4 24.4 m -6 30.4 l -5.6 32 -4 32.4 -2.6 31.6 c -1 30.7 1 30.7 2.6 31.6 c "
    "4 32.4 5.6 32 6 30.4 c 7.4 24.4 l h "
    "-13 21 m -10 24.2 10 24.2 13 21 c 8 20 -8 20 -13 21 c h "
    # Dark glasses.
    "-7 18.8 m 7 18.8 l 7 13.6 1.4 13.4 .9 17.4 c -.9 17.4 l -1.4 13.4 -7 13.6 -7 18.8 c h "
    # A turned-up collar and the shoulders.
    "-10.4 14 m -.6 7.6 l -.6 0 l -3 0 l -9.4 6 l -7 8 l h "
    "10.4 14 m .6 7.6 l .6 0 l 3 0 l 9.4 6 l 7 8 l h "
    "-15 0 m -15 3.4 -13.4 5 -10.6 5.6 c -4.6 0 l h 15 0 m 15 3.4 13.4 5 10.6 5.6 c 4.6 0 l h"
)
PASSER_BY = (
    "-13.5 0 m -13.5 8.4 -7 11.6 0 11.6 c 7 11.6 13.5 8.4 13.5 0 c h "
    "-7.4 21.4 m -7.4 25.5 -4.1 28.8 0 28.8 c 4.1 28.8 7.4 25.5 7.4 21.4 c "
    "7.4 17.3 4.1 14 0 14 c -4.1 14 -7.4 17.3 -7.4 21.4 c h"
)


def draw_symbol(pen: Pen, role: str, x: float, y: float, radius: float, colour: str) -> None:
    """A civilian has none."""
    with pen.at(x, y, scale=radius):
        if role == "blue":
            pen.box(Box(-0.72, -0.72, 1.44, 1.44), 0.72, stroke=colour, weight=0.38)
        elif role == "assassin":
            pen.path(CROSS, stroke=colour, weight=0.4)
        elif role != "civilian":
            pen.path(DIAMOND if role == "red" else TRIANGLE, colour, colour, weight=0.12)


def draw_surface(pen: Pen, role: str, box: Box, radius: float, style: Style) -> None:
    """A rounded patch in a role's colour, or in low ink its outline."""
    fill, outline, _ = style.inks(role)
    weight = {"civilian": 0.3, "assassin": 0.9}.get(role, 0.45)
    pen.box(box.inset(weight / 2) if outline else box, radius, fill, outline, weight)


def draw_coordinates(
    pen: Pen, grid: Box, columns: int, rows: int, size: float, backwards: bool = False
) -> None:
    """Letters above a grid and numbers to its left. From across the table they run backwards."""
    step = -1 if backwards else 1
    for column, letter in enumerate(ascii_uppercase[:columns][::step]):
        above = grid.cell(column, columns, rows)._replace(y=grid.top, height=size * 1.15)
        pen.text(letter, above, size, MUTED)
    for row, number in enumerate(range(1, rows + 1)[::step]):
        beside = grid.cell(row * columns, columns, rows)._replace(x=grid.x - size, width=size)
        pen.text(str(number), beside, size, MUTED)


def draw_paper_clip(pen: Pen, x: float, y: float, scale: float, style: Style) -> None:
    with pen.rotated(x, y, 8), pen.at(0, 0, scale):
        pen.path(PAPER_CLIP, stroke=MUTED, weight=0.55 if style is Style.COLOUR else 0.25)
        pen.path(PAPER_CLIP, stroke=style.wash("#e4e1da"), weight=0.28)


def draw_stamp(
    pen: Pen, text: str, box: Box, colour: str, tilt: float = 4, share: float = 0.5
) -> None:
    """A rubber stamp no wider than its text needs, with `share` of the spare room to its left."""
    rim = box.height * 0.2
    block = pen.typesetter.passage(
        text, box.width - 3 * rim, box.height - 1.6 * rim, box.height * 0.54, True, True
    )
    width = block.width + 3 * rim
    frame = Box(-width / 2, -box.height / 2, width, box.height)
    with pen.rotated(box.x + (box.width - width) * share + width / 2, box.centre[1], tilt):
        pen.box(frame, rim * 0.7, stroke=colour, weight=rim * 0.34)
        pen.box(frame.inset(rim * 0.45), rim * 0.35, stroke=colour, weight=rim * 0.12)
        pen.block(block, frame._replace(y=frame.y - block.size * 0.06), colour)


def draw_logo(pen: Pen, box: Box, colour: str = INK) -> None:
    """The edition's logo, as large as fits. With none, our own spy in this colour."""
    (x, y), logo = box.centre, pen.brand.logo
    if logo is None:
        scale = min(box.width / 30, box.height / 32)
        with pen.at(x, y - 16 * scale, scale):
            pen.path(SPY, fill=colour)
        return
    rim = min(box.width, box.height) * 0.1 * logo.is_pale
    scale = min((box.width - 2 * rim) / logo.width, (box.height - 2 * rim) / logo.height)
    width, height = logo.width * scale, logo.height * scale
    place = Box(x - width / 2, y - height / 2, width, height)
    if logo.is_pale:
        pen.box(place.inset(-rim), rim, fill=pen.brand.deep)
    pen.image(logo.data, place)


def logo_width(pen: Pen, height: float, most: float) -> float:
    """The room that the logo takes at this height."""
    logo = pen.brand.logo
    return min(most, height * (logo.width / logo.height if logo else 1))


def draw_label(pen: Pen, title: str, box: Box, style: Style) -> None:
    """A paper label with the logo over the edition's title."""
    unit, deep = min(box.width, box.height) / 24, pen.brand.deep
    pen.box(box, 1.4 * unit, CREAM if style is Style.COLOUR else "#ffffff")
    pen.box(box.inset(unit), 0.7 * unit, stroke=deep, weight=0.25 * unit)
    room = box.inset(2.6 * unit)
    name = pen.typesetter.passage(title, room.width, room.height * 0.42, 4.4 * unit, bold=True)
    draw_logo(pen, room.band(0, room.height - name.height - 1.4 * unit), deep)
    pen.block(name, room._replace(height=name.height), deep)
