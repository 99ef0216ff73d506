"""The main job in each browser engine, and what a browser that is too old is told."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.cases import EXAMPLE_KEY, example_words
from tests.support.other_browsers import Driven, as_ios_15, firefox, webkit
from tests.support.servers import serve_folder, wait_until
from webapp.config import Settings
from webapp.game.codes import parse_code
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC, DUET
from webapp.game.links import key_link
from webapp.site import build_site

ROLES = "[...document.querySelectorAll('[data-role]')].map(cell => cell.dataset.role)"
# Cards that are off the screen or squashed, or whose word is too small or too large for them.
MISFITS = """[...document.querySelectorAll(".cell")].filter(cell => {
  const word = cell.querySelector(".word");
  const [outer, inner] = [cell, word].map(element => element.getBoundingClientRect());
  return outer.bottom > innerHeight || outer.right > innerWidth || outer.height < 30
    || inner.width > outer.width || inner.height > outer.height
    || parseFloat(getComputedStyle(word).fontSize) < 9;
}).map(cell => cell.textContent)"""


@pytest.fixture
def site(cli, tmp_path):
    assert cli("export-site", tmp_path / "site").status == 0
    return tmp_path / "site"


@pytest.fixture(params=["Chromium", "Firefox", "WebKit", "iOS 15"])
def engine(request, new_page, site, tmp_path):
    with ExitStack() as stack:
        yield {
            "Chromium": lambda: Driven(new_page()),
            "Firefox": lambda: stack.enter_context(firefox(tmp_path)),
            "WebKit": lambda: stack.enter_context(webkit(tmp_path)),
            "iOS 15": lambda: as_ios_15(new_page(), site),
        }[request.param]()


@pytest.mark.play
def test_a_key_an_offline_start_and_a_short_game(engine, site):
    def tap(*names):
        for name in names:
            named = f'normalize-space()="{name}" or @aria-label="{name}"'
            engine.click(f"//*[self::button or self::a or self::label][{named}]")

    def touch(word):
        engine.click(f'//button[.//span[@class="word"]="{word}"]')

    def see(text):
        wait_until(lambda: text in engine.evaluate("document.body.textContent"))

    def reopen(link):
        engine.goto("about:blank")
        engine.goto(link)

    with serve_folder(site) as host:
        key = key_at("engines", DUET)
        engine.goto(key_link(host.url, key))
        see("Ready offline")
        tap("Side B", "Show key")
        assert engine.evaluate(ROLES) == list(key.sides["b"])

    reopen(key_link(host.url, EXAMPLE_KEY, example_words()))
    tap("Show key", "Menu", "Turns and clues", "Clue", "1", "Give")
    see("2 guesses left")
    assert engine.evaluate("navigator.serviceWorker.controller !== null")
    assert engine.evaluate(ROLES) == list(EXAMPLE_KEY.cells)
    wait_until(lambda: engine.evaluate(MISFITS) == [])
    touch("Curry")
    touch("Cookie")
    reopen(key_link(host.url, EXAMPLE_KEY))
    tap("Show key")
    see("Red's turn")
    touch("String")
    see("Blue wins")

    tap("Back", "New game", "Spymasters")
    code = "document.querySelector('.code')?.textContent"
    wait_until(lambda: engine.evaluate(code))
    dealt = parse_code(engine.evaluate(code))
    tap("Close")
    wait_until(lambda: engine.evaluate(MISFITS) == [])
    for _ in range(2):
        engine.click(f'(//*[@class="grid"]/button)[{dealt.cells.index("assassin") + 1}]')
    see("That was the assassin")


def test_no_script_holds_a_pattern_that_ios_15_cannot_read(tmp_path):
    """Looking behind needs iOS 16.4, and neither the bundler nor the imitation would notice."""
    files = build_site(Settings(instance=tmp_path), on_server=False)
    scripts = {name: data for name, data in files.items() if name.endswith(".js")}
    assert len(scripts) > 3
    assert [name for name, data in scripts.items() if re.search(rb"\(\?<[=!]", data)] == []


@pytest.mark.parametrize("lack", ["scripts", "syntax", "features"])
def test_an_older_browser_is_told_so(browser, server, lack):
    page = browser.new_page(java_script_enabled=lack != "scripts")
    if lack == "syntax":
        page.route("**/*.js", lambda route: route.fulfill(body="?", content_type="text/javascript"))
    page.add_init_script("delete window.BigUint64Array" if lack == "features" else "")
    page.goto(key_link(server.url, key_at("engines", CLASSIC)))
    expect(page.get_by_text("This browser may be too old")).to_be_visible()
    page.close()


def test_a_browser_that_is_only_slow_is_not_called_old_at_once(new_page, server):
    page = new_page(reduced_motion="reduce")
    page.route("**/*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(server.url)
    notice = page.locator("#unopened")
    expect(notice).to_have_css("animation-name", "wait")
