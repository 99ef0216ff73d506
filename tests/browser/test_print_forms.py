import re

import pytest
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
    expect(page.get_by_role("img")).to_have_attribute("src", re.compile("duet.*count=4.*page=2"))
    page.get_by_role("img").evaluate("picture => picture.decode()")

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
    page.get_by_role("button", name="Next page").click()
    expect(page.get_by_text("Page 2 of 7")).to_be_visible()
    page.get_by_role("button", name="Make the kit").click()
    page.get_by_role("link", name="Print", exact=True).click()
    page.get_by_role("link", name="Programming").click()
    assert len(download(page, page.get_by_role("link", name="Download PDF"))) == 7


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_fit_a_small_phone_and_pass_axe(new_page, server, scheme):
    page = new_page(color_scheme=scheme)
    for path in ("print", "print/keys?variant=duet&sides=long-edge", "print/box?count=x"):
        page.goto(server.url + path)
        assert axe_violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 320
