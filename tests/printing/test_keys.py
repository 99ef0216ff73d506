from itertools import combinations

import numpy as np
import pypdfium2
import pytest

from printables.geometry import PAPERS
from printables.sheets import Setup, Sides
from printables.style import Style
from tests.support.pdf import holds, read_pdf
from webapp.game.codes import format_code, parse_code
from webapp.game.decks import deck
from webapp.game.keys import CLASSIC, DUET, PICTURES
from webapp.printing import keys
from webapp.printing.keys import key_sheets
from webapp.printing.options import Edition
from webapp.printing.preview import preview_png

BASE = "https://example.org/spymaster/"
CARD, CELL = (63, 84), (8.5, 8.5)


def cells_of(page, card, size=CELL):
    return [cell for cell in page.shapes(*size) if holds(card, cell)]


@pytest.mark.parametrize(
    ("variant", "paper", "base", "size"),
    [
        (CLASSIC, "a4", BASE, CARD),
        (CLASSIC, "letter", None, CARD),
        (PICTURES, "letter", BASE, (63, 74.7)),
    ],
)
def test_each_card_shows_the_key_in_its_own_qr_code(variant, paper, base, size):
    pages = read_pdf(key_sheets(Edition("orbit", "", Setup(PAPERS[paper]), base), variant, 20))
    cards = [(page, card) for page in pages for card in page.shapes(*size)]
    assert pages[0].box[2:] == pytest.approx(PAPERS[paper])
    for (page, card), key in zip(cards, deck("orbit", variant, 20), strict=True):
        code = format_code(key)
        assert page.qr_codes(card) == [f"{base}#{code}" if base else code]
        assert page.roles(cells_of(page, card)) == list(key.cells)
        assert page.role_at(card.x + 2.6, card.top - 20) == key.starts
        for text in (code, f"{key.starts.title()} starts", "TOP"):
            assert text in page.text_in(card)


@pytest.mark.parametrize(
    ("base", "width", "modules"), [(f"https://a.org/{'x' * 185}/", 63, 57), (BASE, 50, 29)]
)
def test_qr_modules_stay_large_enough_on_a_long_address_or_a_small_card(base, width, modules):
    (page,) = read_pdf(key_sheets(Edition("orbit", base=base), CLASSIC, 2, width))
    links = {f"{base}#{format_code(key)}" for key in deck("orbit", CLASSIC, 2)}
    assert set(page.qr_codes()) == links
    with_quiet_zone = (modules + 8) * 0.6
    assert len(page.shapes(with_quiet_zone, with_quiet_zone, slack=0.02)) == 2


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("variant", [CLASSIC, DUET])
def test_roles_differ_in_greyscale(style, variant):
    setup = Setup(style=style, sides=Sides.LONG_EDGE)
    page = read_pdf(key_sheets(Edition("orbit", "", setup), variant, 1))[0]
    (key,) = deck("orbit", variant, 1)
    cells = page.shapes(8.1, 8.1, slack=0.6)
    # Reduced to black and white, so only the shapes are left to tell them apart.
    looks = {
        role: np.array(page.crop(cell).convert("L").resize((40, 40))) < 150
        for role, cell in zip(key.cells, sorted(cells, key=middle_order), strict=True)
    }
    assert all((one != other).mean() > 0.1 for one, other in combinations(looks.values(), 2))


def middle_order(box):
    return -round(box.centre[1], 1), box.x


@pytest.mark.parametrize("sides", [Sides.LONG_EDGE, Sides.SHORT_EDGE])
@pytest.mark.parametrize("paper", PAPERS.values())
def test_duet_backs_meet_their_fronts_also_on_a_part_filled_sheet(sides, paper):
    pages = read_pdf(key_sheets(Edition("orbit", "", Setup(paper, sides=sides)), DUET, 13))
    checked = []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for card in front.shapes(*CARD):
            if sides is Sides.LONG_EDGE:
                behind = card._replace(x=paper.width - card.right)
            else:
                behind = card._replace(y=paper.height - card.top)
            (code,) = front.qr_codes(card)
            assert back.qr_codes(behind) == [code]
            # After a short-edge flip, the back lies upside down on its page.
            side_b = back.roles(cells_of(back, behind))[:: 1 if sides is Sides.LONG_EDGE else -1]
            seen = {"a": tuple(front.roles(cells_of(front, card))), "b": tuple(side_b)}
            assert seen == parse_code(code).sides
            checked.append(parse_code(code))
    assert checked == list(deck("orbit", DUET, 13))


def test_a_folded_duet_key_stands_with_side_b_facing_the_other_way():
    (page,) = read_pdf(key_sheets(Edition("orbit", "", Setup(sides=Sides.FOLD)), DUET, 3))
    for card, key in zip(page.shapes(63, 168), deck("orbit", DUET, 3), strict=True):
        roles = tuple(page.roles(cells_of(page, card)))
        assert {"a": roles[25:], "b": roles[:25][::-1]} == key.sides


def test_even_the_widest_code_is_printed_whole():
    widest = max(deck("orbit", DUET, 300), key=lambda key: sum(map(format_code(key).count, "MWQ")))
    number = list(deck("orbit", DUET, 300)).index(widest)
    printout = key_sheets(Edition("orbit"), DUET, 300)
    (page,) = read_pdf(printout.pdf([printout.pages[number // 3]]))
    assert page.text.count(format_code(widest)) == 2


def test_sheets_are_vector_and_show_their_seed():
    (page,) = read_pdf(key_sheets(Edition("Orbit <mall>"), CLASSIC, 9))
    assert pypdfium2.raw.FPDF_PAGEOBJ_IMAGE not in {item.type for item in page.objects}
    assert "Seed: Orbit <mall>" in page.text


def test_a_french_sheet_shows_its_seed_despite_the_no_break_space_in_its_label():
    (page,) = read_pdf(key_sheets(Edition("orbit", language="fr"), CLASSIC, 1))
    assert "orbit" in page.text


@pytest.mark.parametrize("seed", ["\U0010fffd", "a\x00b", "a\nb", "\u202eabc"])
def test_a_seed_that_cannot_be_shown_still_prints_its_deck(seed):
    (page,) = read_pdf(key_sheets(Edition(seed), CLASSIC, 1))
    assert page.qr_codes() == [format_code(key) for key in deck(seed, CLASSIC, 1)]
    assert "Seed" not in page.text


def test_a_preview_works_out_only_its_own_keys(monkeypatch):
    asked, key_at = set(), keys.key_at
    monkeypatch.setattr(keys, "key_at", lambda *card: asked.add(card[2]) or key_at(*card))
    assert preview_png(key_sheets(Edition("orbit"), CLASSIC, 10_000), 2).startswith(b"\x89PNG")
    assert asked == {1, *range(10, 19)}
