"""Symbols, cells and figures. The symbols are the app's: a role never depends on colour alone."""

from printables.geometry import Box
from printables.pen import Pen
from printables.style import MUTED, Style

# Paths in a square from -1 to 1.
DIAMOND = "0 1 m 1 0 l 0 -1 l -1 0 l h"
TRIANGLE = "0 .85 m .92 -.75 l -.92 -.75 l h"
CROSS = "-.68 -.68 m .68 .68 l -.68 .68 m .68 -.68 l"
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


def draw_coordinates(pen: Pen, grid: Box, columns: int, rows: int, size: float) -> None:
    """Letters above a grid and numbers to its left, as the app shows them."""
    for column in range(columns):
        above = grid.cell(column, columns, rows)._replace(y=grid.top, height=size * 1.15)
        pen.text(chr(ord("A") + column), above, size, MUTED)
    for row in range(rows):
        beside = grid.cell(row * columns, columns, rows)._replace(x=grid.x - size, width=size)
        pen.text(str(row + 1), beside, size, MUTED)
