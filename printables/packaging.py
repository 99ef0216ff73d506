"""A tuck box made to measure, and a stand for the key."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, cos, pi, sin
from typing import NamedTuple

from printables.art import draw_label, draw_logo, draw_stamp, draw_symbol
from printables.backs import TILE, draw_pattern
from printables.covers import draw_photo
from printables.document import Page
from printables.errors import PrintError
from printables.game import CLASSIC, Game
from printables.geometry import Box
from printables.key_cards import WIDTH
from printables.language import N_, _, n_
from printables.outlines import Point, polygon
from printables.pen import Pen
from printables.sheets import SLACK, Card, Setup, impose
from printables.style import COLOURS, CREAM, EDGE, INK, MUTED, WHITE, Style, mix

# In millimetres. Card of 300 g/m² is about this thick, and lighter card fits more loosely.
THICKNESS = 0.35
# The room to spare in each direction, so that the cards slide out.
EASE = 2.0
# A shallower box is too fiddly to fold.
MIN_DEPTH = 10
GLUE_TAB, TUCK = 10, 14
# The front's top edge is cut away this wide and this deep, for a thumb to lift the lid.
NOTCH = (18, 5)
# Room under a piece for saying how to make it.
INSTRUCTIONS = 16
# The stand, for a key of the usual width: each wing, and where and how deep its slit is.
WING, SLIT_FROM_FOLD, SLIT_DEPTH = (48, 26), 31, 17


class Stack(NamedTuple):
    width: float
    height: float
    depth: float


def stack_of(cards: Sequence[Card], setup: Setup) -> Stack:
    """The room that the cards take, with small ones laid side by side on the large."""
    layers: Counter[tuple[float, float]] = Counter()
    for card in cards:
        short, long = sorted((card.width / card.panels, card.height))
        is_folded = card.back is not None and not setup.sides.duplex
        layers[short, long] += card.panels * (2 if is_folded else 1)
    width, height = (max(sides) for sides in zip(*layers, strict=True))

    def per_layer(short: float, long: float) -> float:
        # At most two piles: more would slide into each other.
        upright, across = (height + SLACK) // long, (height + SLACK) // short
        return min(2, across if long <= width + SLACK else upright)

    depth = THICKNESS * sum(ceil(count / per_layer(*size)) for size, count in layers.items())
    return Stack(width, height, depth)


def packaging(
    cards: Sequence[Card], keys: Sequence[Card], title: str, setup: Setup, game: Game = CLASSIC
) -> list[Page]:
    """The tuck box for these cards and keys, and the key's stand."""
    stand = key_stand(keys[0].width if keys else WIDTH, title, setup)
    stack = stack_of([*cards, *keys], setup)
    # The stand lies on top, folded in two.
    depth = max(MIN_DEPTH, stack.depth + 2 * THICKNESS + EASE)
    box = tuck_box(Stack(stack.width + EASE, stack.height + EASE, depth), title, setup, game)
    return impose([box, stand], setup, _("Tuck box and key stand"))


def tuck_box(inside: Stack, title: str, setup: Setup, game: Game = CLASSIC) -> Card:
    """The box opened flat, turned on its side if it only fits the paper that way."""
    net, area, bleed = Net(*inside), setup.area, setup.bleed
    width, height = net.width + 2 * bleed, net.height + 2 * bleed
    is_turned = width > area.width or height + INSTRUCTIONS > area.height
    if is_turned:
        width, height = height, width
    if width > area.width or height + INSTRUCTIONS > area.height:
        raise PrintError(
            N_("A tuck box for these cards does not fit on the paper. Choose A3, or fewer cards.")
        )
    advice = _(
        "Cut around the box, score the dashed lines and fold them back. Glue the tab inside the "
        "far side. Small cards go in as two piles, side by side."
    )

    def draw(pen: Pen) -> None:
        pen.passage(advice, Box(0, 4, width, INSTRUCTIONS - 6), 3.2, MUTED, "centre")
        x, degrees = (width - bleed, 90) if is_turned else (bleed, 0)
        with pen.rotated(x, INSTRUCTIONS + bleed, degrees):
            _draw_box(pen, net, title, setup, game)

    return Card(width, height + INSTRUCTIONS, draw, is_shaped=True)


