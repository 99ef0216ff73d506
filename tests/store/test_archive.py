import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.list_forms import AWKWARD, add_list
from webapp.store.engine import FILE_NAME
from webapp.store.events import find_event, save_event

FROZEN = Path(__file__).with_name("frozen") / "archive-1.jsonl"


def test_an_export_moves_everything_to_another_server(
    app, client, make_app, cli, tmp_path, monkeypatch
):
    token, edit_path = add_list(client, [*AWKWARD, "Ёж"])
    with app.app_context():
        event = save_event("Finals", {"words": ["铁"]})
    assert cli("lists", "export", "-o", tmp_path / "all.jsonl").status == 0
    assert (tmp_path / "all.jsonl").stat().st_mode & 0o077 == 0

    monkeypatch.delenv("SPYMASTER_DATABASE_URL")
    assert cli("lists", "import", tmp_path / "all.jsonl").out == "Imported 1 list and 1 event.\n"
    assert cli("lists", "export").out == (tmp_path / "all.jsonl").read_text()
    moved = make_app().test_client()
    moved.set_cookie("spymaster_browser", client.get_cookie("spymaster_browser").value)
    assert moved.get(f"/api/lists/{token}").json["words"] == [*AWKWARD, "Ёж"]
    assert edit_path in moved.get("/lists").text
    with moved.application.app_context():
        assert find_event(event).plan == {"words": ["铁"]}


def test_the_first_format_still_imports_and_never_overwrites(client, cli, sql):
    assert cli("lists", "import", FROZEN).status == 0
    sql("UPDATE word_lists SET title = 'Edited since'")
    assert "left as they are: 1 list and 1 event" in cli("lists", "import", FROZEN).out
    assert client.get(f"/api/lists/{'1' * 32}").json == {
        "title": "Edited since",
        "words": ["ice cream", "Ёж", "<b>&"],
    }


def test_the_second_format_still_imports_with_its_glossary(client, cli):
    assert cli("lists", "import", frozen := FROZEN.with_name("archive-2.jsonl")).status == 0
    assert client.get(f"/api/lists/{'1' * 32}").json["glossary"] == {"Ёж": "hedgehog"}
    assert cli("lists", "export").out.splitlines()[1:] == frozen.read_text().splitlines()[1:]


@pytest.mark.parametrize(
    "damage",
    [
        "word_lists SET lines = CAST(x'ff' AS TEXT)",
        "word_lists SET lines = x'00'",
        "word_lists SET lines = ''",
        "word_lists SET created = 'Friday'",
        "events SET plan = '{'",
    ],
)
def test_one_damaged_record_is_named_and_the_rest_exported(cli, make_app, tmp_path, damage):
    cli("lists", "import", FROZEN)
    token, _ = add_list(make_app().test_client())
    broken = ("1" if damage.startswith("word") else "3") * 32
    with closing(sqlite3.connect(tmp_path / "instance" / FILE_NAME)) as connection, connection:
        connection.execute(f"UPDATE {damage} WHERE token = '{broken}'")
    result = cli("lists", "export", "-o", tmp_path / "all.jsonl")
    assert (result.status, result.err.split()[-1]) == (0, broken)
    assert cli("lists", "delete", broken).status == cli("lists", "delete", token).status == 0
    assert "Imported 1 list and 0 events" in cli("lists", "import", tmp_path / "all.jsonl").out


def refusal(cli, tmp_path, lines):
    (tmp_path / "all.jsonl").write_text("\n".join(lines))
    message = cli("lists", "import", tmp_path / "all.jsonl").refusal
    assert cli("lists").out == ""
    return message


def test_a_cut_or_newer_export_imports_nothing(cli, tmp_path):
    lines = FROZEN.read_text().splitlines()
    assert "cut short" in refusal(cli, tmp_path, lines[:-1])
    assert "cut short" in refusal(cli, tmp_path, lines[:1] + lines[2:])
    assert "newer release" in refusal(cli, tmp_path, ['{"spymaster_archive": 3}', *lines[1:]])
    for junk in ("[" * 100_000, "7", "null", '"records"', "{", "\0"):
        assert "export is" in refusal(cli, tmp_path, [*lines[:2], junk, *lines[3:]])


@pytest.mark.parametrize("value", [None, 1e400, 10**30, True, "\0", "\ud800", [], ["a\nb"], [1]])
def test_a_damaged_field_imports_nothing(cli, tmp_path, value):
    lines = FROZEN.read_text().splitlines()
    for number in (1, 2, 3):
        for name in (fields := json.loads(lines[number])):
            changed = [*lines[:number], json.dumps(fields | {name: value}), *lines[number + 1 :]]
            assert f"Line {number + 1} " in refusal(cli, tmp_path, changed), name
