"""What a sheet says around its pieces, kept inside what a home printer can reach."""

from collections.abc import Iterator
from contextlib import contextmanager

from printables.geometry import UNPRINTED_END, UNPRINTED_SIDE, Box, Paper
from printables.language import _
from printables.pen import Pen, columns
from printables.style import INK, MUTED

NOTE_SIZE = 2.4
STRIP = 3.0
RULER = 50
PAGE_NUMBER = 20


@contextmanager
def _strips(pen: Pen, paper: Paper, at_ends: bool) -> Iterator[tuple[Box, Box]]:
    """The head and the foot. On short paper they are turned to run up the sides."""
    if at_ends:
        frame = Box(0, 0, *paper).inset(UNPRINTED_END + 0.2)
    else:
        side, end = UNPRINTED_SIDE + 0.1, UNPRINTED_END + 2
        frame = Box(end, side, paper.height - 2 * end, paper.width - 2 * side)
    with pen.at(0, 0) if at_ends else pen.rotated(paper.width, 0, 90):
        yield frame.band(0, STRIP), frame._replace(height=STRIP)


def draw_caption(pen: Pen, paper: Paper, at_ends: bool, caption: str, note: str) -> None:
    with _strips(pen, paper, at_ends) as (head, _foot):
        first, second = columns(head, head.width * 0.55, 2)
        pen.text(caption, first, NOTE_SIZE, INK, "start")
        pen.passage(note, second, NOTE_SIZE, MUTED, "end")


def draw_ruler(pen: Pen, paper: Paper, at_ends: bool, advice: str) -> None:
    with _strips(pen, paper, at_ends) as (_head, foot):
        x, y = foot.x, foot.y + 0.3
        ticks = [
            (x + at, y, x + at, y + (1.2 if at % 10 else 2.4)) for at in range(0, RULER + 1, 5)
        ]
        pen.lines([(x, y, x + RULER, y), *ticks], INK, 0.2)
        note = _("This ruler is 50 mm long at 100% scale.") + f" {advice}"
        beside = Box(x + RULER + 3, foot.y, foot.width - RULER - PAGE_NUMBER - 3, STRIP)
        pen.text(note, beside, NOTE_SIZE, MUTED, "left", bold=False)


def draw_page_number(pen: Pen, paper: Paper, at_ends: bool, number: int) -> None:
    with _strips(pen, paper, at_ends) as (_head, foot):
        corner = foot._replace(x=foot.right - PAGE_NUMBER + 1, width=PAGE_NUMBER - 1)
        pen.text(_("Page {number}", number=number), corner, NOTE_SIZE, INK, "right")
