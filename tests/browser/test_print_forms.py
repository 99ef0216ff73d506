import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import axe_violations
from tests.support.pdf import read_pdf
from webapp.game.codes import format_code
from webapp.game.decks import deck
from webapp.game.keys import DUET


def download(page, control):
    with page.expect_download() as started:
        control.click()
    return read_pdf(started.value.path().read_bytes())


def test_the_preview_follows_the_form_and_the_pdf_follows_both(page, server):
    page.goto(f"{server.url}print/keys?seed=orbit")
    expect(page.get_by_label("The second side")).to_be_hidden()
    page.get_by_label("Duet").check()
    page.get_by_label("Cards", exact=True).fill("5000")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 1,000")
    page.get_by_label("Cards", exact=True).fill("4")
    expect(page.get_by_text("Page 1 of 2")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_hidden()
    page.get_by_role("button", name="Next page").click()
    expect(page.get_by_text("Page 2 of 2")).to_be_visible()
    page.get_by_alt_text("as it will print").evaluate("picture => picture.decode()")

    pages = download(page, page.get_by_role("button", name="Download PDF"))
    codes = {code for sheet in pages for code in sheet.qr_codes()}
    assert codes == {format_code(key) for key in deck("orbit", DUET, 4)}


def test_choosing_a_lan_address_shows_its_warning(page, server):
    page.goto(f"http://laptop.test:{server.port}/print/keys")
    expect(page.get_by_text("only on this network")).to_be_hidden()
    page.get_by_label("A link to http://laptop.test").check()
    expect(page.get_by_text("only on this network")).to_be_visible()


def test_a_kit_is_previewed_made_and_found_again_without_javascript(new_page, server):
    page = new_page(java_script_enabled=False)
    page.goto(f"{server.url}print/event?list=programming")
    page.get_by_label("Tables").fill("1")
    page.get_by_label("Tables").press("Enter")
    page.get_by_role("button", name="Next page").click()
    expect(page.get_by_text("Page 2", exact=True)).to_be_visible()
    expect(page.get_by_alt_text("as it will print").last).to_have_js_property("complete", True)
    page.get_by_role("button", name="Make the kit").click()
    page.get_by_role("link", name="Print", exact=True).click()
    page.get_by_role("link", name="Programming").click()
    assert len(download(page, page.get_by_role("link", name="Download PDF"))) == 7


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_fit_a_small_phone_and_pass_axe(new_page, server, scheme):
    page = new_page(color_scheme=scheme)
    for path in (
        "print",
        "print/keys?variant=duet&sides=long-edge",
        "print/box?count=x",
        "print/event?players=Ann",
    ):
        page.goto(server.url + path)
        assert axe_violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.fixture
def logo(tmp_path):
    Image.new("RGB", (90, 60), "teal").save(tmp_path / "logo.png")
    return tmp_path / "logo.png"


def kits_of(page, server):
    page.goto(f"{server.url}print")
    return page.locator("a[href*='/events/']").count()


def test_back_and_reload_keep_every_field(page, server, logo):
    page.goto(f"{server.url}print/event")
    page.get_by_text("Seating plan").click()
    page.get_by_text("More options").click()
    typed = {"Title on the cards": "Finals", "Tables": "1", "Players": "Ann\nBo\nCy\nDi"}
    for label, text in typed.items():
        page.get_by_label(label).fill(text)
    page.get_by_label("Logo").set_input_files(logo)
    typed["Seed"] = page.get_by_label("Seed").input_value()
    page.get_by_role("button", name="Make the kit").click()
    expect(page.get_by_text(f"Seed: {typed['Seed']}")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Logo")).to_have_value(re.compile("logo.png"))
    for go in (lambda: None, page.reload):
        go()
        for label, text in typed.items():
            expect(page.get_by_label(label)).to_have_value(text)
    page.get_by_label("Logo").set_input_files(logo)
    page.get_by_role("button", name="Make the kit").click()
    expect(page.get_by_role("heading", name="Finals")).to_be_visible()
    assert kits_of(page, server) == 1


def test_enter_saves_nothing_and_a_double_click_shows_progress_and_saves_one(page, server):
    held = []
    page.route("**/events", lambda route: held.append(route))
    page.goto(f"{server.url}print/event?rounds=1")
    page.get_by_label("Tables").fill("1")
    page.get_by_label("Tables").press("Enter")
    expect(page.get_by_text("Page 1 of 4")).to_be_visible()
    assert held == []
    page.get_by_role("button", name="Make the kit").dblclick()
    expect(page.get_by_role("progressbar", name="Drawing")).to_be_visible()
    (route,) = held
    route.continue_()

    page.get_by_text("Add tables or rounds").click()
    page.get_by_label("Tables").fill("2")
    page.get_by_role("button", name="Add to the kit").click()
    expect(page.get_by_text("2 tables")).to_be_visible()
    assert kits_of(page, server) == 1


def test_a_refusal_opens_the_fold_at_fault_and_keeps_the_logo(page, server, logo):
    page.goto(f"{server.url}print/box")
    page.get_by_text("Make it a gift").click()
    page.get_by_label("Logo").set_input_files(logo)
    page.get_by_label("Bleed").fill("lots")
    page.get_by_text("Make it a gift").click()
    page.get_by_role("button", name="Download PDF").click()
    expect(page.get_by_role("alert")).to_contain_text("Bleed (mm): type a number")
    page.get_by_label("Bleed").fill("3")
    with page.expect_download() as started:
        page.get_by_role("button", name="Download PDF").click()
    assert started.value.suggested_filename == "General-the-box.pdf"
    assert b"/Subtype /Image" in started.value.path().read_bytes()


def test_a_game_or_a_language_with_a_list_of_its_own_ticks_it(page, server):
    page.goto(f"{server.url}print/box")
    page.get_by_role("radio", name="Family").check()
    expect(page.locator("[name=list]:checked")).to_have_value("kids")
    page.get_by_role("radio", name="Duet").check()
    page.get_by_text("More options").click()
    page.get_by_label("Language on the paper").select_option("de")
    expect(page.locator("[name=list]:checked")).to_have_value("general-de")
    expect(page.locator("[name=list]:checked")).to_be_visible()
