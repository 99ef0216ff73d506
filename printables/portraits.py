"""The cast: agents, civilians and the assassin, no two alike, and how a portrait is painted."""

from typing import NamedTuple

from printables import wardrobe as wear
from printables.geometry import Box
from printables.outlines import oval
from printables.pen import Pen, rectangle
from printables.style import COLOURS, CREAM, INK, MUTED, WHITE, Style, mix
from printables.wardrobe import Part, Tone

FRAME = Box(-50, 0, 100, 120)
FAIR, TAN, OLIVE, BROWN, DARK = "#f5d9bd", "#e8bd92", "#d3a170", "#b07a4e", "#8a5a3a"
RAVEN, CHESTNUT, GINGER, BLOND, GREY = "#2e2724", "#63402a", "#b85c2a", "#e3bb62", "#d5d1c8"
# Civilians wear no team's colour.
OCHRE = "#c08f32"


class Person(NamedTuple):
    skin: str
    hair: str
    # From the back to the front.
    parts: tuple[Part, ...]


def _person(skin: str, hair: str, clothes: Part, *features: Part) -> Person:
    return Person(skin, hair, (clothes, wear.HEAD, *features))


# Red takes the first nine and Blue the last nine.
AGENTS = (
    _person(TAN, RAVEN, wear.TRENCH, wear.SIDEBURNS, wear.SHADES, wear.SMIRK, wear.FEDORA),
    _person(FAIR, RAVEN, wear.ROLL_NECK, wear.LASHES, wear.LIPS, wear.BOB, wear.BERET),
    _person(DARK, RAVEN, wear.TUXEDO, wear.STARE, wear.GOATEE),
    _person(FAIR, BLOND, wear.FURS, wear.CAT_EYES, wear.LIPS, wear.WAVES),
    _person(TAN, GREY, wear.SUIT, wear.SIDEBURNS, wear.MONOCLE, wear.MOUSTACHE, wear.BOWLER),
    _person(BROWN, RAVEN, wear.SUIT, wear.LASHES, wear.SMIRK, wear.CURLS, wear.HEADSET),
    _person(FAIR, GINGER, wear.SCARF, wear.EYEPATCH, wear.BEARD, wear.FLAT_CAP),
    _person(OLIVE, RAVEN, wear.ROLL_NECK, wear.SHADES, wear.LIPS, wear.HEADSCARF),
    _person(OLIVE, CHESTNUT, wear.TUXEDO, wear.MASK, wear.SMILE, wear.SLICK),
    _person(BROWN, RAVEN, wear.TRENCH, wear.STARE, wear.LIPS, wear.BOB, wear.FEDORA),
    _person(FAIR, BLOND, wear.SUIT, wear.SHADES, wear.FROWN, wear.SLICK),
    _person(TAN, GINGER, wear.PEARLS, wear.LASHES, wear.LIPS, wear.WAVES, wear.WIDE_HAT),
    _person(DARK, GREY, wear.ROLL_NECK, wear.EYES, wear.BEARD, wear.PEAKED_CAP),
    _person(TAN, RAVEN, wear.TRENCH, wear.GLASSES, wear.LIPS, wear.BUN),
    _person(FAIR, CHESTNUT, wear.SCARF, wear.STARE, wear.MOUSTACHE, wear.FUR_HAT),
    _person(DARK, RAVEN, wear.FURS, wear.CAT_EYES, wear.SMILE, wear.CURLS),
    _person(OLIVE, RAVEN, wear.TUXEDO, wear.SIDEBURNS, wear.MONOCLE, wear.GOATEE, wear.TOP_HAT),
    _person(FAIR, CHESTNUT, wear.ROLL_NECK, wear.MASK, wear.SMIRK, wear.PLAITS),
)
CIVILIANS = (
    _person(TAN, RAVEN, wear.WHITES, wear.SIDEBURNS, wear.EYES, wear.MOUSTACHE, wear.TOQUE),
    _person(FAIR, GREY, wear.PEARLS, wear.GLASSES, wear.SMILE, wear.BUN),
    _person(DARK, RAVEN, wear.OVERALLS, wear.LASHES, wear.SMILE, wear.PLAITS, wear.HARD_HAT),
    _person(FAIR, GINGER, wear.CAMERA, wear.SIDEBURNS, wear.EYES, wear.SMILE, wear.SUN_HAT),
    _person(OLIVE, CHESTNUT, wear.SCARF, wear.LASHES, wear.SMILE, wear.WAVES, wear.BEANIE),
    _person(BROWN, GREY, wear.SUIT, wear.FRINGE, wear.GLASSES, wear.BEARD),
    _person(TAN, RAVEN, wear.STRIPES, wear.EYES, wear.SMILE, wear.CURLS),
)
ASSASSIN = Person(FAIR, RAVEN, (wear.HOOD,))


