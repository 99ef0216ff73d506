import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printables.errors import PrintError
from printables.geometry import PAPERS
from printables.sheets import Setup
from tests.support.pdf import holds, read_pdf
from webapp.errors import InputError
from webapp.game.codes import parse_code
from webapp.game.keys import DUET
from webapp.game.links import key_link
from webapp.printing.events import event_printout, plan_event
from webapp.printing.keys import key_sheets
from webapp.printing.options import Edition
from webapp.printing.preview import preview_png
from webapp.printing.words import whole_box
from webapp.wordlists.builtin import built_in

BASE = "https://example.org/play/"
WORDS = [f"w{number}" for number in range(80)]
FROZEN = Path(__file__).with_name("frozen") / "plan-1.json"


def key_cells(page, card):
    """The cells of a large key card, whose width depends on the QR code beside them."""
    return [cell for cell in page.shapes(23, 20.4, slack=4) if holds(card, cell)]


@pytest.mark.parametrize("paper", [PAPERS["a4"], PAPERS["letter"]])
def test_each_table_gets_its_pieces_sheets_and_keys_together(paper):
    plan = plan_event(Edition("orbit", "Club night", Setup(paper), BASE), WORDS, 2, 3)
    index, *pages = read_pdf(event_printout(plan))
    assert len(pages) == 12
    for number, games in enumerate(plan["tables"], 1):
        own = pages[number * 6 - 6 : number * 6]
        assert f"Table {number} {number * 6 - 4}–{number * 6 + 1}" in index.text
        for at, page in enumerate(own, number * 6 - 4):
            assert f"Table {number} ·" in page.text
            assert f"Page {at}" in page.text
        pieces, sheets = own[0], own[1:4]
        counts = {"Red agent": 8, "Blue agent": 8, "Starting team": 2, "Assassin": 1, "Civilian": 7}
        assert {name: pieces.text.count(name) for name in counts} == counts
        keys = [(page, card) for page in own[4:] for card in page.shapes(190, 126)]
        for game, sheet, (page, card) in zip(games, sheets, keys, strict=True):
            key, cells = parse_code(game["code"]), key_cells(page, card)
            places = sheet.shapes(45.9, 27.4)
            assert [sheet.text_in(place).split()[-1] for place in places] == game["words"]
            assert [page.text_in(cell).strip() for cell in cells] == game["words"]
            assert page.roles(cells) == list(key.cells)
            assert page.qr_codes(card) == [key_link(BASE, key, game["words"])]
            assert game["code"] in index.text
        assert len({word for game in games for word in game["words"]}) == 75


def test_nothing_that_guessers_get_depends_on_the_keys_or_the_seed():
    plan = plan_event(Edition("orbit", base=BASE), WORDS, 1, 2)
    other = plan_event(Edition("other", base=BASE), WORDS, 1, 2)
    for game, same in zip(other["tables"][0], plan["tables"][0], strict=True):
        assert game["code"] != same["code"]
        game["words"] = same["words"]
    one, two = event_printout(plan), event_printout(other)
    assert one.pdf(one.pages[1:4]) == two.pdf(two.pages[1:4])
    assert one.pdf(one.pages[4:]) != two.pdf(two.pages[4:])


def test_a_long_index_still_points_at_the_right_pages():
    printout = event_printout(plan_event(Edition("orbit"), WORDS, 40, 6))
    second, first_of_last = read_pdf(printout.pdf([printout.pages[2], printout.pages[-10]]))
    assert f"Table 40 {len(printout.pages) - 9}–{len(printout.pages)}" in second.text
    assert "Table 40 · Pieces" in first_of_last.text


def test_a_late_table_or_an_extra_round_changes_no_other_game():
    small, large = (plan_event(Edition("a"), WORDS, size, size)["tables"] for size in (2, 3))
    assert small == [table[:2] for table in large[:2]]


@pytest.mark.parametrize("stem", ["Кошка", "Достопримечательность города ", "中华人民共和国"])
def test_long_links_get_a_qr_code_large_enough_to_scan(stem):
    plan = plan_event(Edition("orbit", base=BASE), [f"{stem}{n}" for n in range(25)], 1, 1)
    ((game,),) = plan["tables"]
    page = read_pdf(event_printout(plan))[-1]
    assert page.qr_codes() == [key_link(BASE, parse_code(game["code"]), game["words"])]


def test_words_too_long_for_any_qr_code_are_refused():
    plan = plan_event(Edition("orbit"), [f"{'中' * 38}{n}" for n in range(25)], 1, 1)
    with pytest.raises(PrintError, match="too long to fit in a QR code"):
        event_printout(plan)


def test_a_version_1_plan_prints_the_same_words_and_keys_in_the_same_places():
    plan = json.loads(FROZEN.read_text(encoding="utf-8"))
    pages = read_pdf(event_printout(plan))
    for (game,), sheet, page in zip(plan["tables"], pages[2::3], pages[3::3], strict=True):
        key, (card,) = parse_code(game["code"]), page.shapes(190, 126)
        cells = key_cells(page, card)
        assert page.qr_codes() == [key_link(BASE, key, game["words"])]
        assert page.roles(cells) == list(key.cells)
        for word, place, cell in zip(game["words"], sheet.shapes(45.9, 27.4), cells, strict=True):
            # Sorted, since Hebrew is read back from a page in either direction.
            letters = sorted(word.replace(" ", ""))
            assert sorted("".join(page.text_in(cell).split())) == letters
            on_sheet = "".join(sheet.text_in(place).replace(plan["title"], "").split())
            assert sorted(on_sheet) == sorted(letters * 2)
    with pytest.raises(InputError, match="newer release"):
        event_printout(plan | {"version": 3})


def test_a_seed_deals_the_kit_that_it_dealt_in_version_1():
    tables = plan_event(Edition("orbit"), built_in("general").words, 2, 3)["tables"]
    assert [[(game["code"], game["words"][0]) for game in table] for table in tables] == [
        [("Y4B-K9T-H1X", "Night"), ("8ZX-J18-HS4", "Opera"), ("N4Q-68Q-V3C", "Slide")],
        [("YVP-V2E-5ZZ", "Nut"), ("828-456-VX0", "Sandwich"), ("4TY-9SM-817", "Log")],
    ]


@settings(max_examples=60)
@given(
    st.sampled_from(["title", "seed", "base", "font", "paper", "style", "tables"]),
    st.sampled_from([7, True, {}, [], [[]], [7], [[7]], [[{"code": "", "words": []}]]]),
)
def test_a_damaged_plan_is_refused(name, value):
    with pytest.raises(InputError):
        event_printout(json.loads(FROZEN.read_text(encoding="utf-8")) | {name: value})


def test_pdfs_made_at_once_equal_those_made_alone():
    scripts = [[f"{stem}{n}" for n in range(25)] for stem in ("Café", "Ёлка", "كرة", "中文")]
    jobs = [
        *(lambda words=words: whole_box(Edition("a"), words).pdf() for words in scripts),
        lambda: event_printout(plan_event(Edition("a"), scripts[2], 1, 2)).pdf(),
        lambda: key_sheets(Edition("a", base=BASE), DUET, 6).pdf(),
        lambda: preview_png(whole_box(Edition("a"), scripts[3]), 2),
    ]
    alone = [job() for job in jobs]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda job: job(), jobs * 4)) == alone * 4
