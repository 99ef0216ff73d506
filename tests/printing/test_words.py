from collections import Counter

import pytest

from printables.geometry import PAPERS
from printables.sheets import Setup, Sides
from tests.support.pdf import holds, read_pdf
from webapp.errors import InputError
from webapp.game.codes import format_code
from webapp.game.decks import deck
from webapp.game.keys import CLASSIC
from webapp.printing.options import Edition, parse_card_size
from webapp.printing.words import whole_box, word_sheets

PANEL = (59.4, 38.4)
AWKWARD = [
    "Stack Overflow",
    "Donaudampfschifffahrtsgesellschaft",
    "the quick brown fox jumps over lazy dogs",
    "W" * 20,
    "Достопримечательность",
    "Tiếng Việt",
    "كرة القدم",
    "中华人民共和国",
    "น้ำแข็ง",
    "jÅ",
    "a" + "\u0301\u0308" * 4,
    "I",
]


def words(count):
    return [f"w{number}" for number in range(count)]


def words_on(pages):
    """How many times each numbered word is printed."""
    found = (text for page in pages for text in page.text.split())
    return Counter(text for text in found if text[0] == "w" and text[1:].isdigit())


def edition(sides=Sides.SINGLE, paper=PAPERS["a4"], offset=(0, 0), **more):
    return Edition("orbit", "Club night", Setup(paper, sides=sides, offset=offset), **more)


@pytest.mark.parametrize("size", [(63, 42), (40, 25), (45, 45), (190, 25), (190, 125)])
def test_text_stays_inside_its_card(size):
    titled = Edition("orbit", "A title far too long to fit on the smallest of the cards")
    cards = 0
    for page in read_pdf(word_sheets(titled, AWKWARD, len(AWKWARD), size)):
        panels = page.shapes(size[0] - 3.6, size[1] - 3.6)
        area = PAPERS["a4"].area
        for letter in (letter for letter in page.letters if area.y < letter.y < area.top):
            assert any(holds(panel.inset(1), letter) for panel in panels)
        cards += len(panels)
    assert cards == len(AWKWARD)


def test_a_word_faces_both_sides_of_the_table():
    (page,) = read_pdf(word_sheets(edition(), ["Lo"], 1))
    (panel,) = page.shapes(*PANEL)
    large = [box for box in page.letters if holds(panel, box) and box.height > 3]
    near, far = (
        sorted((box for box in large if (box.y < panel.centre[1]) is half), key=lambda box: box.x)
        for half in (True, False)
    )
    # The tall L leads when read from this side, and trails when read from the other.
    assert near[0].height > near[1].height
    assert far[0].height < far[1].height


@pytest.mark.parametrize("sides", [Sides.LONG_EDGE, Sides.SHORT_EDGE])
@pytest.mark.parametrize("paper", PAPERS.values())
@pytest.mark.parametrize("offset", [(0, 0), (1.5, -2)])
def test_backs_meet_their_fronts_also_on_a_part_filled_sheet(sides, paper, offset):
    pages = read_pdf(word_sheets(edition(sides, paper, offset), words(52)))
    pairs = []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        backs = back.shapes(*PANEL)
        assert len(backs) == len(front.shapes(*PANEL))
        for card in front.shapes(*PANEL):
            if sides is Sides.LONG_EDGE:
                x, y = paper.width - card.right + offset[0], card.y - offset[1]
            else:
                x, y = card.x - offset[0], paper.height - card.top + offset[1]
            (behind,) = (box for box in backs if box[:2] == pytest.approx((x, y), abs=0.05))
            pairs.append((front.text_in(card).split()[-1], back.text_in(behind).split()[-1]))
    assert pairs == list(zip(words(52)[:26], words(52)[26:], strict=True))


def test_the_ruler_is_as_long_as_it_says():
    (page,) = read_pdf(word_sheets(edition(), ["one"], 1))
    assert page.shapes(50, 2.4, slack=0.25)
    assert "ruler is 50 mm long" in page.text


@pytest.mark.parametrize("civilians", [False, True])
def test_the_box_holds_every_piece(civilians):
    base = "https://example.org/play/"
    *pieces, keys = read_pdf(whole_box(edition(base=base), words(100), civilians=civilians))
    cards = [(page, card) for page in pieces for card in page.shapes(*PANEL)]
    covers = Counter(page.role_at(card.right - 2, card.centre[1]) for page, card in cards)
    assert covers == +Counter(
        {"red": 9, "blue": 9, "assassin": 1, "civilian": 7 * civilians, None: 45}
    )
    assert all("Club night" in page.text_in(card) for page, card in cards)
    assert pieces[0].text.count("Starting team") == 2
    assert pieces[0].qr_codes() == [f"{base}#/rules"]
    assert list(words_on(pieces).values()) == [2] * 45
    assert set(keys.qr_codes()) == {f"{base}#{format_code(k)}" for k in deck("orbit", CLASSIC, 9)}
    assert not any("orbit" in page.text for page in pieces)


def test_in_duplex_the_two_coloured_card_is_blue_behind_its_red():
    front, back, *rest = read_pdf(whole_box(edition(Sides.LONG_EDGE), words(90)))
    backs = back.shapes(*PANEL)
    assert len(backs) == len(front.shapes(*PANEL))
    (blue,) = (card for card in backs if back.role_at(card.x + 2, card.centre[1]) == "blue")
    assert front.role_at(210 - blue.x - 2, blue.centre[1]) == "red"
    assert len(rest) % 2 == 0
    assert rest[-1].qr_codes() == []
    assert front.qr_codes() == []


@pytest.mark.parametrize(
    ("size", "sides", "count", "printed"),
    [
        (25, Sides.SINGLE, None, 25),
        (44, Sides.SINGLE, None, 44),
        (60, Sides.SINGLE, "all", 60),
        (60, Sides.SINGLE, 30, 30),
        (30, Sides.FOLD, None, 30),
        (99, Sides.LONG_EDGE, None, 90),
    ],
)
def test_how_many_words_the_box_prints(size, sides, count, printed):
    assert len(words_on(read_pdf(whole_box(edition(sides), words(size), count, keys=0)))) == printed


def test_a_short_double_sided_list_still_makes_a_board():
    pages = read_pdf(word_sheets(edition(Sides.LONG_EDGE), words(30)))
    assert (len(words_on(pages[::2])), len(words_on(pages[1::2]))) == (25, 5)


@pytest.mark.parametrize("piece", [word_sheets, whole_box])
@pytest.mark.parametrize(
    ("size", "sides", "count", "missing"),
    [(20, Sides.SINGLE, None, 5), (40, Sides.SINGLE, 45, 5), (40, Sides.LONG_EDGE, 30, 20)],
)
def test_a_short_list_says_how_many_words_are_missing(piece, size, sides, count, missing):
    with pytest.raises(InputError, match=f": {missing} are missing"):
        piece(edition(sides), words(size), count)


def test_markup_and_formulas_stay_text():
    odd = ["<b>&", "=1+1", '"; DROP', ") Tj (\\", "{0}%s"]
    (page,) = read_pdf(word_sheets(Edition("a", "</title>("), odd, len(odd)))
    assert [page.text.count(word) for word in [*odd, "</title>("]] == [2] * 5 + [5]


@pytest.mark.parametrize("text", ["67x43.5", " 67 × 43,5 mm", "67mm X 43.5mm", "67*43.5"])
def test_a_size_may_be_typed_in_many_ways(text):
    assert parse_card_size(text) == (67, 43.5)
