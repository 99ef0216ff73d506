"""The page of instructions that goes to a copy shop with the cards."""

from collections.abc import Sequence

from printables.document import Page
from printables.geometry import PAPERS, Box
from printables.language import _
from printables.letterhead import headed_page, one_sided
from printables.pen import Pen, columns
from printables.sheets import Setup
from printables.style import INK, LINE

ROW, SECTION_ROW = 15, 9


def for_copy_shop(
    sections: Sequence[tuple[str, Sequence[Page]]], title: str, setup: Setup
) -> list[Page]:
    """The instructions, which list each named section's pages, and then all those pages."""
    contents, first = [], 3 if setup.sides.duplex else 2
    for name, pages in sections:
        if pages:
            last = first + len(pages) - 1
            contents.append((f"{first}–{last}" if last > first else str(first), name))
            first = last + 1

    def draw(pen: Pen, room: Box) -> None:
        room = _draw_rows(pen, _order(setup), room, ROW)
        pen.text(_("Pages"), room.band(8, 8), 5.4, pen.brand.deep, "start", capitals=True)
        _draw_rows(pen, contents, room.band(17, room.height - 17), SECTION_ROW)

    instructions = one_sided([headed_page(title, _("For the copy shop"), setup, draw)], setup)
    return [*instructions, *(page for _name, pages in sections for page in pages)]


def _order(setup: Setup) -> list[tuple[str, str]]:
    name = next((name for name, paper in PAPERS.items() if paper == setup.paper), "").title()
    size = f"{name} ({setup.paper.width:g} × {setup.paper.height:g} mm)".strip()
    cut = _(
        "Cut at the crop marks. The colour runs {bleed} mm past each cut. Score any dashed lines.",
        bleed=f"{setup.bleed:g}",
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
