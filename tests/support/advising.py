"""What a spymaster does with the advisor."""

import re

from playwright.sync_api import expect

from tests.support.phone import paste, press, show_key
from webapp.game.codes import format_code
from webapp.game.links import key_link

KEEP = re.compile(r"Keep the advisor on this phone \(English, \d+(\.\d)? MB\)")


def fill_advisor(page, url, table, key):
    """A board that is no game of this phone's, coloured from a key's code."""
    page.goto(url + "#/advisor")
    paste(page, ", ".join(table))
    press(page, "Next: colours")
    page.get_by_label("Key code").fill(format_code(key))
    press(page, "Use")
    if key.starts is None:
        press(page, "Side A")
    press(page, "Find clues")


def ask_from_key(page, url, table, key, side=None):
    show_key(page, key_link(url, key, table), side)
    press(page, "Menu", "Ask for a clue")


def keep_advisor(page):
    """From the first screen."""
    page.get_by_role("link", name="Clue advisor").click()
    page.get_by_label("Clues", exact=True).check()
    page.get_by_role("button", name=KEEP).click()
    expect(page.get_by_text("The advisor is on this phone (English).")).to_be_visible()
    page.get_by_label("Words", exact=True).check()


def try_clue(page, clue, number):
    page.get_by_label("My clue", exact=True).fill(clue)
    page.get_by_label("Number").select_option(str(number))
    press(page, "Test")
    page.locator(".verdict").wait_for()


def said(clue):
    """How the API's clue reads on a screen."""
    return re.compile(rf"{clue['word']}\W+{clue['number']}")
