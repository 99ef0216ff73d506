"""The page of instructions that goes to a copy shop with the cards."""

from collections.abc import Sequence

from babel.numbers import format_decimal

from printables.covers import covers
from printables.document import Page
from printables.geometry import PAPERS, Box
from printables.language import _, current
from printables.letterhead import headed_page, one_sided
from printables.outlines import oval
from printables.pen import Pen, columns, reads_leftwards
from printables.sheets import CROP_MARK, Setup, draw_crop_marks
from printables.style import EDGE, INK, LINE, WHITE
from printables.word_cards import SIZE

ROW, SECTION_ROW = 15, 9


def for_copy_shop(
    sections: Sequence[tuple[str, Sequence[Page]]], title: str, setup: Setup
) -> list[Page]:
    """The instructions, which list each named section's pages, and then all those pages."""
    contents, first = [], 3 if setup.sides.duplex else 2
    for name, pages in sections:
        if pages:
            last = first + len(pages) - 1
            trims = dict.fromkeys(trim for page in pages for trim in page.trims)
            what = " · ".join([name, *(_size(*trim) for trim in trims)])
            contents.append((f"{first}–{last}" if last > first else str(first), what))
            first = last + 1

    def draw(pen: Pen, room: Box) -> None:
        room = _draw_rows(pen, _order(setup), room, ROW)
        pen.text(_("Pages"), room.band(8, 8), 5.4, pen.brand.deep, "start", capitals=True)
        room = _draw_rows(pen, contents, room.band(17, room.height - 17), SECTION_ROW)
        _draw_sample(pen, room.band(12, 70), title, setup)

    instructions = one_sided([headed_page(title, _("For the copy shop"), setup, draw)], setup)
    return [*instructions, *(page for _name, pages in sections for page in pages)]


def _millimetres(length: float) -> str:
    return format_decimal(length, "0.#", locale=current().code)


def _size(width: float, height: float) -> str:
    return _("{width} × {height} mm", width=_millimetres(width), height=_millimetres(height))


def _draw_sample(pen: Pen, room: Box, title: str, setup: Setup) -> None:
    """One card as it lies on a sheet, with its cut and its bleed pointed out."""
    bleed, card = setup.bleed, covers(SIZE, title, setup.style, civilians=False)[1]
    place, legend = columns(room, card.width + 2 * bleed + 10, 8)
    trim = Box(place.x + bleed + 5, place.centre[1] - card.height / 2, *SIZE)
    pen.box(trim.inset(-bleed), 0, card.grounds[0], LINE)
    with pen.at(trim.x, trim.y):
        card.front(pen)
    draw_crop_marks(pen, (trim,), bleed)
    pen.box(trim, 0, stroke=WHITE if card.grounds[0] else INK, weight=0.3)
    edge, outwards = (trim.x, -1) if reads_leftwards() else (trim.right, 1)
    notes = [
        (_("Crop mark"), trim.top, bleed + CROP_MARK + 1),
        (_("Cut here. The line is not printed."), trim.centre[1], 0),
        (_("Bleed, which is cut off"), trim.y + 7, bleed / 2),
    ]
    for note, y, beyond in notes:
        x = edge + outwards * beyond
        pen.lines([(x, y, edge + outwards * (bleed + 11), y)], EDGE, 0.3)
        pen.path(oval(x, y, 0.7), EDGE)
        pen.passage(note, legend._replace(y=y - 5, height=10), 4.4)


def _order(setup: Setup) -> list[tuple[str, str]]:
    name = next((name for name, paper in PAPERS.items() if paper == setup.paper), "").title()
    size = f"{name} ({_size(*setup.paper)})".strip()
    cut = _(
        "Cut at the crop marks. The colour runs {bleed} mm past each cut. Score any dashed lines.",
        bleed=_millimetres(setup.bleed),
    )
    return [
        (
            _("Paper"),
            _("{size}, matt card of 250 to 300 g/m² that nothing shows through.", size=size),
        ),
        (_("Scale"), _("Print at 100%, not “fit to page”. Check the ruler on the first sheet.")),
        (_("Sides"), setup.sides.advice if setup.sides.duplex else _("Print on one side only.")),
        (_("Cutting"), cut),
    ]


def _draw_rows(pen: Pen, rows: Sequence[tuple[str, str]], room: Box, height: float) -> Box:
    """Gives the room that is left under them."""
    for name, text in rows:
        row, room = room.band(0, height), room.band(height, room.height - height)
        label, beside = columns(row.band(0.6, height - 1.2), 32, 3)
        pen.text(name, label, 4.4, INK, "start", capitals=True)
        pen.passage(text, beside, 4.4)
        pen.lines([(row.x, row.y, row.right, row.y)], LINE, 0.25)
    return room
