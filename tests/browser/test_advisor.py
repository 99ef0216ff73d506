import re

import pytest
from playwright.sync_api import Page, expect

from tests.support.cases import EXAMPLE_KEY, example_words
from tests.support.phone import (
    button,
    card,
    fill_advisor,
    give,
    go_to_background,
    paste,
    press,
    roles,
    start_tracking,
    stored,
)
from tests.support.servers import serve
from tests.support.vectors import RUSSIAN, write_glove
from webapp.game.codes import format_code
from webapp.game.decks import key_at
from webapp.game.keys import DUET
from webapp.game.links import key_link

TABLE = example_words()


def lit(page, badge):
    return page.locator(f".cell:has([data-text={badge}]) .word")


def sent(page, action):
    """The question that an action puts to the server, and the answer."""
    with page.expect_response("**/api/advice") as exchange:
        action()
    return exchange.value.request.post_data_json, exchange.value.json()


def test_the_best_clue_comes_first_and_choosing_lights_the_board(page, server):
    question, advice = sent(page, lambda: fill_advisor(page, server.url, TABLE, EXAMPLE_KEY))
    assert (len(question["own"]), question["assassin"]) == (9, ["String"])
    best = advice["best"]
    expect(page.locator(".clue").first).to_contain_text(f"{best['word']} {best['number']}")

    other = next(clue for clue in advice["clues"] if clue["number"] == 2 and clue != best)
    page.get_by_text("For 2 words").click()
    page.get_by_role("button", name=re.compile(f"^{other['word']} 2", re.I)).click()
    assert sorted(lit(page, "target").all_text_contents()) == sorted(other["targets"])
    expect(lit(page, "danger")).to_have_text(other["danger"]["word"])
    chosen = page.locator(".clue[aria-pressed=true]")
    expect(chosen).to_contain_text(re.compile(r"(Safe|Fair|Risky).*\d+% chance of a clean turn"))

    question, _ = sent(page, lambda: press(page, "Give this clue"))
    assert question["used"] == [other["word"]]
    sent(page, card(page, "Salt").click)
    question, _ = sent(page, page.get_by_label("Cautious").check)
    assert ("Salt" in question["own"], question["caution"]) == (False, "cautious")
    assert sent(page, page.reload)[0] == question


@pytest.mark.parametrize("hide", [go_to_background, Page.reload, lambda page: press(page, "Hide")])
def test_the_board_is_covered_as_a_key_is(page, server, hide):
    fill_advisor(page, server.url, TABLE, EXAMPLE_KEY)
    hide(page)
    button(page, "Show board").wait_for()
    expect(page.locator("[data-role], .clue")).to_have_count(0)
    press(page, "Show board")
    assert roles(page) == list(EXAMPLE_KEY.cells)


def test_colours_and_covers_stay_with_their_words(page, server):
    fill_advisor(page, server.url, TABLE, EXAMPLE_KEY)
    before, _ = sent(page, card(page, "Salt").click)
    page.get_by_label("Words", exact=True).check()
    press(page, "Rotate", "Clear", "Undo")
    after, _ = sent(page, page.get_by_label("Clues", exact=True).check)
    for role in ("own", "opponent", "civilian", "assassin"):
        assert sorted(after[role]) == sorted(before[role])

    page.get_by_label("Words", exact=True).check()
    paste(page, ", ".join(reversed(TABLE)))
    press(page, "Next: colours")
    assert set(roles(page)) == {"civilian"}


def test_a_blank_assassin_is_a_warning_and_a_spelling_fix_reaches_the_game(page, server):
    table = [{"String": "", "Curry": "curyy"}.get(word, word) for word in TABLE]
    page.goto(key_link(server.url, EXAMPLE_KEY, table))
    press(page, "Menu", "Ask for a clue")
    expect(page.get_by_role("alert")).to_contain_text("The assassin's card has no word")
    press(page, "curry")
    page.get_by_role("link", name="Back").click()
    press(page, "Show key")
    expect(card(page, "curry")).to_be_visible()

    press(page, "Menu", "Forget this key", "Forget")
    button(page, "New key").wait_for()
    assert stored(page) == {}


def test_imported_vectors_are_selectable_and_show_no_percentage(page, cli, tmp_path):
    assert cli("lexicon", "import", write_glove(tmp_path / "russian.txt", RUSSIAN)).status == 0
    own = iter(["кошка", "собака"])
    table = [next(own, "") if role == "blue" else "" for role in EXAMPLE_KEY.cells]
    with serve(tmp_path / "instance") as server:
        page.goto(key_link(server.url, EXAMPLE_KEY, table))
        press(page, "Menu", "Ask for a clue")
        page.get_by_text("More settings").click()
        page.get_by_label("Lexicon").select_option("russian")
        expect(page.locator(".clue").first).to_contain_text(re.compile("(Safe|Fair|Risky)"))
        page.get_by_label("My clue", exact=True).fill("зверь")
        press(page, "Test")
        page.locator(".picks").wait_for()
        assert "%" not in page.inner_text("main")


