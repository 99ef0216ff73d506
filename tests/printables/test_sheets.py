from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printables.document import Printout
from printables.errors import PrintError
from printables.geometry import PAPERS, Box
from printables.sheets import Card, Setup, impose
from printables.typesetter import Typesetter
from tests.support.pdf import holds, read_pdf


def blank(pen):
    pass


@settings(max_examples=25)
@given(
    st.lists(st.tuples(st.integers(40, 190), st.integers(25, 250)), min_size=1, max_size=12),
    st.sampled_from(list(PAPERS.values())),
)
def test_cards_of_any_sizes_lie_on_the_paper_and_never_overlap(sizes, paper):
    pages = impose([Card(*size, blank) for size in sizes], Setup(paper), "")
    found = 0
    for page in read_pdf(Printout("", pages, Typesetter())):
        boxes = [box for size in set(sizes) for box in page.shapes(*size, slack=0.2)]
        boxes = [box for box in boxes if holds(paper.area, box, slack=0.2)]
        for one, other in combinations([box.inset(0.2) for box in boxes], 2):
            apart = one.right <= other.x or other.right <= one.x
            assert apart or one.top <= other.y or other.top <= one.y
        found += len(boxes)
    assert found == len(sizes)


def test_no_cut_mark_leads_through_a_card():
    cards = [Card(120, 40, blank), Card(60, 40, blank), *[Card(60, 40, blank)] * 3]
    (page,) = read_pdf(Printout("", impose(cards, Setup(), ""), Typesetter()))
    (wide,) = page.shapes(120, 40)

    def is_marked(x):
        darkest, _ = page.crop(Box(x - 0.5, wide.y - 43, 1, 2)).convert("L").getextrema()
        return darkest < 200

    assert [is_marked(wide.x + at) for at in (0, 60, 120, 180)] == [True, False, True, True]


def test_a_card_larger_than_the_paper_is_refused():
    with pytest.raises(PrintError, match="do not fit"):
        impose([Card(60, 150, blank, blank)], Setup(), "")
