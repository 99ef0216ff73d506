import json
import pickle
import re
from collections import Counter
from pathlib import Path
from statistics import median

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printables.seating import Player
from printables.sheets import Sides
from tests.support.pdf import holds, read_pdf
from webapp.errors import InputError
from webapp.game.codes import parse_code
from webapp.game.dealing import deal_boards
from webapp.game.keys import VARIANTS
from webapp.game.links import key_link
from webapp.printing.request import PrintRequest, build, plan_for, with_words
from webapp.wordlists.builtin import built_in
from webapp.wordlists.words import Words

FROZEN = Path(__file__).with_name("frozen")
BASE = "https://example.org/play/"


def numbered(stem, count):
    return [f"{stem}{number}" for number in range(count)]


def people(count, stem="Ann"):
    return [Player(name, "ab"[at % 2]) for at, name in enumerate(numbered(stem, count))]


def new_kit(**fields):
    usual = {"seed": "orbit", "words": numbered("w", 80)}
    return plan_for(PrintRequest(piece="event", **usual | fields))


def grown(plan, **fields):
    return plan_for(PrintRequest(piece="event", plan=plan, **fields))


def pages_of(plan, part="all"):
    return read_pdf(build(PrintRequest(piece="event", plan=plan, part=part)))


def frozen(version):
    return json.loads((FROZEN / f"plan-{version}.json").read_text(encoding="utf-8"))


def games_in(plan):
    return [game for table in plan["tables"] for game in table]


@settings(max_examples=80)
@given(st.sampled_from(list(VARIANTS)), st.integers(1, 70), st.integers(1, 7), st.integers(1, 5))
def test_words_to_include_are_on_every_board_or_shared_out_evenly(variant, count, tables, rounds):
    always, size = numbered("a", count), VARIANTS[variant].size
    plan = new_kit(variant=variant, always=always, tables=tables, rounds=rounds)
    for game in games_in(plan):
        assert len(set(game["words"])) == size
        assert len(set(game["words"]) & set(always)) == min(count, size)
    for games in (games_in(plan), *plan["tables"]):
        seen = Counter(word for game in games for word in game["words"])
        assert max(seen[word] for word in always) - min(seen[word] for word in always) <= 1


def test_a_word_in_both_lists_is_dealt_once_in_the_teachers_spelling():
    listed, always = Words("All", ["Ice-Cream", *numbered("w", 24)]), Words("Ours", ["ice cream"])
    request = with_words(PrintRequest(piece="event", seed="a", tables=1, rounds=1), listed, always)
    (game,) = games_in(plan_for(request))
    assert sorted(game["words"]) == sorted(["ice cream", *numbered("w", 24)])
    assert request.title == "Ours"


@pytest.mark.parametrize("always", [0, 18, 40])
def test_growing_changes_no_game_and_no_seat(always):
    small = new_kit(always=numbered("a", always), tables=2, rounds=2, players=people(11))
    large = grown(small, tables=3, rounds=3, players=people(5, "Late"))
    assert [table[:2] for table in large["tables"][:2]] == small["tables"]
    assert [seated[:2] for seated in large["seating"][:2]] == small["seating"]
    for seated in large["seating"]:
        assert sorted(each for red, blue in seated for each in red + blue) == list(range(16))
    assert len({game["code"] for game in games_in(large)}) == 9


def test_a_table_added_with_no_players_is_used_from_the_next_round():
    plan = grown(new_kit(tables=2, rounds=1, players=people(13)), tables=3, rounds=2)
    sizes = [[len(red + blue) for red, blue in seated] for seated in plan["seating"]]
    assert sizes == [[7, 6, 0], [5, 4, 4]]
    assert pages_of(plan, "tables")


def test_a_version_1_kit_grows_from_its_built_in_list_or_else_its_own_words():
    words = built_in("programming").words
    whole = new_kit(words=words, tables=2, rounds=2)
    old = {name: whole[name] for name in frozen(1)} | {
        "version": 1,
        "tables": [whole["tables"][0][:1]],
    }
    assert old["tables"][0][0]["words"] == next(deal_boards(words, "orbit", 1))
    assert grown(old, tables=2, rounds=2)["tables"] == whole["tables"]

    larger = grown(frozen(1), tables=3)
    assert larger["tables"][:2] == frozen(1)["tables"]
    own_words = {word for game in games_in(frozen(1)) for word in game["words"]}
    assert set(larger["tables"][2][0]["words"]) <= own_words


def test_a_version_2_plan_still_prints_and_grows():
    plan = frozen(2)
    keys = {code for page in pages_of(plan, "keys") for code in page.qr_codes()}
    assert keys == {key_link(BASE, parse_code(g["code"]), g["words"]) for g in games_in(plan)}
    text = " ".join(page.text for page in pages_of(plan, "tables")).casefold()
    for wanted in (*plan["glossary"].values(), *(name for name, _group in plan["players"])):
        assert wanted.casefold() in text
    assert [table[:2] for table in grown(plan, rounds=3)["tables"]] == plan["tables"]