def test_my_clue_character_endangers_string(page, server):
    fill_advisor(page, server.url, TABLE, EXAMPLE_KEY)
    sent(page, page.get_by_label("I am red").check)
    page.get_by_label("My clue", exact=True).fill("charactr")
    page.get_by_label("Number").select_option("3")
    press(page, "Test", "character")
    expect(page.locator(".trial .clue")).to_contain_text(re.compile("Risky.*String, the assassin"))
    expect(page.locator(".picks")).to_contain_text("Lambda")
    expect(page.locator(".verdict")).to_contain_text("Legal.")
    page.get_by_label("My clue", exact=True).fill("flow")
    press(page, "Test")
    expect(page.locator(".verdict")).to_contain_text("Not legal.")


def test_unknown_words_are_named_and_can_be_mended(page, server):
    typos = {"String": "Strnig", "Curry": "Xqzzy"}
    fill_advisor(page, server.url, [typos.get(word, word) for word in TABLE], EXAMPLE_KEY)
    expect(page.get_by_role("alert")).to_contain_text("does not know the assassin, “Strnig”")
    sent(page, lambda: press(page, "string"))
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_label("Stand-in for Xqzzy").fill("curry")
    question, advice = sent(page, lambda: press(page, "Stand in"))
    assert (question["stand_ins"], advice["unknown"]) == ({"Xqzzy": "curry"}, [])


def test_colours_can_be_tapped_on_a_dealt_board(page, server):
    page.goto(server.url + "#/advisor")
    press(page, "Deal", "Deal 25 words", "Next: colours")
    for cell in (0, 1):
        page.locator(".cell").nth(cell).click()
    page.get_by_label(re.compile("^Assassin")).check()
    page.locator(".cell").nth(2).click()
    assert roles(page)[:4] == ["red", "red", "assassin", "civilian"]
    sent(page, lambda: press(page, "Find clues"))
    page.get_by_text("More settings").click()
    question, _ = sent(page, lambda: page.get_by_label("Strategy").select_option("coherence"))
    assert (len(question["own"]), question["strategy"]) == (2, "coherence")


@pytest.mark.play
def test_one_tap_asks_from_a_game_and_the_clue_goes_back(page, server):
    start_tracking(page, key_link(server.url, EXAMPLE_KEY, TABLE))
    give(page, "Cooking", 3, "Curry", "Salt", "Cookie")
    question, advice = sent(page, page.get_by_role("link", name="Ask for a clue").click)
    assert {"Lambda", "Space", "Pipe"} <= set(question["own"])
    assert (len(question["opponent"]), len(question["civilian"])) == (7, 6)
    assert question["used"] == ["Cooking"]
    press(page, "Give this clue", "Show key")
    expect(page.locator(".headline")).to_contain_text(advice["best"]["word"])


@pytest.mark.play
def test_duet_advice_and_review_use_this_phones_side_alone(page, server):
    key = key_at("advice", DUET)
    page.goto(key_link(server.url, key, TABLE))
    press(page, "Side B", "Show key")
    question, _ = sent(page, page.get_by_role("link", name="Ask for a clue").click)
    assert roles(page) == list(key.sides["b"])
    assert [len(question[role]) for role in ("own", "opponent", "assassin")] == [9, 0, 3]

    page.get_by_role("link", name="Back").click()
    press(page, "Show key", "Menu", "Track turns", "9 turns")
    page.get_by_label("Side A starts").check()
    give(page, "theirs", 1)
    page.goto(f"{server.url}#/review&game={format_code(key)}")
    expect(page.get_by_role("alert")).to_contain_text("one of your clues")


def test_switched_off_the_advisor_leaves_no_trace(page, tmp_path):
    with serve(tmp_path, advisor="false") as server:
        page.goto(server.url)
        expect(page.get_by_text("Ready offline")).to_be_visible()
        assert "advisor" not in page.content().lower()
        start_tracking(page, key_link(server.url, EXAMPLE_KEY, TABLE))
        expect(page.get_by_role("link", name="Ask for a clue")).to_have_count(0)
        give(page, "Cooking", 3, "String")
        press(page, "Menu")
        button(page, "Rules").wait_for()
        assert "Review" not in page.content()
        page.goto(server.url + "#/advisor")
        expect(page.get_by_role("alert")).to_contain_text("leads nowhere")
