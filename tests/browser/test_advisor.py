import json
import re

import pytest
from playwright.sync_api import Page, expect

from tests.support.advising import ask_from_key, fill_advisor, said, try_clue
from tests.support.browser import axe_violations
from tests.support.cases import EXAMPLE_KEY, RUSSIAN, example_words
from tests.support.phone import (
    Held,
    button,
    card,
    cell,
    expect_turn,
    give,
    go_to_background,
    paste,
    press,
    roles,
    show_key,
    show_turns,
    stored,
    words,
)
from tests.support.servers import serve
from tests.support.vectors import RUSSIAN as RUSSIAN_VECTORS
from tests.support.vectors import write_glove
from webapp.game.codes import format_code
from webapp.game.decks import key_at
from webapp.game.keys import DUET, FAMILY
from webapp.game.links import key_link

TABLE = example_words()
DUET_KEY = key_at("advice", DUET)


def lit(page, badge):
    return page.locator(f".cell:has([data-text={badge}]) .word")


def sent(page, action, route="advice"):
    """The question that an action puts to the server, and the answer."""
    with page.expect_response(f"**/api/{route}") as exchange:
        action()
    return exchange.value.request.post_data_json, exchange.value.json()


def ask(page):
    return sent(page, lambda: press(page, "Menu", "Ask for a clue"))


def cover(page, word):
    page.get_by_label("Tap to cover").check()
    return sent(page, card(page, word).click)


def test_the_best_clue_comes_first_and_choosing_lights_the_board(page, server):
    question, advice = sent(page, lambda: fill_advisor(page, server.url, TABLE, EXAMPLE_KEY))
    assert (len(question["own"]), question["assassin"], question["names"]) == (9, ["String"], True)
    expect(page.locator(".clue").first).to_contain_text(said(advice["best"]))
    assert axe_violations(page) == []

    other = next(clue for clue in advice["clues"] if clue["number"] == 2 and clue != advice["best"])
    page.get_by_text("For 2 words").click()
    page.locator(".clue").filter(has_text=said(other)).first.click()
    assert sorted(lit(page, "target").all_text_contents()) == sorted(other["targets"])
    chosen = page.locator(".clue[aria-pressed=true]")
    expect(chosen).to_contain_text(f"{int(other['chance'] * 100 + 0.5)}% chance of no miss")
    assert chosen.locator("i").all_text_contents() == [why for why in other["why"] if why]

    question, _ = sent(page, lambda: press(page, "Give this clue"))
    assert question["used"] == [other["word"]]
    cover(page, "Salt")
    question, _ = sent(page, page.get_by_label("Cautious").check)
    assert ("Salt" in question["own"], question["caution"]) == (False, "cautious")
    assert sent(page, page.reload)[0] == question


def test_tapped_words_are_linked_for_the_chosen_audience(page, server):
    sent(page, lambda: ask_from_key(page, server.url, TABLE, EXAMPLE_KEY))
    card(page, "Lambda").click()
    expect(page.locator("#toast")).to_contain_text("your own words")
    sent(page, card(page, "Salt").click)
    question, advice = sent(page, card(page, "Curry").click)
    assert question["targets"] == ["Salt", "Curry"]
    assert {frozenset(clue["targets"]) for clue in advice["clues"]} == {
        frozenset(["Salt", "Curry"])
    }
    page.get_by_text("More settings").click()
    _, advice = sent(page, lambda: page.get_by_label("Who is guessing?").select_option("children"))
    assert advice["audience"] == "children"
    assert cover(page, "Salt")[0]["targets"] == ["Curry"]


@pytest.mark.parametrize("hide", [go_to_background, Page.reload, lambda page: press(page, "Hide")])
def test_the_board_is_covered_as_a_key_is(page, server, hide):
    ask_from_key(page, server.url, TABLE, EXAMPLE_KEY)
    page.locator(".clue").first.wait_for()
    hide(page)
    button(page, "Show board").wait_for()
    expect(page.locator("[data-role], .clue")).to_have_count(0)
    press(page, "Show board")
    assert roles(page) == list(EXAMPLE_KEY.cells)


