import re
import shutil
import sys

import pytest
from playwright.sync_api import expect

from scripts.catalogues import forms, save, source_messages, updated
from scripts.tour import CLUE, WORDS, Tour
from tests.support.cases import EXAMPLE_KEY, example_words
from tests.support.phone import card, phone, press, roles, show_key
from tests.support.pseudo_language import pseudo_language
from tests.support.servers import Server, serve
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC
from webapp.game.links import key_link
from webapp.language import CATALOGUES, LANGUAGES, _, speaking
from webapp.wordlists.builtin import BUILT_IN, built_in

SERVE_FROM = """
import sys, pathlib, webapp.language
webapp.language.CATALOGUES = pathlib.Path(sys.argv.pop(1))
from webapp.cli import main
main()
"""
# All that a page says, aloud or in print, but for cards, clues, codes and addresses.
PROSE = """() => {
  const page = document.body.cloneNode(true);
  const data = ".cell, .chip, .clue b, .targets, summary .hint, .word-grid, .code, code, textarea";
  for (const part of page.querySelectorAll(`${data}, script, noscript, style`)) part.remove();
  const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT), said = [];
  while (texts.nextNode()) said.push(texts.currentNode.data);
  for (const name of ["aria-label", "placeholder", "title", "alt"]) {
    said.push(...[...page.querySelectorAll(`[${name}]`)].map(each => each.getAttribute(name)));
  }
  return said.join(" ").replace(/\\S*[/.]\\w\\S*|\\b[\\da-f]{16,}/g, "");
}"""
FORMATS = "Letter json csv txt xlsx ods tsv"
NAMES = ["Spymaster", FORMATS, CLUE, *WORDS, *BUILT_IN.values(), *LANGUAGES.values()]


def latin_words(text):
    return set(re.findall(r"[A-Za-zÀ-ſ][a-zß-ſ]{2,}", text))


def test_in_a_lengthened_language_nothing_is_clipped_or_left_in_english(
    new_page, tmp_path, monkeypatch
):
    made_up, catalogue = pseudo_language("ru").catalogue, updated("ru", source_messages())
    for message in catalogue:
        if message.id:
            text = made_up.gettext(forms(message.id)[-1])
            message.string = (text,) * catalogue.num_plurals if message.pluralizable else text
    folder = shutil.copytree(CATALOGUES, tmp_path / "locale")
    monkeypatch.setattr("scripts.catalogues.CATALOGUES", folder)
    save(catalogue)
    command = [sys.executable, "-c", SERVE_FROM, folder, "serve", "--port", "{port}"]
    faults = {}
    with Server(command, {"SPYMASTER_INSTANCE": tmp_path / "instance"}) as server:
        tour = Tour(new_page(locale="ru"), server.url, made_up.gettext)
        for name in tour.stops():
            prose = tour.page.evaluate(PROSE)
            assert re.search("[а-я]", prose), name
            if found := [*tour.clipped(), *latin_words(prose) - latin_words(" ".join(NAMES))]:
                faults[name] = found
    assert not faults, str(faults)


@pytest.mark.parametrize("code", ["de", "ru", "zh", "ar"])
def test_every_screen_fits_the_smallest_phone(new_page, server, code):
    with speaking(code):
        tour = Tour(new_page(locale=code), server.url, _)
        assert {name: found for name in tour.stops() if (found := tour.clipped())} == {}


def test_clipped_text_is_noticed(page, server):
    page.goto(server.url)
    page.get_by_role("button", name="New key").evaluate(
        "b => b.textContent = 'Schlüssel'.repeat(9)"
    )
    assert "Schlüssel" * 9 in Tour(page, server.url, _).clipped()


def test_with_the_server_gone_a_polish_phone_opens_a_new_key_in_polish(playwright, tmp_path):
    server, profile = serve(tmp_path), tmp_path / "profile"
    with speaking("pl"):
        ready, show, back, deal = map(_, ["✓ Ready offline", "Show key", "Back", "New game"])
    with server, phone(playwright, profile, "--accept-lang=pl-PL") as page:
        page.goto(server.url)
        expect(page.get_by_text(ready)).to_be_visible()
        kept = page.evaluate(
            "caches.keys().then(([n]) => caches.open(n)).then(c => c.keys())"
            ".then(all => all.map(request => request.url).join(' '))"
        )
        assert re.findall(r"messages-(\w+)", kept) == ["pl"]
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    with phone(playwright, profile, "--accept-lang=pl-PL") as page:
        key = key_at("never seen", CLASSIC)
        page.goto(key_link(server.url, key))
        assert show != "Show key"
        press(page, show)
        assert roles(page) == list(key.cells)
        page.get_by_role("link", name=back).click()
        press(page, deal)
        expect(page.locator(".word")).to_have_count(25)
        assert set(page.locator(".word").all_text_contents()) <= set(built_in("general-pl").words)


def test_an_arabic_page_mirrors_but_its_grid_does_not(new_page, server):
    table = example_words()
    english, arabic = new_page(), new_page(locale="ar-EG")
    show_key(english, key_link(server.url, EXAMPLE_KEY, table))
    arabic.goto(key_link(server.url, EXAMPLE_KEY, table))
    arabic.locator(".show").click()
    for page, is_mirrored in ((english, False), (arabic, True)):
        boxes = {word: card(page, word).bounding_box() for word in table}
        assert sorted(table, key=lambda word: (boxes[word]["y"], boxes[word]["x"])) == table
        assert (page.locator(".bar > a").bounding_box()["x"] > 160) == is_mirrored


def test_an_arabic_hint_reads_leftwards_until_a_code_is_typed_over_it(new_page, server):
    page = new_page(locale="ar-EG")
    page.goto(server.url + "#/scan")
    box = page.locator("input[placeholder]")
    expect(box).to_have_css("direction", "rtl")
    box.fill("7KF-ZK5")
    expect(box).to_have_css("direction", "ltr")


def test_the_switch_holds_for_the_app_and_the_servers_pages_and_for_one_player(new_page, server):
    page, neighbour = new_page(locale="fr"), new_page(locale="sv")
    page.goto(server.url)
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.locator("header select").select_option("de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    for each, code in ((page, "de"), (neighbour, "en")):
        each.goto(server.url + "print")
        expect(each.locator("html")).to_have_attribute("lang", code)
