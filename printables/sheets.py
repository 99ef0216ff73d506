"""Cards laid out on sheets: cut marks, the ruler, and backs that meet their fronts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from printables.document import Page
from printables.errors import PrintError
from printables.geometry import PAPERS, Box, Paper
from printables.pen import Drawing, Pen
from printables.style import EDGE, INK, LINE, MUTED, Style

SLACK = 0.01
NOTE_SIZE = 2.4


class Sides(StrEnum):
    """How a card gets its back. On single sheets, a card that needs one is folded."""

    SINGLE = "single"
    FOLD = "fold"
    LONG_EDGE = "long-edge"
    SHORT_EDGE = "short-edge"

    @property
    def duplex(self) -> str | None:
        """The printer's setting, in PDF's words."""
        flips = {Sides.LONG_EDGE: "DuplexFlipLongEdge", Sides.SHORT_EDGE: "DuplexFlipShortEdge"}
        return flips.get(self)


@dataclass(frozen=True)
class Setup:
    paper: Paper = PAPERS["a4"]
    style: Style = Style.COLOUR
    sides: Sides = Sides.SINGLE
    # How far to move the backs right and down, as seen with their cards upright.
    offset: tuple[float, float] = (0, 0)


class Card(NamedTuple):
    """Its faces are drawn with the origin at the bottom left corner."""

    width: float
    height: float
    front: Drawing
    back: Drawing | None = None


Placed = list[tuple[Card, Box]]


def impose(cards: Iterable[Card], setup: Setup, caption: str, note: str = "") -> list[Page]:
    """Pages for the cards, in order. In duplex, each front is followed by its back."""
    if not setup.sides.duplex:
        cards = map(_folded, cards)
    sheets = list(_fill_sheets(cards, setup.paper.area))
    pages = []
    for number, placed in enumerate(sheets, 1):
        count = f" · {number:,} of {len(sheets):,}" if len(sheets) > 1 else ""
        front = partial(_draw_fronts, placed=placed, setup=setup, margin=(caption + count, note))
        pages.append(Page(setup.paper, front))
        if setup.sides.duplex:
            pages.append(Page(setup.paper, partial(_draw_backs, placed=placed, setup=setup)))
    return pages


def _folded(card: Card) -> Card:
    """Both faces on one side of the paper, joined along their top edges like a tent."""
    width, height, front, back = card
    if back is None:
        return card

    def draw(pen: Pen) -> None:
        front(pen)
        with pen.at(width, 2 * height, turned=True):
            back(pen)
        pen.lines([(0, height, width, height)], EDGE, 0.2, dashed=True)

    return Card(width, 2 * height, draw)


def _fill_sheets(cards: Iterable[Card], area: Box) -> Iterator[Placed]:
    """Rows from the top of each sheet. Neighbours touch, so that one cut serves both."""
    placed: Placed = []
    x, top, row_height = 0.0, area.top, 0.0
    for card in cards:
        if card.width > area.width + SLACK or card.height > area.height + SLACK:
            raise PrintError("Cards of that size do not fit on the paper. Choose a smaller size.")
        if x + card.width > area.width + SLACK or card.height > row_height:
            x, top, row_height = 0, top - row_height, card.height
        if top - row_height < area.y - SLACK:
            yield _centred(placed, area)
            placed, top = [], area.top
        placed.append((card, Box(x, top - card.height, card.width, card.height)))
        x += card.width
    if placed:
        yield _centred(placed, area)


def _centred(placed: Placed, area: Box) -> Placed:
    shift = area.x + (area.width - max(box.right for _, box in placed)) / 2
    return [(card, box._replace(x=box.x + shift)) for card, box in placed]


def _draw_fronts(pen: Pen, placed: Placed, setup: Setup, margin: tuple[str, str]) -> None:
    area, (caption, note) = setup.paper.area, margin
    pen.stamp(_draw_cuts, tuple(box for _, box in placed))
    pen.stamp(_draw_ruler, setup.paper, setup.sides)
    half = Box(area.x + 1, area.top + 4.2, area.width / 2 - 2, 3)
    pen.text(caption, half, NOTE_SIZE, INK, "left")
    pen.text(note, half._replace(x=half.right + 2), NOTE_SIZE, MUTED, "right", bold=False)
    for card, box in placed:
        with pen.at(box.x, box.y):
            card.front(pen)


def _draw_backs(pen: Pen, placed: Placed, setup: Setup) -> None:
    # Flipped on its long edge, a sheet swaps left and right. Flipped on its short edge, it is
    # that same back upside down.
    turned = setup.sides is Sides.SHORT_EDGE
    right, down = setup.offset
    x, y = setup.paper if turned else (0, 0)
    with pen.at(x, y, turned=turned):
        for card, box in placed:
            if card.back:
                with pen.at(setup.paper.width - box.right + right, box.y - down):
                    card.back(pen)


def _draw_cuts(pen: Pen, boxes: tuple[Box, ...]) -> None:
    """A faint line around each card, and marks where a cut across the sheet spoils no card."""
    left, right = min(box.x for box in boxes), max(box.right for box in boxes)
    bottom, top = min(box.y for box in boxes), max(box.top for box in boxes)
    marks = set()
    for box in boxes:
        pen.path("{:.2f} {:.2f} {:.2f} {:.2f} re".format(*box), stroke=LINE, weight=0.15)
        for x in (round(box.x, 2), round(box.right, 2)):
            if not any(other.x + SLACK < x < other.right - SLACK for other in boxes):
                marks |= {(x, top + 0.8, x, top + 3.6), (x, bottom - 0.8, x, bottom - 3.6)}
        for y in (round(box.y, 2), round(box.top, 2)):
            if not any(other.y + SLACK < y < other.top - SLACK for other in boxes):
                marks |= {(left - 0.8, y, left - 3.6, y), (right + 0.8, y, right + 3.6, y)}
    pen.lines(sorted(marks), INK, 0.2)


def _draw_ruler(pen: Pen, paper: Paper, sides: Sides) -> None:
    x, y = paper.area.x + 1, 6.4
    ticks = [(x + at, y, x + at, y + (1.2 if at % 10 else 2.4)) for at in range(0, 51, 5)]
    pen.lines([(x, y, x + 50, y), *ticks], INK, 0.2)
    advice = "Cut along the solid lines; fold along any dashed ones."
    if sides.duplex:
        advice = f"Print on both sides, flipping on the {sides.replace('-', ' ')}."
    note = f"This ruler is 50 mm long at 100% scale. {advice}"
    pen.text(note, Box(x + 53, y - 0.4, paper.area.width - 55, 3), NOTE_SIZE, MUTED, "left", False)
