import pytest

from tests.support.list_forms import add_list
from webapp.cli.sources import load_words
from webapp.config import Settings
from webapp.errors import InputError
from webapp.store.events import save_event


def test_an_imported_list_can_be_used_listed_exported_and_deleted(cli, client, tmp_path):
    (path := tmp_path / "club_night.txt").write_text("cat, =1+1, cat")
    token = cli("lists", "import", path).out.split()[0]
    assert client.get(f"/api/lists/{token}").json["title"] == "Club night"
    edit_path = cli("lists").out.split()[-1]
    assert client.get(edit_path).status_code == 200
    assert cli("lists", "export", token).out == "cat\n=1+1\n"
    cli("lists", "export", token, "-o", tmp_path / "out.csv")
    assert b"'=1+1" in (tmp_path / "out.csv").read_bytes()
    assert cli("lists", "delete", edit_path).status == 0
    assert "No list or event" in cli("lists", "delete", token).refusal


def test_a_glossary_is_imported_loaded_and_exported(cli, tmp_path):
    (path := tmp_path / "a.csv").write_text("German,Polish\nIgel,jeż\nEule,sowa\n", "utf-8")
    token = cli("lists", "import", path, "--glossary", "Polish").out.split()[0]
    cli("lists", "export", token, "-o", tmp_path / "out.csv")
    for name, glossary in ((token, None), (str(path), "2"), (str(tmp_path / "out.csv"), None)):
        found = load_words(Settings.from_env(), [name, "general"], glossary=glossary)
        assert found.glossary == {"Igel": "jeż", "Eule": "sowa"}


def test_events_are_listed_and_deleted_too(cli, app):
    with app.app_context():
        token = save_event("Finals", {})
    assert cli("lists", "list").out.split()[::2] == [token, "event"]
    assert cli("lists", "delete", token).status == 0
    assert "Nothing is saved" in cli("lists").err


def test_a_failed_export_leaves_the_last_one(cli, tmp_path, monkeypatch):
    def cut_off(damaged):
        yield "a first line"
        raise InputError("The database went away.")

    (path := tmp_path / "all.jsonl").write_text("the last export")
    monkeypatch.setattr("webapp.cli.lists.export_all", cut_off)
    assert "went away" in cli("lists", "export", "-o", path).refusal
    assert path.read_text() == "the last export"


def test_names_files_and_links_mix(client, tmp_path, capsys):
    token, _ = add_list(client, ["Ёж", "cat"], "Saved")
    (path := tmp_path / "pets.txt").write_text("CAT\nSALT")
    names = [f"https://example.org/games/lists/{token}", str(path), "programming"]
    title, words = load_words(Settings.from_env(), names)
    assert (title, words[:3]) == ("Saved + Pets + Programming", ["Ёж", "cat", "SALT"])
    assert "Salt" not in words
    assert "that an earlier list already has" in capsys.readouterr().err
    for name, message in (("genral", "general, .*programming"), ("0" * 32, "no such word list")):
        with pytest.raises(InputError, match=message):
            load_words(Settings.from_env(), [name])


def test_built_in_lists_need_no_database(tmp_path):
    assert load_words(Settings(tmp_path / "unused"), ["General"]).title == "General"
    assert not (tmp_path / "unused").exists()
