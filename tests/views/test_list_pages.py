"""The word list pages in a real browser, on a small phone, over plain HTTP."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import axe_violations
from tests.support.list_forms import AWKWARD, WORDS
from webapp.wordlists.limits import MAX_FILE_BYTES

TABLE = "\n".join(["English\tFrench", *(f"{word}\tle {word}" for word in [*WORDS, *AWKWARD])])


def press(page, name):
    page.get_by_role("button", name=name).click()
    page.wait_for_load_state()


def choose_file(page, data):
    file = {"name": "week_3.tsv", "mimeType": "text/plain", "buffer": data}
    page.get_by_label("Or choose a file").set_input_files(file)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_list_from_upload_to_deletion(new_page, server, scripts):
    page = new_page(java_script_enabled=scripts)

    def arrive(heading):
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        if scripts:
            assert axe_violations(page) == []
            assert page.evaluate("document.documentElement.scrollWidth") <= 320

    page.goto(f"http://laptop.test:{server.port}/lists")
    page.get_by_role("link", name="Add a list").click()
    arrive("Add a word list")
    choose_file(page, TABLE.encode())
    press(page, "Check the words")
    arrive("Which column?")
    page.get_by_label("Column with the words").select_option("English")
    press(page, "Continue")
    arrive("Check the words")
    press(page, "Save this list")
    arrive("Week 3")
    page.get_by_label("Title").fill("W" * 60)
    press(page, "Save changes")
    arrive("W" * 60)
    page.goto(page.get_by_label("Link to share").input_value())
    arrive("W" * 60)
    expect(page.get_by_role("listitem")).to_have_text([*WORDS, *AWKWARD])
    page.get_by_role("link", name="Word lists").click()
    arrive("Word lists")
    page.get_by_role("link", name="Edit").click()
    page.get_by_text("Delete this list").click()
    press(page, "Delete for good")
    expect(page.get_by_role("status")).to_have_text("The list was deleted.")


def test_an_oversized_file_is_stopped_before_it_is_sent(page, server):
    page.goto(f"{server.url}lists/new")
    choose_file(page, b"a" * (MAX_FILE_BYTES + 1))
    field = page.get_by_label("Or choose a file")
    expect(field).to_have_js_property("validationMessage", "A word list can be at most 2 MB.")


def test_a_link_can_be_copied_over_plain_http(page, server):
    page.goto(f"http://laptop.test:{server.port}/lists/new")
    page.get_by_label("Paste your words").fill(", ".join(WORDS))
    press(page, "Check the words")
    press(page, "Save this list")
    page.get_by_role("button", name="Copy").first.click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    words = page.get_by_label("Words, one to a line")
    words.clear()
    words.press("ControlOrMeta+v")
    expect(words).to_have_value(page.get_by_label("Link to share").input_value())
