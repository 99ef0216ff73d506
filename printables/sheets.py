"""Cards laid out on sheets: cut marks, bleed, and backs that meet their fronts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from printables.document import Page
from printables.errors import PrintError
from printables.geometry import NOTES, PAPERS, UNPRINTED_END, Box, Paper
from printables.language import N_, _
from printables.margins import NOTE_SIZE as NOTE_SIZE
from printables.margins import draw_caption, draw_ruler
from printables.pen import Drawing, Pen, rectangle
from printables.style import EDGE, INK, LINE, Style

SLACK = 0.01
MAX_BLEED = 5
CROP_MARK = 2.5
# A card's ground that stands for the edition's accent colour.
ACCENT = "accent"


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

    @property
    def advice(self) -> str:
        if self is Sides.LONG_EDGE:
            return _("Print on both sides, flipping on the long edge.")
        if self is Sides.SHORT_EDGE:
            return _("Print on both sides, flipping on the short edge.")
        return _("Cut along the solid lines; fold along any dashed ones.")


@dataclass(frozen=True)
class Setup:
    paper: Paper = PAPERS["a4"]
    style: Style = Style.COLOUR
    sides: Sides = Sides.SINGLE
    # How far to move the backs right and down, as seen with their cards upright.
    offset: tuple[float, float] = (0, 0)
    # How far each card's colour runs past its edge, for a copy shop's guillotine.
    bleed: float = 0

    def __post_init__(self) -> None:
        if not 0 <= self.bleed <= MAX_BLEED:
            raise PrintError(N_("The bleed can be from 0 to {most} mm."), most=MAX_BLEED)

    @property
    def notes_at_ends(self) -> bool:
        return self.paper.notes_at_ends or bool(self.bleed)

    @property
    def area(self) -> Box:
        """Where the trimmed cards may lie. Their bleed reaches beyond it."""
        if not self.bleed:
            return self.paper.area
        y = UNPRINTED_END + NOTES + self.bleed
        return self.paper.area._replace(y=y, height=self.paper.height - 2 * y)

    @property
    def gutter(self) -> float:
        """At home neighbours touch, so that one cut serves both."""
        return 2 * self.bleed + CROP_MARK if self.bleed else 0


class Card(NamedTuple):
    """Its faces are drawn with the origin at the bottom left corner."""

    width: float
    height: float
    front: Drawing
    back: Drawing | None = None
    # The colours that the front and the back bleed with.
    grounds: tuple[str, str] = ("", "")
    # How many panels it folds into, side by side, to go in the box.
    panels: int = 1
    # A piece that is no rectangle draws its own outline and bleed.
    is_shaped: bool = False


Placed = list[tuple[Card, Box]]


def impose(cards: Iterable[Card], setup: Setup, caption: str, note: str = "") -> list[Page]:
    """Pages for the cards, in order. In duplex, each front is followed by its back."""
    if not setup.sides.duplex:
        cards = (_folded(card, setup.bleed) for card in cards)
    sheets = list(_fill_sheets(cards, setup.area, setup.gutter))
    pages = []
    for number, placed in enumerate(sheets, 1):
        count = _("{number} of {total}", number=number, total=len(sheets))
        margin = f"{caption} · {count}" if len(sheets) > 1 else caption, note
        draw = partial(_draw_fronts, placed=placed, setup=setup, margin=margin)
        trims = tuple(dict.fromkeys(card[:2] for card, _box in placed if not card.is_shaped))
        pages.append(Page(setup.paper, draw, trims=trims))
        if setup.sides.duplex:
            pages.append(Page(setup.paper, partial(_draw_backs, placed=placed, setup=setup)))
    return pages


def _folded(card: Card, bleed: float) -> Card:
    """Both faces on one side of the paper, joined along their top edges like a tent."""
    width, height, front, back = card[:4]
    if back is None:
        return card
    # Each half bleeds on three sides only.
    half = Box(-bleed, -bleed, width + 2 * bleed, height + bleed)

    def draw(pen: Pen) -> None:
        for face, ground, turned in zip((front, back), card.grounds, (False, True), strict=True):
            with pen.at(width * turned, 2 * height * turned, turned=turned):
                if bleed:
                    _draw_ground(pen, half, ground)
                face(pen)
        pen.lines([(0, height, width, height)], EDGE, 0.2, dashed=True)

    return Card(width, 2 * height, draw)


def _fill_sheets(cards: Iterable[Card], area: Box, gutter: float) -> Iterator[Placed]:
    """Rows from the top of each sheet. Beside a tall card, short ones go under one another."""
    placed: Placed = []
    row = Box(0, area.top + gutter, 0, 0)
    for card in cards:
        if card.width > area.width + SLACK or card.height > area.height + SLACK:
            raise PrintError(
                N_("Cards of that size do not fit on the paper. Choose a smaller size.")
            )
        box = _next_place(card, placed[-1][1], row, area.width, gutter) if placed else None
        if box is None:
            box = row = Box(0, row.y - gutter - card.height, card.width, card.height)
            if row.y < area.y - SLACK:
                yield _centred(placed, area)
                placed = []
                box = row = row._replace(y=area.top - card.height)
        placed.append((card, box))
    if placed:
        yield _centred(placed, area)


def _next_place(card: Card, last: Box, row: Box, width: float, gutter: float) -> Box | None:
    under = Box(last.x, last.y - gutter - card.height, card.width, card.height)
    if card.width == last.width and under.y >= row.y - SLACK:
        return under
    beside = Box(last.right + gutter, row.top - card.height, card.width, card.height)
    return beside if beside.right <= width + SLACK and beside.y >= row.y - SLACK else None


def _centred(placed: Placed, area: Box) -> Placed:
    shift = area.x + (area.width - max(box.right for _card, box in placed)) / 2
    return [(card, box._replace(x=box.x + shift)) for card, box in placed]


def _draw_fronts(pen: Pen, placed: Placed, setup: Setup, margin: tuple[str, str]) -> None:
    if boxes := tuple(box for card, box in placed if not card.is_shaped):
        if setup.bleed:
            pen.stamp(draw_crop_marks, boxes, setup.bleed)
        else:
            pen.stamp(_draw_cuts, boxes)
    advice = "" if setup.bleed and not setup.sides.duplex else setup.sides.advice
    pen.stamp(draw_ruler, setup.paper, setup.notes_at_ends, advice)
    draw_caption(pen, setup.paper, setup.notes_at_ends, *margin)
    for card, box in placed:
        _draw_face(pen, card.front, card.grounds[0], box, setup.bleed)


def _draw_backs(pen: Pen, placed: Placed, setup: Setup) -> None:
    # Flipped on its long edge, a sheet swaps left and right. Flipped on its short edge, it is
    # that same back upside down.
    turned = setup.sides is Sides.SHORT_EDGE
    right, down = setup.offset
    x, y = setup.paper if turned else (0, 0)
    with pen.at(x, y, turned=turned):
        for card, box in placed:
            if card.back:
                behind = box._replace(x=setup.paper.width - box.right + right, y=box.y - down)
                _draw_face(pen, card.back, card.grounds[1], behind, setup.bleed)


def _draw_face(pen: Pen, face: Drawing, ground: str, box: Box, bleed: float) -> None:
    if bleed:
        _draw_ground(pen, box.inset(-bleed), ground)
    with pen.at(box.x, box.y):
        face(pen)


def _draw_ground(pen: Pen, box: Box, ground: str) -> None:
    pen.path(rectangle(box), fill=pen.brand.accent if ground == ACCENT else ground)


def _draw_cuts(pen: Pen, boxes: tuple[Box, ...]) -> None:
    """A faint line around each card, and marks where a cut across the sheet spoils no card."""
    left, right = min(box.x for box in boxes), max(box.right for box in boxes)
    bottom, top = min(box.y for box in boxes), max(box.top for box in boxes)
    marks = set()
    for box in boxes:
        pen.path(rectangle(box), stroke=LINE, weight=0.15)
        for x in (round(box.x, 2), round(box.right, 2)):
            if not any(other.x + SLACK < x < other.right - SLACK for other in boxes):
                marks |= {(x, top + 0.5, x, top + 3), (x, bottom - 0.5, x, bottom - 3)}
        for y in (round(box.y, 2), round(box.top, 2)):
            if not any(other.y + SLACK < y < other.top - SLACK for other in boxes):
                marks |= {(left - 0.5, y, left - 3, y), (right + 0.5, y, right + 3, y)}
    pen.lines(sorted(marks), INK, 0.2)


def draw_crop_marks(pen: Pen, boxes: tuple[Box, ...], bleed: float) -> None:
    """Two at each corner, clear of the bleed. Nothing is drawn on the cut itself."""
    near, far = bleed, bleed + CROP_MARK
    marks = []
    for box in boxes:
        for x, across in ((box.x, -1), (box.right, 1)):
            for y, up in ((box.y, -1), (box.top, 1)):
                marks.append((x + across * near, y, x + across * far, y))
                marks.append((x, y + up * near, x, y + up * far))
    pen.lines(marks, INK, 0.15)
