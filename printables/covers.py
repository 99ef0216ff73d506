"""The cards that cover guessed words, and Duet's turn tokens."""

from functools import partial

from printables.art import PASSER_BY, draw_paper_clip, draw_surface, draw_symbol
from printables.game import CLASSIC, DUET_TURNS, Game
from printables.geometry import Box
from printables.language import N_, _
from printables.outlines import oval
from printables.pen import Pen
from printables.portraits import draw_portrait
from printables.sheets import Card
from printables.style import COLOURS, CREAM, EDGE, INK, MUTED, WHITE, Style, mix
from printables.word_cards import MARGIN

AGENTS_PER_TEAM = CLASSIC.agents - 1
CIVILIANS = CLASSIC.civilians
# Never set in capitals: that is how a photo tells the assassin from the word ASSASSIN.
NAMES = {
    "red": N_("Red agent"),
    "blue": N_("Blue agent"),
    "civilian": N_("Civilian"),
    "assassin": N_("Assassin"),
}
DUET_AGENT = N_("Green agent")
# The rings behind each role's symbol are a shade of its ground.
SHADES = {role: mix(colour, WHITE, 0.13) for role, colour in COLOURS.items()}
SHADES["civilian"] = mix(COLOURS["civilian"], INK, 0.08)
# The art is designed at this size. It is scaled to any other, and then stretched to fill it.
ART = Box(0, 0, 59.4, 38.4)
TOKENS_ACROSS, TOKENS_DOWN = 3, 2


def covers(
    size: tuple[float, float], title: str, style: Style, civilians: bool, game: Game = CLASSIC
) -> list[Card]:
    """The two-coloured card first, then both teams' agents, any assassin and any civilians.

    Duet has its green agents, the assassin and the turn tokens.
    """

    def cover(*roles: str, number: int = 0, name: str = "") -> Card:
        front, *back = (
            lambda pen, role=role: pen.stamp(_draw_cover, role, number, name, size, title, style)
            for role in roles
        )
        grounds = style.inks(roles[0]).fill, style.inks(roles[-1]).fill
        return Card(*size, front, back[0] if back else None, grounds)

    def several(role: str, count: int, name: str = "") -> list[Card]:
        return [cover(role, number=number, name=name) for number in range(count)]

    if game.is_duet:
        agents = several("agent", game.agents, DUET_AGENT)
        return [*agents, cover("assassin"), *_token_cards(size, style)]
    return [
        cover("red", "blue", number=AGENTS_PER_TEAM, name=N_("Starting team")),
        *several("red", game.agents - 1),
        *several("blue", game.agents - 1),
        *several("assassin", game.assassins),
        *several("civilian", game.civilians if civilians else 0),
    ]


def draw_photo(pen: Pen, role: str, number: int, box: Box, style: Style, tilt: float = 0) -> None:
    """A portrait with a white border, as if laid on the card."""
    rim = box.width * 0.045
    paper = box._replace(x=-box.width / 2, y=-box.height / 2)
    with pen.rotated(*box.centre, tilt):
        edge = EDGE if style is Style.LOW_INK or role == "civilian" else ""
        pen.box(paper, rim / 2, style.wash(CREAM) or WHITE, edge, 0.15)
        draw_portrait(pen, role, number, paper.inset(rim), style)


def _draw_cover(
    pen: Pen, role: str, number: int, name: str, size: tuple[float, float], title: str, style: Style
) -> None:
    # A small cover needs its room more than its margin.
    panel = Box(0, 0, *size).inset(min(MARGIN, size[1] / 20))
    scale = min(panel.width / ART.width, panel.height / ART.height)
    art, mark = Box(0, 0, panel.width / scale, panel.height / scale), style.inks(role).mark
    draw_surface(pen, role, panel, 3 * scale, style)
    with pen.at(panel.x, panel.y, scale):
        middle = art.centre[1]
        notes = Box(32.6, middle - 16.6, art.width - 35.2, 33.2)
        x, y = notes.centre[0], notes.top - 8.4
        if style is Style.COLOUR:
            with pen.within(art.inset(1.2)):
                rings = " ".join(oval(x, y, 9 + 2.2 * ring) for ring in range(int(art.width / 3)))
                pen.path(rings, stroke=SHADES[role], weight=0.25)
        draw_photo(
            pen, role, number, Box(3.6, middle - 15.8, 26.6, 31.6), style, number % 3 * 2 - 2
        )
        draw_paper_clip(pen, 7.6, middle + 16.6, 0.9, style)
        if role == "civilian":
            # A civilian has no symbol, so a faint passer-by keeps its place.
            with pen.at(x, y - 6, 0.42):
                pen.path(PASSER_BY, style.wash(mix(COLOURS[role], INK, 0.2)), EDGE, 0.4)
        else:
            draw_symbol(pen, role, x, y, 6.6, mark)
        pen.passage(_(name or NAMES[role]), notes.band(16.4, 8.6), 5.4, mark, "centre", bold=True)
        pen.lines([(x - 4, notes.y + 7.8, x + 4, notes.y + 7.8)], mark, 0.2)
        pen.passage(title, notes.band(26, 7.2), 2.8 / min(1, scale + 0.2), mark, "centre")


def _token_cards(size: tuple[float, float], style: Style) -> list[Card]:
    """Cards to cut up. A token is small, since the word it marks may still be guessed."""
    firsts = range(1, DUET_TURNS + 1, TOKENS_ACROSS * TOKENS_DOWN)
    draw = partial(_draw_tokens, size=size, style=style)
    return [Card(*size, partial(draw, first=first), None, (style.tint, "")) for first in firsts]


def draw_token(pen: Pen, number: int, box: Box, style: Style) -> None:
    """Its arrow is laid towards whoever guessed. A spare has no number."""
    with pen.at(*box.centre, min(box.width, box.height) / 20):
        pen.path(oval(0, 0, 8.6), style.wash(COLOURS["civilian"]), EDGE, 0.4)
        pen.path("0 3 m 0 7 l -2.4 4.8 m 0 7 l 2.4 4.8 l", stroke=MUTED, weight=0.9)
        pen.text(str(number) if number <= DUET_TURNS else "+", Box(-6, -7.2, 12, 9), 8)


def _draw_tokens(pen: Pen, first: int, size: tuple[float, float], style: Style) -> None:
    card = Box(0, 0, *size)
    for index in range(TOKENS_ACROSS * TOKENS_DOWN):
        cell = card.cell(index, TOKENS_ACROSS, TOKENS_DOWN)
        pen.box(cell, 0, stroke=EDGE, weight=0.12)
        draw_token(pen, first + index, cell, style)
