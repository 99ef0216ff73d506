"""A language lesson, from the teacher's file to the children's game."""

from playwright.sync_api import expect

from printables.geometry import Box
from tests.support.pdf import read_pdf
from tests.support.phone import expect_turn, guess, offline_phone, press, read_qr, words
from tests.support.servers import serve
from webapp.game.links import parse_key
from webapp.wordlists.builtin import built_in

ANIMALS = {
    "der Hund": "pies",
    "die Katze": "kot",
    "das Pferd": "koń",
    "die Kuh": "krowa",
    "das Schwein": "świnia",
    "das Schaf": "owca",
    "die Ziege": "koza",
    "der Bär": "niedźwiedź",
    "der Löwe": "lew",
    "die Maus": "mysz",
    "der Fuchs": "lis",
    "das Eichhörnchen": "wiewiórka",
    "die Schildkröte": "żółw",
    "der Schmetterling": "motyl",
    "die Möwe": "mewa",
    "der Igel": "jeż",
    "die Schlange": "wąż",
    "der Frosch": "żaba",
}


def board_on(sheet):
    """The word on each card's white label."""
    labels = (Box(card.x, card.y, card.width, 11) for card in sheet.shapes(45.9, 27.4))
    return {" ".join(sheet.text_in(label).split()) for label in labels}


def test_a_teachers_words_are_on_every_board_of_a_kit_with_their_meanings(page, server, tmp_path):
    rows = [("Deutsch", "Polski"), *ANIMALS.items()]
    file = tmp_path / "Tiere.csv"
    # As Excel saves it in Poland.
    file.write_bytes("".join(f"{word};{meaning}\r\n" for word, meaning in rows).encode("cp1250"))
    page.goto(f"{server.url}lists/new")
    page.get_by_label("Or choose a file").set_input_files(file)
    press(page, "Check the words")
    page.get_by_role("button", name="Words in column").first.click()
    expect(page.get_by_role("button", name="Meanings in column", pressed=True)).to_be_visible()
    press(page, "Save this list")
    page.get_by_role("link", name="Print a kit for several tables").click()
    expect(page.get_by_text("on every board. “General” fills the gaps")).to_be_visible()
    page.get_by_text("Other languages").click()
    page.locator("[name=list][value=general-de]").check()
    page.get_by_label("Tables").fill("7")
    press(page, "Make the kit")
    with page.expect_download() as started:
        page.get_by_role("link", name="For the tables").click()

    pages = read_pdf(started.value.path().read_bytes())
    boards = [board_on(sheet) for sheet in pages if sheet.box.width > sheet.box.height]
    assert len(set(map(frozenset, boards))) == 7 * 3
    for board in boards:
        assert len(board) == 25
        assert board - set(built_in("general-de").words) == set(ANIMALS)
    glossaries = [sheet.text.splitlines() for sheet in pages if "Glossary" in sheet.text]
    assert len(glossaries) == 7
    for lines in glossaries:
        assert {f"{word} {meaning}" for word, meaning in ANIMALS.items()} <= set(lines)


def test_a_picture_game_on_the_small_grid_is_played_offline(playwright, tmp_path):
    server = serve(tmp_path)
    with offline_phone(playwright, tmp_path / "profile", server) as page:
        page.goto(f"{server.url}#/table")
        page.get_by_role("radio", name="Family").check()
        page.get_by_role("checkbox", name="Kids").uncheck()
        page.get_by_role("checkbox", name="Pictures").check()
        press(page, "New game")
        assert len(set(words(page))) == 16
        expect(page.locator(".cell .picture svg")).to_have_count(16)
        press(page, "Spymasters")
        key = parse_key(read_qr(page.locator("canvas.qr")))
        page.keyboard.press("Escape")
        guess(page, *(place for place, role in enumerate(key.cells) if role == key.starts))
        expect_turn(page, f"{key.starts.title()} wins")


def test_the_glossary_is_offered_only_for_words_that_have_meanings(page, server):
    page.goto(f"{server.url}lists/new")
    page.get_by_label("Paste your words").fill("\n".join(map(" - ".join, ANIMALS.items())))
    press(page, "Check the words", "Words in column 1", "Save this list")
    page.get_by_role("link", name="Print the game").click()
    glossary = page.get_by_label("Glossary")
    expect(glossary).to_be_visible()
    page.get_by_role("checkbox", name="My words").uncheck()
    expect(glossary).to_be_hidden()
    page.get_by_label("Always include").select_option(label="My words")
    expect(glossary).to_be_visible()