class Net:
    """From the left: the glue tab, the back, a side, the front and the other side."""

    def __init__(self, width: float, height: float, depth: float) -> None:
        base = depth + TUCK
        self.back = Box(GLUE_TAB, base, width, height)
        self.front = self.back._replace(x=self.back.right + depth)
        self.sides = [Box(face.right, base, depth, height) for face in (self.back, self.front)]
        # Both ends hinge on the back, so the front shows no cut edge.
        self.ends = [Box(GLUE_TAB, y, width, depth) for y in (self.back.top, TUCK)]
        self.width, self.height = self.sides[1].right, height + 2 * base
        self._flap = min(depth + 4, width / 2, base)

    def outline(self) -> str:
        """Round the top from left to right, and back along its mirror image."""
        back, lid, top = self.back, self.ends[0], self.back.top
        upper: list[Point] = [(0, top - 4), (back.x, top), (back.x, lid.top)]
        tip = lid.top + TUCK
        upper += [(back.x + 0.6, tip - 5), (back.x + 5, tip), (back.right - 5, tip)]
        upper += [(back.right - 0.6, tip - 5), (back.right, lid.top), (back.right, top)]
        first, second = (self._dust_flap(side) for side in self.sides)
        lower = [(x, self.height - y) for x, y in reversed([*upper, *first, *second])]
        (width, depth), middle = NOTCH, self.front.centre[0]
        turns = (pi * step / 24 for step in range(25))
        notch = [(middle - width / 2 * cos(turn), top - depth * sin(turn)) for turn in turns]
        return polygon(*upper, *first, *notch, *second, *lower)

    def _dust_flap(self, side: Box) -> list[Point]:
        top, tip = side.top, side.top + self._flap
        return [(side.x, top), (side.x + 2, tip), (side.right - 2, tip), (side.right, top)]

    def folds(self) -> list[tuple[float, float, float, float]]:
        back = self.back
        upright = [back.x, back.right, self.front.x, self.front.right]
        hinged = [back, *self.sides]
        return [
            *((x, back.y, x, back.top) for x in upright),
            *((panel.x, y, panel.right, y) for panel in hinged for y in (back.y, back.top)),
            *((back.x, y, back.right, y) for y in (self.ends[0].top, self.ends[1].y)),
        ]


def _inks(pen: Pen, style: Style) -> tuple[str, str, str]:
    """The ground, the lettering on it, and the lines to fold along."""
    brand = pen.brand
    if style is Style.COLOUR:
        return brand.accent, brand.on_accent, mix(brand.accent, brand.on_accent, 0.55)
    return "", brand.deep, EDGE


def _draw_blank(pen: Pen, outline: str, setup: Setup) -> None:
    ground, _lettering, fold = _inks(pen, setup.style)
    # A stroke twice as wide as the bleed carries the colour that far past the cut.
    pen.path(outline, ground, ground if setup.bleed else "", 2 * setup.bleed)
    pen.path(outline, stroke=fold if ground and setup.bleed else INK, weight=0.2)


def _draw_box(pen: Pen, net: Net, title: str, setup: Setup, game: Game) -> None:
    style = setup.style
    _ground, lettering, fold = _inks(pen, style)
    _draw_blank(pen, net.outline(), setup)
    for face, draw in ((net.front, _draw_front), (net.back, _draw_back)):
        field = face.inset(2.6)
        field = field._replace(height=field.height - NOTCH[1] + 1) if face is net.front else field
        draw_pattern(pen, field, style)
        pen.box(field, 0, stroke=fold, weight=0.3)
        # The faces are designed 60 by 76, and centred on a box of any shape.
        with pen.at(*field.centre, min(field.width / 60, field.height / 76)):
            draw(pen, title, style, game)
    for panel, degrees in zip([*net.sides, *net.ends], (90, -90, 180, 0), strict=True):
        length, depth = (panel.height, panel.width) if degrees % 180 else panel[2:]
        with pen.rotated(*panel.centre, degrees):
            strip = Box(-length / 2, -depth / 2, length, depth).inset(2)
            name = strip._replace(x=strip.x + 7, width=strip.width - 14)
            pen.passage(title, name, min(5.8, depth * 0.42), lettering, "centre", bold=True)
            for role, x in (("red", strip.x + 3), ("blue", strip.right - 3)):
                draw_symbol(pen, role, x, 0, 1.9, lettering)
    with pen.rotated(GLUE_TAB / 2, net.back.centre[1], 90):
        tab = Box(6 - net.back.height / 2, 1.2 - GLUE_TAB / 2, net.back.height - 12, GLUE_TAB - 2.4)
        pen.box(tab, 1, WHITE)
        pen.text(_("Glue here"), tab, 3, MUTED, capitals=True)
    pen.lines(net.folds(), fold, 0.2, dashed=True)


