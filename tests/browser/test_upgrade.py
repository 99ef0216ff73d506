"""What the first release left on a phone opens whole in this one.

cases/first-release.tar.xz is that release's `export-site`, without the advisor and the QR library.
"""

import shutil
import tarfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.cases import CASES, EXAMPLE_KEY, RUSSIAN, example_words
from tests.support.phone import (
    button,
    card,
    cell,
    expect_counts,
    expect_turn,
    paste,
    phone,
    press,
    roles,
    show_key,
    stored,
    words,
)
from tests.support.servers import serve_folder
from webapp.game.decks import key_at
from webapp.game.keys import DUET
from webapp.game.links import key_link

QR_LIBRARY = Path(__file__).parents[2] / "node_modules/qr"
TABLE, DUET_KEY = example_words(), key_at("upgrade", DUET)


def export_first_release(folder):
    with tarfile.open(CASES / "first-release.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(archive.extractfile(member).read())
    (folder / "vendor/qr").mkdir(parents=True)
    for name in ("index.js", "decode.js", "dom.js", "LICENSE-MIT"):
        shutil.copy(QR_LIBRARY / name, folder / "vendor/qr")


def play_on_the_first_release(page, base):
    page.goto(key_link(base, DUET_KEY))
    press(page, "Side B", "Show key", "Rotate")
    cell(page, DUET_KEY.sides["b"].index("agent")).click()

    page.goto(key_link(base, EXAMPLE_KEY, TABLE))
    press(page, "Show key", "Menu", "Track turns")
    page.get_by_label("Clue (optional)").fill("Cooking")
    page.get_by_label("Number").select_option("3")
    press(page, "Give")
    for word in ("Curry", "Salt"):
        card(page, word).click()

    page.goto(base + "#/board")
    paste(page, ", ".join(RUSSIAN))
    press(page, "Show on this screen")
    page.locator(".table .cell").nth(3).click()
    press(page, "Red")
    page.locator("[data-role]").wait_for()


@pytest.mark.play
def test_an_installed_first_release_updates_by_its_own_button(playwright, cli, tmp_path):
    site, profile = tmp_path / "site", tmp_path / "profile"
    export_first_release(site)
    with serve_folder(site) as host:
        with phone(playwright, profile) as page:
            page.goto(host.url)
            expect(page.get_by_text("Ready offline")).to_be_visible()
            play_on_the_first_release(page, host.url)

        assert cli("export-site", site).status == 0
        with phone(playwright, profile) as page:
            page.goto(host.url)
            press(page, "Update the app")
            button(page, "New game").wait_for()
            expect(page.get_by_text("Ready offline")).to_be_visible()
            assert len(page.evaluate("caches.keys()")) == 1
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    with phone(playwright, profile) as page:
        show_key(page, key_link(host.url, EXAMPLE_KEY))
        assert words(page) == TABLE
        expect_turn(page, "Cooking.? 3 Blue's turn · 2 guesses left")

        show_key(page, key_link(host.url, DUET_KEY))
        assert roles(page) == list(DUET_KEY.sides["b"])
        expect(page.locator(".key")).to_have_attribute("data-rotation", "1")
        expect_counts(page, "Agents 14 left", "Turns 9 left")
        press(page, "Hide", "Side A")
        expect(page.get_by_role("dialog")).to_contain_text("Switch sides?")

        page.goto(host.url + "#/table")
        expect(button(page, f"D1, {RUSSIAN[3]}, red")).to_be_visible()
        assert [name for name in stored(page) if "unreadable" in name or ":game:" in name] == []


def test_every_kind_of_record_of_the_first_release_opens(page, server):
    page.goto(server.url)
    page.evaluate(
        """frozen => Object.entries(JSON.parse(frozen)).forEach(
          ([name, value]) => localStorage.setItem(name, JSON.stringify(value)))""",
        (CASES / "storage-v1.json").read_text(encoding="utf-8"),
    )
    page.reload()
    expect(page.locator(".recent")).to_contain_text(["6 cards", "card", "1 card"])
    page.locator(".recent").first.click()
    press(page, "Show key")
    expect_turn(page, "Blue's turn")
    expect(page.locator(".clock")).to_have_text("1:30")
    press(page, "Clue")
    expect(page.get_by_label("Clue (optional)")).to_have_value("heat")
    page.goto(f"{server.url}#/table")
    expect(button(page, "A1, Curry, blue")).to_be_visible()
    page.goto(f"{server.url}#/board")
    expect(button(page, "B1, Salt, doubtful")).to_be_visible()
    press(page, "Deal")
    expect(page.get_by_label("Programming")).to_be_checked()
