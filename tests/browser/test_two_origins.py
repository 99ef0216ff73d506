"""What the host's server knows reaches the app on the exported site by link."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import TV
from tests.support.cases import ENGLISH, RUSSIAN
from tests.support.pdf import read_pdf
from tests.support.phone import (
    button,
    confirm,
    on_lan,
    press,
    roles,
    scan,
    show_key,
    words,
)
from tests.support.photos import WORDS, photograph, printed, saved
from tests.support.servers import serve, serve_folder
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC
from webapp.game.links import key_link, parse_key


@pytest.fixture
def origins(cli, tmp_path):
    cli("export-site", tmp_path / "www/spy")
    with serve_folder(tmp_path / "www") as static:
        app = static.url + "spy/"
        with serve(tmp_path / "instance", public_url=app) as server:
            yield on_lan(server), app


@pytest.mark.play
def test_a_saved_list_is_played_live_on_the_server_or_sent_to_the_app(new_page, origins):
    (server, app), host, spymaster = origins, new_page(viewport=TV), new_page()
    host.goto(server + "lists/new")
    host.get_by_label("Paste your words").fill(", ".join(RUSSIAN + ENGLISH[:3]))
    press(host, "Check the words")
    host.get_by_label("Title").fill("<b>Ours")
    host.get_by_role("button", name="Save").click()
    host.get_by_role("link", name="Play on a screen").click()
    expect(host.get_by_role("checkbox", name="<b>Ours")).to_be_checked()
    press(host, "New game")
    dealt = words(host)
    assert set(dealt) < set(RUSSIAN + ENGLISH)

    # A room is on the server, so its link leads there. The published app plays the same link alone.
    link = scan(host, "Spymasters")
    assert link.startswith(server + "#")
    show_key(spymaster, link.replace(server, app))
    assert (words(spymaster), roles(spymaster)) == (dealt, list(parse_key(link).cells))
    expect(spymaster.locator(".live button")).to_have_count(0)

    host.goto(server + "#/board")
    press(host, "Deal")
    confirm(host, "Deal")
    spymaster.goto(scan(host, "Send to a phone"))
    press(spymaster, "Put a key on them", "Classic", "Show key")
    assert spymaster.url.startswith(app + "#")
    assert words(spymaster) == words(host)


@pytest.mark.play
def test_a_photo_is_confirmed_and_reaches_a_game(page, origins, tmp_path):
    server, app = origins
    key = key_at("photo", CLASSIC)
    page.goto(key_link(app, key))
    press(page, "Menu", "Add the table's words")
    button(page, "Paste").wait_for()
    expect(page.get_by_label("Photo")).to_have_count(0)

    page.goto(server + "#/board")
    (tmp_path / "table.jpg").write_bytes(saved(photograph(printed(WORDS, covered=[24]))))
    with page.expect_response("**/api/photos", timeout=180_000):
        page.get_by_label("Photo").set_input_files(tmp_path / "table.jpg")
    page.get_by_label("Word E5").fill("Umbrella")
    table = [*map(str.upper, WORDS[:24]), "Umbrella"]
    assert words(page) == table
    press(page, "Next", "Rotate", "Rotate", "Send to a phone")
    page.get_by_role("link", name="Open in the offline app").click()

    page.wait_for_url(app + "#/board")
    press(page, "Put a key on them", "My last key", "Show key")
    assert (roles(page), words(page)) == (list(key.cells), table[::-1])


@pytest.mark.play
def test_an_event_kits_key_card_opens_with_its_words(page, origins, cli, tmp_path, monkeypatch):
    monkeypatch.setenv("SPYMASTER_PUBLIC_URL", origins[1])
    kit = tmp_path / "kit.pdf"
    cli("print", "event", "--list", "general", "--tables", 1, "--rounds", 1, "-o", kit)
    *_, word_sheet, key_sheet = read_pdf(kit.read_bytes())
    [link] = key_sheet.qr_codes()
    page.goto(link)
    press(page, "Show key")
    assert len(words(page)) == 25
    assert all(word.split()[0] in word_sheet.text for word in words(page))
