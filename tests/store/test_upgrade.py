"""Data that earlier releases stored opens whole."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.list_forms import Page, send
from tests.support.pdf import read_pdf
from tests.support.rooms import KEY, Device, guess
from webapp.game.codes import format_code
from webapp.store import rooms
from webapp.store.lists import find_list

FROZEN = Path(__file__).with_name("frozen")
# What release 1.0.0 itself showed of the data folder that it made.
SEEN = json.loads((FROZEN / "data-folder-1.json").read_text(encoding="utf-8"))


@pytest.fixture
def app(make_app, tmp_path):
    shutil.unpack_archive(FROZEN / "data-folder-1.zip", tmp_path / "instance")
    return make_app()


@pytest.fixture
def owner(client):
    client.set_cookie("spymaster_browser", SEEN["browser"])
    return client


def test_lists_keep_every_word_and_their_owner(app, owner):
    assert app.secret_key == SEEN["secret"]
    for token, seen in SEEN["lists"].items():
        assert seen.items() <= owner.get(f"/api/lists/{token}").json.items()
    [listed], [seen] = owner.get("/api/lists").json["lists"], SEEN["own"]
    assert seen.items() <= listed.items()


def test_an_edit_keeps_spellings_that_now_count_as_one_word(client):
    token, page = SEEN["own"][0]["token"], Page(client.get(SEEN["edit"]))
    saved = send(client, SEEN["edit"], page, text=page.fields["text"] + "\nwalnut")
    assert saved.status_code == 303
    words = client.get(f"/api/lists/{token}").json["words"]
    assert words == [*SEEN["lists"][token]["words"], "walnut"]


@pytest.mark.parametrize("link", SEEN["kits"])
def test_kits_print_the_same_keys_and_boards(owner, link):
    assert link in owner.get("/print").text
    assert owner.get(link).status_code == 200
    pages = read_pdf(owner.get(f"{link}/kit.pdf").data)
    codes = {code for page in pages for code in page.qr_codes() if "words=" in code}
    assert codes == set(SEEN["kits"][link]) != set()


def test_an_imported_lexicon_gives_the_same_clue(client):
    question = {"own": ["dog", "cat"], "assassin": ["bread"], "lexicon": "pets"}
    best = client.post("/api/advice", json=question).json["best"]
    assert (best["word"], best["number"]) == ("animal", 2)


def test_a_stored_room_plays_on_and_a_glossary_is_kept(make_app, tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "third")) as database:
        database.executescript((FROZEN / "0003.sqlite.sql").read_text(encoding="utf-8"))
    monkeypatch.setattr(rooms, "now", lambda: 2_000_000)
    app = make_app(database_url=f"sqlite:///{tmp_path / 'third'}")
    spymaster = Device(app, secret="the-secret-of-a-spymaster")
    assert (spymaster.poll()["code"], spymaster.poll()["seat"]) == (format_code(KEY), 1)
    assert Device(app, secret="the-secret-of-the-host").send(guess(7), guess(8)) == 200
    assert spymaster.ids() == ["g7", "p", "g8"]
    with app.app_context():
        assert find_list("1" * 32).glossary == {"otter": "wydra"}