def test_with_no_turns_kept_a_given_clue_is_never_offered_again(page, server):
    show_key(page, key_link(server.url, EXAMPLE_KEY, TABLE))
    given = []
    for touched in ("Curry", "Salt"):
        question, advice = ask(page)
        assert question["used"] == given
        assert not {clue["word"] for clue in advice["clues"]} & set(given)
        given.append(advice["best"]["word"])
        press(page, "Give this clue")
        expect_turn(page, given[-1])
        card(page, touched).click()
    assert ask(page)[0]["used"] == given


def test_a_clue_that_has_had_no_guess_is_replaced_after_asking(page, server):
    show_turns(page, key_link(server.url, EXAMPLE_KEY, TABLE))
    give(page, "Cooking", 3)
    _, advice = ask(page)
    press(page, "Give this clue", "Replace")
    expect_turn(page, advice["best"]["word"])


def test_covers_team_and_spellings_set_in_the_advisor_belong_to_the_game(page, server):
    table = [{"String": "", "Curry": "curyy"}.get(word, word) for word in TABLE]
    ask_from_key(page, server.url, table, EXAMPLE_KEY)
    expect(page.get_by_role("alert")).to_contain_text("The assassin's card has no word")
    sent(page, lambda: press(page, "curry"))
    assert "curry" in cover(page, "Cookie")[0]["own"]
    before, _ = sent(page, page.get_by_label("I am red").check)
    page.get_by_role("link", name="Back").click()
    press(page, "Show key")
    expect(card(page, "Cookie")).to_have_class(re.compile("found"))
    assert ask(page)[0] == before

    page.get_by_role("link", name="Back").click()
    press(page, "Menu", "Forget this key", "Forget")
    button(page, "New key").wait_for()
    assert "curry" not in json.dumps(stored(page))


def test_from_the_first_screen_it_holds_no_copy_of_a_game(page, server):
    ask_from_key(page, server.url, TABLE, EXAMPLE_KEY)
    code = format_code(EXAMPLE_KEY)
    log = stored(page)[f"spymaster:log:{code}"]
    released = {"version": 1, "words": TABLE, "game": code, "step": "clues", "caution": "bold"}
    page.evaluate("text => localStorage.setItem('spymaster:advisor', text)", json.dumps(released))
    page.goto(server.url + "#/advisor")
    button(page, "Use my last key").wait_for()
    assert words(page) == [""] * 25
    question, _ = sent(page, lambda: fill_advisor(page, server.url, TABLE, EXAMPLE_KEY))
    assert question["caution"] == "bold"
    sent(page, lambda: press(page, "Give this clue"))
    assert stored(page)[f"spymaster:log:{code}"] == log


def test_colours_and_covers_stay_with_their_words_and_leave_with_them(page, server):
    fill_advisor(page, server.url, TABLE, EXAMPLE_KEY)
    before, _ = cover(page, "Salt")
    page.get_by_label("Words", exact=True).check()
    press(page, "Rotate", "Clear")
    page.get_by_role("dialog").get_by_role("button", name="Clear").click()
    press(page, "Undo")
    after, _ = sent(page, page.get_by_label("Clues", exact=True).check)
    for role in ("own", "opponent", "civilian", "assassin"):
        assert sorted(after[role]) == sorted(before[role])

    page.get_by_label("Words", exact=True).check()
    for number in range(25):
        page.locator(".editor input[type=text]").fill(f"new{number}")
        page.keyboard.press("Enter")
    press(page, "Next: colours")
    assert set(roles(page)) == {"civilian"}
    expect(page.locator(".found")).to_have_count(0)