def _draw_front(pen: Pen, title: str, style: Style, game: Game) -> None:
    first, second = ("agent", "agent") if game.is_duet else ("red", "blue")
    villain = "assassin" if game.assassins else "civilian"
    draw_photo(pen, villain, 0, Box(-11, 9, 22, 26.4), style)
    draw_photo(pen, first, 0, Box(-27, 1, 21, 25.2), style, 9)
    draw_photo(pen, second, 2 + game.is_duet, Box(6, 1, 21, 25.2), style, -9)
    draw_label(pen, title, Box(-26, -35, 52, 38), style)


def _draw_back(pen: Pen, title: str, style: Style, game: Game) -> None:
    sheet = Box(-25, -34, 50, 68)
    pen.box(sheet, 1.4, style.wash(CREAM) or WHITE, EDGE, 0.2)
    room = sheet.inset(4)
    draw_stamp(pen, _("Top secret"), room.band(1, 10), COLOURS["red"], 5)
    blurb = _(
        "Secret agents hide behind the cards on the table. One word is the only clue. Can you "
        "find them in time?"
    )
    pen.passage(blurb, room.band(14, 20), 3.5, INK, "centre")
    players = n_(
        "For {count} player or more", "For {count} players or more", 2 if game.is_duet else 4
    )
    pen.passage(players, room.band(35, 5), 3.2, pen.brand.deep, "centre", True, True)
    draw_logo(pen, room.band(42, 11), pen.brand.deep)
    credit = _("Made with Spymaster, an unofficial companion for Codenames.")
    pen.passage(credit, room._replace(height=5.4), 2, MUTED, "centre")


def key_stand(key_width: float, title: str, setup: Setup) -> Card:
    """A strip that stands folded in a V, with a slit in each wing for the key. It needs no glue."""
    scale, bleed = key_width / WIDTH, setup.bleed
    width, height = 2 * WING[0] * scale + 2 * bleed, WING[1] * scale + 2 * bleed
    advice = _("Cut out the stand and its two slits. Fold it into a V, and slot the key in.")

    def draw(pen: Pen) -> None:
        pen.passage(advice, Box(0, 4, width, INSTRUCTIONS - 6), 3.2, MUTED, "centre")
        with pen.at(width / 2, INSTRUCTIONS + bleed, scale):
            _draw_stand(pen, title, setup)

    return Card(width, height + INSTRUCTIONS, draw, is_shaped=True)


def _draw_stand(pen: Pen, title: str, setup: Setup) -> None:
    (wing, tall), slit = WING, SLIT_FROM_FOLD
    _ground, lettering, fold = _inks(pen, setup.style)
    half = [(slit + 4, tall), (wing, tall * 0.45), (wing, 0)]
    _draw_blank(pen, polygon(*half, *((-x, y) for x, y in reversed(half))), setup)
    band = Box(2 - wing, 1.6, 2 * wing - 4, TILE)
    draw_pattern(pen, band, setup.style)
    pen.box(band, 0, stroke=fold, weight=0.3)
    badge = Box(4 - slit, 9.6, slit - 8, tall - 12.2)
    pen.box(badge, 1, setup.style.wash(CREAM))
    draw_logo(pen, badge.inset(1.4), pen.brand.deep)
    pen.passage(title, badge._replace(x=4), 4.6, lettering, "centre", bold=True)
    for x in (-slit, slit):
        pen.box(Box(x - 0.3, tall - SLIT_DEPTH, 0.6, SLIT_DEPTH), 0, WHITE, INK, 0.15)
    pen.lines([(0, 0, 0, tall)], fold, 0.2, dashed=True)
