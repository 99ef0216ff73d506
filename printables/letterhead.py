"""Pages that are read and not cut up, each under the edition's letterhead."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import TypeVar

from printables.art import draw_logo, draw_stamp, logo_width
from printables.document import Page
from printables.geometry import Box, Paper
from printables.pen import Pen, columns, reads_leftwards
from printables.sheets import Setup
from printables.style import LINE

Row = TypeVar("Row")
SIDE, END, HEAD = 15, 19, 24


def body(paper: Paper) -> Box:
    """The room under the letterhead."""
    return Box(SIDE, END, paper.width - 2 * SIDE, paper.height - 2 * END - HEAD)


def headed_page(title: str, heading: str, setup: Setup, draw: Callable[[Pen, Box], None]) -> Page:
    def draw_page(pen: Pen) -> None:
        room = body(setup.paper)
        head, deep = room._replace(y=room.top + 8, height=HEAD - 8), pen.brand.deep
        badge, rest = columns(head, logo_width(pen, head.height, 40), 4)
        name, stamp = columns(rest, rest.width - 62, 4)
        draw_logo(pen, badge, deep)
        pen.passage(title, name, 8, deep, bold=True)
        draw_stamp(pen, heading, stamp.inset(1.5), deep, share=0 if reads_leftwards() else 1)
        for rise, weight in ((5, 0.7), (3.9, 0.2)):
            pen.lines([(room.x, room.top + rise, room.right, room.top + rise)], deep, weight)
        draw(pen, room)

    return Page(setup.paper, draw_page)


def listing(
    rows: Sequence[Row],
    draw_row: Callable[[Pen, Row, Box], None],
    height: float,
    across: int,
    title: str,
    heading: str,
    setup: Setup,
    largest: float = 1,
) -> list[Page]:
    """Ruled rows of this height, running down each of `across` columns and on over the pages.

    Rows that leave room on a single page grow into it, up to `largest` times.
    """
    tall = body(setup.paper).height
    down = int(tall // height)
    scale = max(1, min(largest, tall / height / max(ceil(len(rows) / across), 1)))

    def page(start: int) -> Page:
        def draw(pen: Pen, room: Box) -> None:
            width = (room.width - 8 * (across - 1)) / across
            # A last page shares its rows evenly between the columns.
            each = min(down, ceil((len(rows) - start) / across))
            for first in range(start, start + across * each, each):
                column, room = columns(room, width, 8)
                for index, row in enumerate(rows[first : first + each]):
                    box = column.band(index * height * scale, height * scale)
                    with pen.at(box.x, box.y, scale):
                        draw_row(pen, row, Box(0, 0, box.width / scale, height))
                    pen.lines([(box.x, box.y, box.right, box.y)], LINE, 0.2)

        return headed_page(title, heading, setup, draw)

    return [page(start) for start in range(0, len(rows), across * down)]


def one_sided(pages: Iterable[Page], setup: Setup) -> list[Page]:
    """In duplex each gets a blank back, so that the cards after them stay on their own sheets."""
    blank = [Page(setup.paper, lambda pen: None)] if setup.sides.duplex else []
    return [side for page in pages for side in (page, *blank)]


def alphabetical(text: str) -> str:
    """A sort key that puts Ä with A and a."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))