def test_after_a_duet_board_red_and_blue_are_still_there(page, server):
    question, _ = sent(page, lambda: fill_advisor(page, server.url, TABLE, DUET_KEY))
    assert [len(question[role]) for role in ("own", "opponent", "assassin")] == [9, 0, 3]
    page.get_by_label("Words", exact=True).check()
    paste(page, ", ".join(TABLE[7:] + TABLE[:7]))
    press(page, "Next: colours")
    cell(page, 0).click()
    cell(page, 1).click()
    page.get_by_label(re.compile("^assassin")).check()
    cell(page, 2).click()
    assert roles(page)[:4] == ["red", "red", "assassin", "civilian"]
    sent(page, lambda: press(page, "Find clues"))
    page.get_by_text("More settings").click()
    question, advice = sent(page, lambda: page.get_by_label("Strategy").select_option("coherence"))
    assert (len(question["own"]), question["strategy"]) == (2, "coherence")
    expect(page.locator(".clue")).to_have_count(len(advice["clues"]))


def test_duet_advice_and_review_use_this_phones_side_alone(page, server):
    show_key(page, key_link(server.url, DUET_KEY, TABLE), "b")
    seen = roles(page)
    missed = words(page)[seen.index("civilian")]
    card(page, missed).click()
    give(page, "theirs", 1)
    question, _ = ask(page)
    assert roles(page) == seen
    assert [len(question[role]) for role in ("own", "opponent", "assassin")] == [9, 0, 3]
    try_clue(page, missed, 1)
    expect(page.locator(".verdict")).to_contain_text("Not legal")
    page.goto(f"{server.url}#/review&game={format_code(DUET_KEY)}")
    expect(page.get_by_role("alert")).to_contain_text("one of your clues")


def test_my_clue_is_the_one_typed_and_an_illegal_one_is_not_rated(page, server):
    ask_from_key(page, server.url, TABLE, EXAMPLE_KEY)
    sent(page, page.get_by_label("I am red").check)
    try_clue(page, "charactr", 3)
    press(page, "character")
    expect(page.locator(".tester .clue")).to_contain_text(re.compile("Risky.*String"))
    page.get_by_label("My clue", exact=True).fill("flow")
    expect(button(page, "Give my clue")).to_have_count(0)
    try_clue(page, "flow", 1)
    expect(page.locator(".verdict")).to_contain_text("Not legal.")
    expect(page.locator(".tester").get_by_role("button")).to_have_text("Test")
    try_clue(page, "plumber", 9)
    expect(page.locator(".tester .clue")).to_contain_text(re.compile("Risky.*1 more than you have"))
    try_clue(page, "plumber", 1)
    press(page, "Give my clue")
    expect_turn(page, r"plumber\W+1.*Red")


def test_a_late_answer_is_dropped_and_old_clues_cannot_be_given(new_page, server):
    page = new_page(service_workers="block")
    sent(page, lambda: ask_from_key(page, server.url, TABLE, EXAMPLE_KEY))
    held = Held(page, "**/api/advice")
    card(page, "Salt").click()
    expect(button(page, "Give this clue")).to_be_disabled()
    slow = held.wait()
    card(page, "Curry").click()
    held.answer()
    slow.fulfill(response=slow.fetch())
    page.wait_for_timeout(300)
    expect(page.locator(".targets").first.locator("bdi")).to_have_count(2)