def cast(role: str, number: int) -> Person:
    """Who is on a role's card with this number, counting from 0."""
    if role == "assassin":
        return ASSASSIN
    people = CIVILIANS if role == "civilian" else AGENTS
    return people[(number + len(AGENTS) // 2 * (role == "blue")) % len(people)]


def draw_portrait(pen: Pen, role: str, number: int, box: Box, style: Style) -> None:
    """Fills the box's width, and is cut off below if the box is short."""
    scale = box.width / FRAME.width
    with pen.within(box), pen.at(box.centre[0], box.top - FRAME.height * scale, scale):
        pen.stamp(_draw_backdrop, role, style)
        pen.stamp(draw_figure, role, number, style)


def draw_figure(pen: Pen, role: str, number: int, style: Style) -> None:
    """Head and shoulders, standing on the origin, with nothing behind them."""
    person = cast(role, number)
    tones = _tones(role, person) if style is Style.COLOUR else {}
    ink = INK if tones else {"civilian": MUTED}.get(role, COLOURS[role])
    behind = [shape for part in person.parts for shape in part.behind]
    for tone, outline in [*behind, *(shape for part in person.parts for shape in part.front)]:
        if tone == "line":
            pen.path(outline, stroke=ink, weight=1.3)
        elif tone == "glint":
            pen.path(outline, stroke=mix(tones["felt"], WHITE, 0.6) if tones else WHITE, weight=1.3)
        elif tone in ("shade", "lips"):
            pen.path(outline, fill=tones.get(tone, ink if tone == "lips" else ""))
        elif tone == "ink":
            pen.path(outline, fill=ink)
        else:
            pen.path(outline, tones.get(tone, WHITE), ink, 1.3)


def _tones(role: str, person: Person) -> dict[Tone, str]:
    colour = {"civilian": OCHRE, "assassin": "#6a625a"}.get(role, COLOURS[role])
    return {
        "skin": person.skin,
        "shade": mix(person.skin, "#5a2c14", 0.2),
        "hair": person.hair,
        "coat": mix(colour, INK, 0.7),
        "felt": mix(colour, "#6b6258", 0.5),
        "trim": mix(colour, WHITE, 0.08),
        "lips": "#b5302c",
        "linen": CREAM,
    }


def _draw_backdrop(pen: Pen, role: str, style: Style) -> None:
    """Agents stand before a height chart, and the assassin before the moon."""
    if style is not Style.COLOUR:
        return
    wall = {"civilian": "#e6e2cf", "assassin": "#57504a"}.get(role) or mix(
        COLOURS[role], CREAM, 0.76
    )
    pen.path(rectangle(FRAME), fill=wall)
    if role in ("civilian", "assassin"):
        pen.path(oval(0, 70, 45), fill=mix(wall, CREAM, 0.8))
    else:
        chart = [(FRAME.x, y, FRAME.right, y) for y in range(12, 120, 12)]
        pen.lines(chart, mix(wall, COLOURS[role], 0.22), 0.8)
