import json
from pathlib import Path

import pytest

from tests.support.list_forms import AWKWARD, add_list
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


def refusal(cli, tmp_path, lines):
    (tmp_path / "all.jsonl").write_text("\n".join(lines))
    message = cli("lists", "import", tmp_path / "all.jsonl").refusal
    assert cli("lists").out == ""
    return message


def test_a_cut_or_newer_export_imports_nothing(cli, tmp_path):
    lines = FROZEN.read_text().splitlines()
    assert "cut short" in refusal(cli, tmp_path, lines[:-1])
    assert "cut short" in refusal(cli, tmp_path, lines[:1] + lines[2:])
    assert "newer release" in refusal(cli, tmp_path, ['{"spymaster_archive": 2}', *lines[1:]])
    for junk in ("[" * 100_000, "7", "null", '"records"', "{", "\0"):
        assert "export is" in refusal(cli, tmp_path, [*lines[:2], junk, *lines[3:]])


@pytest.mark.parametrize("value", [None, 1e400, 10**30, True, "\0", "\ud800", [], ["a\nb"], [1]])
def test_a_damaged_field_imports_nothing(cli, tmp_path, value):
    lines = FROZEN.read_text().splitlines()
    for number in (1, 2, 3):
        for name in (fields := json.loads(lines[number])):
            changed = [*lines[:number], json.dumps(fields | {name: value}), *lines[number + 1 :]]
            assert f"Line {number + 1} " in refusal(cli, tmp_path, changed), name