def test_the_review_reads_zero_unlimited_and_stand_ins(page, server):
    table = [{"String": "Strnig", "Fire": "Xqzzy"}.get(word, word) for word in TABLE]
    ask_from_key(page, server.url, table, EXAMPLE_KEY)
    expect(page.get_by_role("alert")).to_contain_text("does not know the assassin, “Strnig”")
    sent(page, lambda: press(page, "string"))
    page.get_by_label("A word like “Xqzzy”").fill("fire")
    assert sent(page, lambda: press(page, "Use"))[1]["unknown"] == []
    page.get_by_role("link", name="Back").click()
    press(page, "Show key", "Menu", "Turns and clues")
    give(page, "Cooking", "unlimited", "Curry", "Cookie")
    give(page, "Rope", 0, "string")

    review = page.get_by_role("link", name="Review the clues")
    question, _ = sent(page, review.click, "assessments")
    assert (question["number"], question["stand_ins"]) == ("unlimited", {"Xqzzy": "fire"})
    expect(page.locator(".clue").first).to_contain_text("∞")
    expect(page.locator(".cell.found")).to_have_count(0)
    assert sent(page, lambda: press(page, "Next"), "assessments")[0]["number"] == "zero"
    expect(page.locator(".clue").first).to_contain_text("Rope")
    expect(lit(page, "target")).to_have_count(0)
    expect(page.locator(".cell.found")).to_have_count(2)

    keep = page.get_by_role("button", name="Keep the advisor")
    expect(keep).to_have_count(0)
    page.route("**/api/assessments", lambda route: route.abort())
    press(page, "Previous")
    expect(keep).to_be_visible()


def test_asking_on_a_key_with_no_words_takes_them_and_goes_on_to_the_clue(page, server):
    show_key(page, key_link(server.url, EXAMPLE_KEY))
    press(page, "Menu", "Ask for a clue", "Done")
    expect(page.get_by_role("group", name="Key")).to_be_visible()
    press(page, "Menu", "Ask for a clue")
    paste(page, ", ".join(TABLE))
    press(page, "Done")
    expect(page.get_by_role("button", name="Give this clue")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Key")).to_be_attached()


def test_a_board_in_another_language_is_named_so_until_its_vectors_come(page, cli, tmp_path):
    with serve(tmp_path / "instance") as server:
        ask_from_key(page, server.url, RUSSIAN, EXAMPLE_KEY)
        expect(page.get_by_role("alert")).to_contain_text("does not know this board's language")
        vectors = write_glove(tmp_path / "russian.txt", RUSSIAN_VECTORS)
        assert cli("lexicon", "import", vectors).status == 0
        own = iter(["кошка", "собака"])
        table = [next(own, "") if role == "blue" else "" for role in EXAMPLE_KEY.cells]
        page.goto(key_link(server.url, EXAMPLE_KEY, table))
        press(page, "Replace words", "Menu", "Ask for a clue")
        page.get_by_text("More settings").click()
        page.get_by_label("Lexicon").select_option("russian")
        expect(page.locator(".clue").first).to_contain_text(re.compile("(Safe|Fair|Risky)"))
        try_clue(page, "зверь", 2)
        page.locator(".picks").wait_for()
        assert "%" not in page.inner_text("main")


def test_an_assassin_is_missed_only_in_a_game_that_has_one(page, server):
    warning = page.get_by_text("No card is the assassin")
    page.goto(server.url + "#/advisor")
    paste(page, ", ".join(TABLE))
    press(page, "Next: colours")
    cell(page, 0).click()
    press(page, "Find clues")
    page.locator(".clue").first.wait_for()
    expect(warning).to_be_visible()

    ask_from_key(page, server.url, TABLE[: FAMILY.size], key_at("advice", FAMILY))
    expect(page.locator(".cell")).to_have_count(FAMILY.size)
    page.locator(".clue").first.wait_for()
    expect(warning).to_have_count(0)


def test_switched_off_the_advisor_leaves_no_trace(page, tmp_path):
    with serve(tmp_path, advisor="false") as server:
        page.goto(server.url)
        expect(page.get_by_text("Ready offline")).to_be_visible()
        assert not re.search("advisor|Practice", page.content())
        show_turns(page, key_link(server.url, EXAMPLE_KEY, TABLE))
        give(page, "Cooking", 3, "String")
        press(page, "Menu")
        button(page, "Rules").wait_for()
        assert not re.search("Review|Ask for", page.content())
        page.goto(server.url + "#/advisor")
        expect(page.get_by_role("alert")).to_contain_text("leads nowhere")
