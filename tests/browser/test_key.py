import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.cases import CASES, ENGLISH
from tests.support.phone import button, go_to_background, press, read_qr, roles, stored
from tests.support.servers import serve_folder
from webapp.game.codes import format_code
from webapp.game.decks import deck, key_at
from webapp.game.keys import CLASSIC, DUET, PICTURES
from webapp.game.links import key_link

KEY = key_at("browser", CLASSIC)
CODE = format_code(KEY)
COLD_BUDGET = 60_000


@pytest.fixture
def shown(page, server):
    page.goto(key_link(server.url, KEY))
    press(page, "Show key")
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


def test_the_key_still_shows_when_its_extras_cannot_load(new_page, server):
    page = new_page(service_workers="block")
    page.route("**/play/panel.js", lambda route: route.abort())
    page.goto(key_link(server.url, KEY))
    press(page, "Menu", "Track turns")
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    press(page, "Show key")
    assert roles(page) == list(KEY.cells)


def test_a_double_tap_on_show_marks_nothing(page, server):
    page.goto(key_link(server.url, KEY))
    button(page, "Show key").dblclick()
    expect(button(page, "Undo")).to_be_disabled()


@pytest.mark.parametrize(("variant", "first"), [(CLASSIC, 9), (PICTURES, 8)])
@pytest.mark.parametrize(("starts", "other"), [("red", "blue"), ("blue", "red")])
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


@pytest.mark.parametrize("side", "ab")
def test_duet_shows_one_chosen_side(page, server, side):
    key = key_at("browser", DUET)
    page.goto(key_link(server.url, key))
    expect(button(page, "Show key")).to_be_disabled()
    press(page, f"Side {side.upper()}", "Show key")
    assert roles(page) == list(key.sides[side])


def test_marks_undo_and_rotation_survive_a_reload(shown):
    mine = shown.locator(f"[data-role={KEY.starts}]")
    for index in (0, 1, 2):
        mine.nth(index).click()
    press(shown, "Undo", "Rotate")
    shown.reload()
    press(shown, "Show key")
    expect(shown.locator(".counter").filter(has_text=KEY.starts)).to_contain_text("7 left")
    expect(shown.locator(".cell[aria-pressed=true]")).to_have_count(2)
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


def test_the_wake_lock_is_taken_again_when_the_page_returns(page, server):
    page.add_init_script(
        """window.locks = 0;
        const request = WakeLock.prototype.request;
        WakeLock.prototype.request = function (type) {
          locks++;
          return request.call(this, type);
        };"""
    )
    page.goto(key_link(server.url, KEY))
    press(page, "Show key")
    go_to_background(page)
    assert page.evaluate("locks") == 1
    go_to_background(page, hidden=False)
    assert page.evaluate("locks") == 2


def test_sharing_hides_the_key_and_then_the_code(shown):
    shown.clock.install()
    press(shown, "Menu", "Share by QR code")
    assert read_qr(shown.locator("canvas.qr")) == CODE
    expect(shown.locator("[data-role]")).to_have_count(0)
    shown.clock.fast_forward(31_000)
    expect(shown.locator("canvas.qr")).to_have_count(0)


def test_the_saved_image_shows_the_key(shown):
    with shown.expect_download() as download:
        press(shown, "Menu", "Save as image")
    assert download.value.suggested_filename == f"spymaster-{CODE}.png"
    with Image.open(download.value.path()) as image:
        spots = [image.getpixel((240 + 212 * (n % 5), 160 + 212 * (n // 5))) for n in range(25)]
    colours = dict(zip(KEY.cells, spots, strict=True))
    assert spots == [colours[role] for role in KEY.cells]
    assert len(set(colours.values())) == 4
    assert colours["red"][0] > colours["red"][2]


@pytest.fixture(params=["server", "uncompressed static host"])
def any_host(request, server, cli, tmp_path):
    if request.param == "server":
        yield server
    else:
        cli("export-site", tmp_path / "site")
        with serve_folder(tmp_path / "site") as static:
            yield static


def test_a_cold_visit_stays_within_its_budget(new_page, any_host):
    page = new_page(service_workers="block")
    # With the clock stopped, the head start that a key gets lasts however slow this machine is.
    page.clock.pause_at(2_000_000_000)
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(key_link(any_host.url, KEY))
    press(page, "Show key")
    roles(page)
    sizes = [request.sizes() for request in requests]
    assert 0 < sum(s["responseBodySize"] + s["responseHeadersSize"] for s in sizes) <= COLD_BUDGET
    later = re.compile("vendor|turns|play/|word|advisor|referee|api/")
    assert [request.url for request in requests if later.search(request.url)] == []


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


@pytest.mark.parametrize(
    "junk",
    [
        "{",
        "null",
        '"text"',
        '{"version":1,"events":[7,{"type":"mark","cell":99}]}',
        '{"version":2}',
    ],
)
def test_damaged_storage_is_set_aside_and_the_app_goes_on(page, server, junk):
    page.goto(server.url)
    names = [f"game:{CODE}", "game:nonsense", "board", "table", "deck", "advisor"]
    page.evaluate(
        "([names, junk]) => names.forEach(name => localStorage.setItem(`spymaster:${name}`, junk))",
        [names, junk],
    )
    page.reload()
    page.get_by_role("link", name=CODE).click()
    press(page, "Show key")
    assert roles(page) == list(KEY.cells)
    assert json.loads(stored(page)[f"spymaster:unreadable:game:{CODE}"]) == junk
    for screen in ("board", "table", "advisor"):
        page.goto(f"{server.url}#/{screen}")
        button(page, "Deal").wait_for()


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


def test_what_the_first_release_stored_still_opens(page, server):
    page.goto(server.url)
    frozen = (CASES / "storage-v1.json").read_text(encoding="utf-8")
    page.evaluate(
        """frozen => Object.entries(JSON.parse(frozen)).forEach(
          ([name, value]) => localStorage.setItem(name, JSON.stringify(value)))""",
        frozen,
    )
    page.reload()
    expect(page.locator(".recent")).to_have_count(3)
    page.locator(".recent").first.click()
    press(page, "Show key")
    expect(page.locator(".headline")).to_contain_text("Blue gives a clue")
    expect(page.locator(".cell.found")).to_have_count(6)
    expect(page.get_by_label("Clue (optional)")).to_have_value("heat")
    page.goto(f"{server.url}#/table")
    expect(button(page, "A1, Curry, blue")).to_be_visible()
    page.goto(f"{server.url}#/board")
    expect(button(page, "B1, Salt, doubtful")).to_be_visible()
    page.goto(f"{server.url}#/advisor")
    press(page, "Show board")
    expect(button(page, "Remove kitchen")).to_be_visible()
