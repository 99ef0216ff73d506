"""A key on a spymaster's phone."""

import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.cases import ENGLISH
from tests.support.phone import (
    button,
    cell,
    cells_of,
    expect_found,
    go_to_background,
    on_lan,
    press,
    read_qr,
    roles,
    scan,
    settle,
    show_key,
    stored,
    words,
)
from webapp.game.codes import format_code
from webapp.game.decks import deck, key_at
from webapp.game.keys import CLASSIC, DUET, PICTURES
from webapp.game.links import key_link, parse_key

KEY, DUET_KEY = key_at("browser", CLASSIC), key_at("browser", DUET)
CODE = format_code(KEY)


@pytest.fixture
def shown(page, server):
    show_key(page, key_link(server.url, KEY))
    return page


def test_a_key_is_in_the_page_only_while_it_is_asked_for(page, server):
    page.goto(key_link(server.url, KEY))
    button(page, "Show key").wait_for()
    page.mouse.click(40, 120)
    expect(page.locator("[data-role]")).to_have_count(0)
    for hide in (lambda: press(page, "Hide"), page.reload, lambda: go_to_background(page)):
        press(page, "Show key")
        assert roles(page) == list(KEY.cells)
        hide()
        button(page, "Show key").wait_for()
        expect(page.locator("[data-role]")).to_have_count(0)
        assert CODE not in page.content()


def test_a_key_is_played_even_when_the_rest_of_the_app_cannot_load(browser, server):
    # Not from new_page, which would fail the test for the script that does not come.
    page = browser.new_page(service_workers="block")
    page.route("**/js/routes-*", lambda route: route.abort())
    page.goto(key_link(server.url, KEY))
    expect(page.get_by_text("Not saved for offline use")).to_be_visible()
    press(page, "Menu")
    expect(page.get_by_text("could not be loaded")).to_be_in_viewport()
    press(page, "Show key")
    cell(page, 0).click()
    expect_found(page, 1)
    page.close()


def test_a_double_tap_on_show_marks_nothing(page, server):
    page.goto(key_link(server.url, KEY))
    button(page, "Show key").dblclick()
    expect(button(page, "Undo")).to_be_disabled()


@pytest.mark.parametrize(
    ("variant", "first", "starts", "other"),
    [(CLASSIC, 9, "red", "blue"), (PICTURES, 8, "blue", "red")],
)
def test_outline_counters_and_cells_agree(page, server, variant, first, starts, other):
    key = next(key for key in deck("starts", variant, 20) if key.starts == starts)
    page.goto(key_link(server.url, key))
    press(page, "Show key")
    assert roles(page) == list(key.cells)
    for text in (f"{starts} starts", f"{starts} {first} left", f"{other} {first - 1} left"):
        expect(page.locator(".top, .counter").filter(has_text=text)).to_be_visible()
    style = "(element, name) => getComputedStyle(element)[name]"
    cell = page.locator(f"[data-role={starts}]").first
    outline = page.locator(".key").evaluate(style, "borderLeftColor")
    assert outline == cell.evaluate(style, "backgroundColor")
    expect(page.locator(".cell:has(svg)")).to_have_count(2 * first)


def test_once_a_duet_side_has_been_seen_changing_it_always_asks(page, server):
    page.goto(key_link(server.url, DUET_KEY))
    expect(button(page, "Show key")).to_be_disabled()
    press(page, "Side B", "Side A", "Show key", "Hide")
    box = button(page, "Show key").bounding_box()
    for share in (0.25, 0.75):
        page.mouse.click(box["x"] + share * box["width"], box["y"] - 9)
    press(page, "Side B", "Cancel", "Show key")
    assert roles(page) == list(DUET_KEY.sides["a"])
    page.reload()
    press(page, "Side B", "Switch", "Show key")
    assert roles(page) == list(DUET_KEY.sides["b"])


def test_a_duet_share_offers_the_other_side_and_no_tab_flips_another(new_page, server):
    first, partner = new_page(), new_page()
    show_key(first, key_link(on_lan(server), DUET_KEY), "a")
    link = scan(first, "Share")
    show_key(partner, link)
    assert roles(partner) == list(DUET_KEY.sides["b"])

    second_tab = first.context.new_page()
    show_key(second_tab, link)
    assert roles(second_tab) == list(DUET_KEY.sides["a"])
    press(second_tab, "Hide", "Side B", "Switch")
    first.reload()
    press(first, "Show key")
    assert roles(first) == list(DUET_KEY.sides["a"])