@pytest.mark.parametrize(
    "damage",
    [
        {"variant": "chess"},
        {"variant": "classic"},
        {"logo": "not base 64!"},
        {"players": []},
        {"players": [["Ann", ""]]},
        {"seating": [[], []]},
        {"seating": [[[[-1], [0]]] * 2] * 2},
        {"glossary": {"Otter": 7}},
        {"title": "\ud800"},
        {"always": [""]},
    ],
)
def test_a_damaged_version_2_plan_is_refused(damage):
    with pytest.raises(InputError, match="damaged"):
        pages_of(frozen(2) | damage)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_tables_part_holds_no_key_code_or_seed(variant):
    plan = new_kit(variant=variant, base=BASE, tables=2, rounds=1, players=people(9))
    printout = build(PrintRequest(piece="event", plan=plan, part="tables"))
    pages = read_pdf(printout)
    text = " ".join(page.text for page in pages)
    assert not any(secret in text for secret in ("orbit", *(g["code"] for g in games_in(plan))))
    assert {code for page in pages for code in page.qr_codes()} == {f"{BASE}#/rules"}
    assert set(re.findall(r"ann\d", text.lower())) == set(numbered("ann", 9))
    # With other keys and another seed, it is the very same file.
    other = new_kit(variant=variant, base=BASE, tables=2, rounds=1, seed="other")
    for game, same in zip(games_in(other), games_in(plan), strict=True):
        game["words"] = same["words"]
    other = plan | {"seed": "other", "tables": other["tables"]}
    assert build(PrintRequest(piece="event", plan=other, part="tables")).pdf() == printout.pdf()
    keys = {code for page in pages_of(plan, "keys") for code in page.qr_codes()}
    assert keys == {key_link(BASE, parse_code(g["code"]), g["words"]) for g in games_in(plan)}


@pytest.mark.parametrize(
    ("players", "tables", "variant", "expected"),
    [
        (80, None, "classic", 13),
        (7, None, "classic", 1),
        (9, None, "classic", 2),
        (4, 2, "duet", 2),
    ],
)
def test_the_tables_fit_the_players(players, tables, variant, expected):
    plan = new_kit(players=people(players), tables=tables, variant=variant, rounds=1)
    assert len(plan["tables"]) == expected


@pytest.mark.parametrize("players", [11, 49])
def test_too_few_or_too_many_players_for_the_tables_are_refused(players):
    with pytest.raises(InputError, match=f"3 tables seat from 12 to 48 players.* {players}"):
        new_kit(players=people(players), tables=3)


@pytest.mark.parametrize("heading", ["Round 1", "Find your table"])
def test_a_small_events_seating_is_set_larger_and_stays_on_its_page(heading):
    def first_page(players):
        pages = pages_of(new_kit(players=people(players), rounds=1), "tables")
        return next(p for p in pages if heading in p.text and "spymaster" in p.text)

    small, large = first_page(18), first_page(72)
    usual_small, usual_large = (median(size for _, size in p.lines) for p in (small, large))
    assert usual_small > 1.4 * usual_large
    assert len(set(re.findall(r"ann\d+", small.text.lower()))) == 18
    assert all(holds(small.box.inset(5), letter) for letter in small.letters)


def test_a_request_survives_json_and_a_pickle():
    request = PrintRequest(piece="box", logo=b"\x89PNG", players=people(2), word_cards="all")
    assert msgspec.json.decode(msgspec.json.encode(request), type=PrintRequest) == request
    assert pickle.loads(pickle.dumps(request)) == request


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_box_comes_in_every_variant(variant):
    request = PrintRequest(piece="box", seed="a", variant=variant, keys=2, tuck_box=True)
    pages = read_pdf(build(with_words(request, None, None)))
    codes = {code for page in pages for code in page.qr_codes()}
    assert [parse_code(code).variant.name for code in codes] == [variant] * 2


def test_word_sheets_never_show_the_seed():
    request = PrintRequest(piece="words", seed="orbit", words=numbered("w", 80), word_cards=5)
    assert not any("orbit" in page.text.lower() for page in read_pdf(build(request)))


def test_each_meaning_is_on_the_back_of_its_own_word():
    glossary = dict(zip(numbered("w", 26), numbered("m", 26), strict=True))
    request = PrintRequest(piece="words", seed="a", glossary_on="backs", sides=Sides.LONG_EDGE)
    pages = read_pdf(build(with_words(request, Words("Ours", list(glossary), glossary), None)))
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        words = set(re.findall(r"\bw\d+", front.text))
        assert words
        assert set(re.findall(r"\bm\d+", back.text)) == {glossary[word] for word in words}
