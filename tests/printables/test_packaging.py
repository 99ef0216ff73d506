"""The tuck box and the stand, measured from the PDF with no help from the code that sized them."""

from math import ceil

import numpy as np
import pytest

from printables.errors import PrintError
from printables.geometry import Box
from printables.sheets import Sides
from tests.support.paper import printout
from tests.support.pdf import read_pdf

# In millimetres: card of 300 g/m², the heaviest that the instructions name.
CARD = 0.35
KEY, RULES = (63, 84), (189, 84)


def folds(page):
    """Where the box's upright and level dashed lines lie. The stand's, if here, is lowest."""
    lines = page.dashed_lines
    if "Cut out the stand" in page.text:
        lines.remove(min(lines, key=lambda line: line.y))
    upright = sorted({round(line.centre[0], 1) for line in lines if line.height > line.width})
    level = sorted({round(line.centre[1], 1) for line in lines if line.width > line.height})
    return upright, level


def box_page(pages):
    return next(page for page in pages if "Glue here" in page.text)


def inside_of(page):
    """Width, height and depth. Opposite panels must agree, or the box would not close."""
    around, along = (np.diff(lines) for lines in folds(page))
    if abs(around[0] - around[2]) > 0.2 or around[0] < around[1]:
        # It lies on its side.
        around, along = along, around
    (back, side, front), (bottom, height, lid) = around, along
    assert front == pytest.approx(back, abs=0.2)
    assert [bottom, lid] == pytest.approx([side, side], abs=0.2)
    return back, height, side


@pytest.mark.parametrize(
    ("choices", "piles"),
    [
        ({}, 2),
        ({"word_cards": 25, "keys": 0}, 2),
        ({"variant": "duet"}, 2),
        ({"word_cards": 100, "keys": 18, "civilians": True, "paper": "letter"}, 2),
        ({"card_size": (88, 63), "paper": "a3"}, 1),
        ({"word_cards": 200, "paper": "a3"}, 2),
    ],
)
def test_the_boxs_panels_fit_the_stack_of_cards_in_the_same_pdf(choices, piles):
    pages = read_pdf(printout(tuck_box=True, sides=Sides.LONG_EDGE, **choices))
    size = choices.get("card_size", (63, 42))
    small, keys, rules = (
        sum(len(page.shapes(*each)) for page in pages[::2]) for each in (size, KEY, RULES)
    )
    assert small > 40
    assert (keys, rules) == (choices.get("keys", 9), 1)
    # The rules fold in three, and the stand in two.
    stack = CARD * (ceil(small / piles) + keys + 3 + 2)
    needed = max(KEY[0], min(size)), max(KEY[1], piles * min(size), max(size)), stack
    for room, need in zip(inside_of(box_page(pages)), needed, strict=True):
        assert need + 1 <= room <= need + 3


def test_folded_cards_are_twice_as_thick():
    flat, folded = (
        inside_of(box_page(read_pdf(printout(tuck_box=True, sides=sides, word_cards=40))))
        for sides in (Sides.SINGLE, Sides.FOLD)
    )
    assert folded[2] - flat[2] == pytest.approx(CARD * 40 / 2, abs=0.3)


def test_a_box_too_large_for_the_paper_is_refused_with_the_remedy():
    with pytest.raises(PrintError, match="Choose A3, or fewer cards"):
        printout(tuck_box=True, word_cards=400)


def test_a_key_reaches_both_slits_of_the_folded_stand_with_its_grid_in_view():
    pages = read_pdf(printout(tuck_box=True))
    left, right = box_page(pages).shapes(0.6, 17, slack=0.2)
    # Folded to a right angle, the slits are this far apart.
    assert KEY[0] / 2 < (right.x - left.x) / 2**0.5 < KEY[0] - 10
    keys = pages[-2]
    card = keys.shapes(*KEY)[0]
    cells = [cell for cell in keys.shapes(8.5, 8.5) if cell.y > card.y]
    assert min(cell.y for cell in cells) - card.y > left.height


def test_the_boxs_colour_bleeds_past_its_outline():
    page = box_page(read_pdf(printout(tuck_box=True, bleed=3, accent="#008080")))
    upright, level = folds(page)
    # The front's lower edge is a cut.
    x, y = (upright[2] + upright[3]) / 2, level[1]
    assert page.colours(Box(x - 10, y - 2.7, 20, 2.2)) == {"#008080"}
    assert page.colours(Box(x - 10, y - 5, 20, 1.6)) == {"#ffffff"}