def test_marks_undo_and_rotation_survive_a_reload(shown):
    mine = shown.locator(f"[data-role={KEY.starts}]")
    for index in (0, 1, 2):
        mine.nth(index).click()
    press(shown, "Undo", "Rotate")
    shown.reload()
    press(shown, "Show key")
    expect(shown.locator(".counter").filter(has_text=KEY.starts)).to_contain_text("7 left")
    expect(shown.locator(".cell[aria-pressed=true]")).to_have_count(2)
    settle(shown)
    a1, a5 = (shown.locator(".cell").nth(cell).bounding_box() for cell in (0, 20))
    assert a1["y"] == a5["y"]
    assert a1["x"] > a5["x"]
    press(shown, "Undo", "Undo")
    expect(button(shown, "Undo")).to_be_disabled()


def test_two_tabs_keep_each_others_marks(shown, server):
    other = shown.context.new_page()
    other.goto(key_link(server.url, KEY))
    press(other, "Show key")
    other.locator(".cell").nth(0).click()
    expect(shown.locator(".cell[aria-pressed=true]")).to_have_count(1)
    shown.locator(".cell").nth(1).click()
    expect(other.locator(".cell[aria-pressed=true]")).to_have_count(2)


def test_the_keyboard_alone_plays(page, server):
    page.goto(key_link(server.url, KEY))
    button(page, "Show key").focus()
    page.keyboard.press("Enter")
    expect(button(page, f"A1, {KEY.cells[0]}")).to_be_focused()
    for key in ("ArrowRight", "ArrowDown", "Space"):
        page.keyboard.press(key)
    expect(button(page, f"B2, {KEY.cells[6]}")).to_have_attribute("aria-pressed", "true")
    for key in ("Tab", "Tab", "Enter", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(button(page, "Show key")).to_be_focused()


# As in WebKit, which gives no lock before the first tap.
WAKE_LOCK = """window.locks = [];
addEventListener("click", () => { window.wasTapped = true; }, true);
WakeLock.prototype.request = async () => {
  if (!window.wasTapped) throw new DOMException("", "NotAllowedError");
  const lock = { released: false, release() { this.released = true; } };
  locks.push(lock);
  return lock;
};"""


def test_the_wake_lock_is_taken_on_a_tap_and_again_when_the_page_returns(page, server):
    page.add_init_script(WAKE_LOCK)
    show_key(page, key_link(server.url, KEY))
    press(page, "Rotate")
    released = "locks.map(lock => lock.released)"
    assert page.evaluate(released) == [False]
    page.evaluate("locks[0].release()")
    go_to_background(page)
    go_to_background(page, hidden=False)
    assert page.evaluate(released) == [True, False]
    page.get_by_role("link", name="Back").click()
    button(page, "New key").wait_for()
    assert page.evaluate(released) == [True, True]


def test_sharing_hides_the_key_and_then_the_code(shown):
    shown.clock.install()
    press(shown, "Share")
    assert parse_key(read_qr(shown.locator("canvas.qr"))) == KEY
    expect(shown.locator("[data-role]")).to_have_count(0)
    shown.clock.fast_forward(31_000)
    expect(shown.locator("canvas.qr")).to_have_count(0)
    assert CODE not in shown.content()


def test_the_saved_image_turns_with_the_key_and_its_wide_edge(shown):
    turned = [KEY.cells[20 - 5 * (place % 5) + place // 5] for place in range(25)]
    # The first cell's corner: the wide edge lies above it, and after a turn to the right of it.
    for cells, (left, top) in ((KEY.cells, (56, 140)), (turned, (56, 56))):
        with shown.expect_download() as download:
            press(shown, "Menu", "Save as image")
        assert download.value.suggested_filename == f"spymaster-{CODE}.png"
        with Image.open(download.value.path()) as image:
            assert image.height - top == 1104
            assert (image.width > image.height) == (cells is turned)
            corners = [(left + 212 * (n % 5), top + 212 * (n // 5)) for n in range(25)]
            spots = [image.getpixel((x + 190, y + 10)) for x, y in corners]
        colours = dict(zip(cells, spots, strict=True))
        assert spots == [colours[role] for role in cells]
        assert len(set(colours.values())) == 4
        assert colours["red"][0] > colours["red"][2]
        press(shown, "Rotate")


def test_recent_keys_show_no_code_and_a_forgotten_key_leaves_no_trace(shown, server):
    shown.evaluate("name => localStorage.setItem(name, '{')", f"spymaster:log:{CODE}")
    cell(shown, cells_of(KEY, "red")[0]).click()
    assert f"spymaster:unreadable:log:{CODE}" in stored(shown)
    shown.get_by_role("link", name="Back").click()
    expect(shown.locator(".recent")).to_contain_text("1 card found")
    assert CODE not in shown.content()

    shown.locator(".recent").click()
    press(shown, "Menu", "Forget this key", "Forget")
    for _ in range(2):
        button(shown, "New key").wait_for()
        shown.go_back()
    shown.wait_for_url(server.url + "#")
    expect(shown.locator(".recent")).to_have_count(0)
    assert CODE not in json.dumps(shown.evaluate("[{ ...localStorage }, { ...sessionStorage }]"))
    show_key(shown, key_link(server.url, KEY))
    expect_found(shown, 0)


def test_a_cold_key_takes_20_kb_and_5_requests(page, server):
    # With the clock stopped, the head start that a key gets lasts however slow this machine is.
    page.clock.pause_at(2_000_000_000)
    requests = []
    page.context.on("request", lambda request: requests.append(request))
    # Over plain HTTP a browser takes gzip, which is larger than Brotli.
    show_key(page, key_link(on_lan(server), KEY, ENGLISH))
    assert len(requests) <= 5
    assert 10_000 < sum(request.sizes()["responseBodySize"] for request in requests) <= 20_000


@pytest.mark.parametrize(
    "damage",
    [lambda link: link[:-9], lambda link: link[:-40] + "x" + link[-39:], lambda link: link[:30]],
    ids=["cut", "edited", "cut in the code"],
)
def test_a_damaged_link_is_explained_and_changes_nothing(shown, server, damage):
    shown.locator(".cell").first.click()
    before = stored(shown)
    shown.goto(damage(key_link(server.url, KEY, ENGLISH)))
    expect(shown.get_by_role("alert")).to_contain_text(re.compile("cut short|A code has"))
    assert stored(shown) == before


@pytest.mark.parametrize("junk", ["{", "null", '{"version":1,"events":7}', '{"version":3}'])
def test_damaged_storage_is_set_aside_and_the_app_goes_on(page, server, junk):
    page.goto(server.url)
    names = [f"{kind}:{CODE}" for kind in ("game", "log", "seat", "words", "clue")]
    names += ["game:nonsense", "seat:ZZZ", "board", "table", "screen", "deck", "keys", "campaign"]
    page.evaluate(
        "([names, junk]) => names.forEach(name => localStorage.setItem(`spymaster:${name}`, junk))",
        [names, junk],
    )
    show_key(page, key_link(server.url, KEY))
    cell(page, 0).click()
    expect_found(page, 1)
    for kind in ("game", "log"):
        assert json.loads(stored(page)[f"spymaster:unreadable:{kind}:{CODE}"]) == junk
    landmarks = {"": "New key", "/board": "Deal", "/host": "Next key", "/table": "New game"}
    for screen, name in landmarks.items():
        page.goto(f"{server.url}#{screen}")
        button(page, name).wait_for()
    press(page, "New game")
    assert len(words(page)) == 25


FILL_STORAGE = """for (let size = 1 << 22, n = 0; size > 0; size >>= 1) {
  try { for (;;) localStorage.setItem(n++, "x".repeat(size)); } catch {}
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); },
})"""


@pytest.mark.parametrize("script", [FILL_STORAGE, BLOCK_STORAGE], ids=["full", "off"])
def test_a_game_goes_on_with_no_storage(page, server, script):
    page.add_init_script(script)
    page.goto(key_link(server.url, KEY))
    expect(page.get_by_text("Storage is full or off")).to_be_visible()
    press(page, "Show key")
    page.locator(".cell").first.click()
    expect(page.locator(".cell[aria-pressed=true]")).to_have_count(1)
