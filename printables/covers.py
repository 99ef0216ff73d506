"""The cards that cover guessed words."""

from printables.art import PASSER_BY, SPY, draw_surface, draw_symbol
from printables.geometry import Box
from printables.pen import Pen
from printables.sheets import Card
from printables.style import EDGE, Style
from printables.word_cards import MARGIN

AGENTS_PER_TEAM = 8
CIVILIANS = 7
NAMES = {"red": "Red agent", "blue": "Blue agent", "civilian": "Civilian", "assassin": "Assassin"}
# Each figure is a shade of the ground it stands on.
SHADES = {"red": "#7d1b17", "blue": "#0d3568", "civilian": "#b0a68f", "assassin": "#666d7d"}
# The art is designed at this size, and scaled to fit any other.
ART = Box(0, 0, 59, 36)


def covers(size: tuple[float, float], title: str, style: Style, civilians: bool) -> list[Card]:
    """The two-coloured card first, then both teams' agents, the assassin and any civilians."""

    def cover(*roles: str, note: str = "") -> Card:
        front, *back = (
            lambda pen, role=role: pen.stamp(_draw_cover, role, size, title, style, note)
            for role in roles
        )
        return Card(*size, front, *back)

    return [
        cover("red", "blue", note="Starting team"),
        *[cover("red")] * AGENTS_PER_TEAM,
        *[cover("blue")] * AGENTS_PER_TEAM,
        cover("assassin"),
        *[cover("civilian")] * (CIVILIANS if civilians else 0),
    ]


def _draw_cover(
    pen: Pen, role: str, size: tuple[float, float], title: str, style: Style, note: str
) -> None:
    panel, mark = Box(0, 0, *size).inset(MARGIN), style.inks(role).mark
    draw_surface(pen, role, panel, 3, style)
    scale = min(panel.width / ART.width, panel.height / ART.height)
    x, y = panel.centre
    with pen.at(x - ART.width * scale / 2, y - ART.height * scale / 2, scale):
        with pen.at(16.5, 4, scale=0.86):
            figure = PASSER_BY if role == "civilian" else SPY
            if style is Style.COLOUR:
                pen.path(figure, fill=SHADES[role])
            else:
                pen.path(figure, stroke=EDGE if role == "civilian" else mark, weight=0.45)
        draw_symbol(pen, role, 43.5, 23.5, 7.5, mark)
        name = Box(31, 16 if role == "civilian" else 8.4, 25, 5)
        pen.text(note or NAMES[role], name, 3.7, mark)
        pen.text(title, name._replace(y=name.y - 4.4), 2.5, mark, bold=False)
