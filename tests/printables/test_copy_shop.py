import re

import numpy as np
import pytest

from printables.errors import PrintError
from printables.geometry import PAPERS, UNPRINTED_END, UNPRINTED_SIDE, Box
from printables.sheets import Sides
from tests.support.paper import printout
from tests.support.pdf import holds, read_pdf

SIZES = (63, 42), (63, 84), (189, 84)


def trims(page, bleed):
    grounds = (page.shapes(width + 2 * bleed, height + 2 * bleed) for width, height in SIZES)
    return [ground.inset(bleed) for each in grounds for ground in each]


def rim(box, inner, outer):
    """Four strips around a box, between these distances from its edges."""
    around, width = box.inset(-outer), outer - inner
    return [
        around._replace(width=width),
        around._replace(height=width),
        around._replace(x=around.right - width, width=width),
        around.band(0, width),
    ]


@pytest.mark.parametrize(
    ("paper", "sides", "bleed"), [("a3", Sides.LONG_EDGE, 3), ("letter", Sides.SHORT_EDGE, 2)]
)
def test_bleed_covers_the_trim_on_both_sides(paper, sides, bleed):
    choices = {"word_cards": 25, "keys": 2, "paper": paper, "sides": sides, "bleed": bleed}
    _instructions, _blank, *pages = read_pdf(printout(**choices))
    count = 0
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for trim in trims(front, bleed):
            count += 1
            # The same cut, seen after the sheet is flipped.
            if sides is Sides.LONG_EDGE:
                behind = trim._replace(x=front.box.width - trim.right)
            else:
                behind = trim._replace(y=front.box.height - trim.top)
            for page, box in ((front, trim), (back, behind)):
                strips = rim(box, -0.4, bleed - 0.3)
                (colour,) = set().union(*map(page.colours, strips))
                assert colour != "#ffffff"
    assert count == 1 + 18 + 25 + 2


def test_crop_marks_line_up_with_each_cut_and_stay_off_the_bleed():
    _instructions, page = read_pdf(printout("keys", keys=4, bleed=3))
    assert len(trims(page, 3)) == 4
    for trim in trims(page, 3):
        marks = [Box(x - 0.2, trim.top + 3.4, 0.4, 1.6) for x in (trim.x, trim.right)]
        marks += [Box(trim.x - 5, y - 0.2, 1.6, 0.4) for y in (trim.y, trim.top)]
        assert all(min(page.colours(mark)) < "#80" for mark in marks)
        assert page.colours(Box(trim.x + 1, trim.top + 3.4, 20, 1.6)) == {"#ffffff"}


def test_the_instructions_give_the_paper_the_sizes_and_the_right_pages():
    pages = read_pdf(printout(paper="a3", sides=Sides.LONG_EDGE, bleed=2.5, tuck_box=True))
    text = " ".join(pages[0].text.split())
    for fact in ("A3 (297 × 420 mm)", "2.5 mm past", "long edge", "63 × 42 mm"):
        assert fact in text
    first, last = map(int, re.search(r"(\d+)–(\d+) Key cards · 63 × 84 mm", text).groups())
    keyed = [number for number, page in enumerate(pages, 1) if "spymasters only" in page.text]
    assert keyed == list(range(first, last, 2)) == [first]


@pytest.mark.parametrize("bleed", [-1, 5.1, float("nan")])
def test_an_impossible_bleed_is_refused(bleed):
    with pytest.raises(PrintError, match="from 0 to 5 mm"):
        printout(bleed=bleed)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("piece", ["box", "event"])
def test_at_home_pieces_ruler_and_notes_are_within_a_printers_margins(piece, paper):
    choices = {"tuck_box": True, "word_cards": 25, "tables": 1, "rounds": 1}
    for page in read_pdf(printout(piece, paper=paper, **choices)):
        width, height = page.box[2:]
        x, y = (UNPRINTED_SIDE, UNPRINTED_END)[:: 1 if width < height else -1]
        printable = Box(x, y, width - 2 * x, height - 2 * y)
        assert all(holds(printable, line, slack=0.2) for line, _size in page.lines)
        for side in (Box(0, 0, x, height), Box(width - x, 0, x, height)):
            assert page.colours(side.inset(0.2)) == {"#ffffff"}
        for end in (Box(0, 0, width, y), Box(0, height - y, width, y)):
            inked = (np.asarray(page.crop(end.inset(0.2))) < 255).any(axis=(0, 2))
            # The cards fill Letter's height, so there the tips of the cut marks may be lost.
            assert inked.mean() <= (0.02 if paper == "letter" else 0)
