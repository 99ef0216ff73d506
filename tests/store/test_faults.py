import logging
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event

from scripts.benchmarks import durability
from tests.support.list_forms import WORDS, Page, add_list, review, send
from tests.support.postgres import PASSWORD
from webapp.models import db

NEED_NO_DATABASE = (
    *("/", "/api/keys?seed=a", "/print/keys", "/print/box?list=general"),
    *("/lists/new", "/lists/general", "/api/lists/general"),
)


def recovers(client):
    deadline = time.monotonic() + 30
    while client.get("/health").status_code != 200 and time.monotonic() < deadline:
        time.sleep(0.05)
    return client.get("/health").json == {"status": "ok"}


def assert_degraded(client, cause, words=WORDS):
    """Saving says why it cannot and keeps the form, while the rest of the app works."""
    text = "\n".join(words)
    refused = Page(send(client, "/lists", review(client, text=text), title="Typed"))
    assert refused.status == 503
    assert cause in refused.html
    assert (refused.fields["title"], refused.fields["text"]) == ("Typed", text)
    for path in NEED_NO_DATABASE:
        with client.get(path) as response:
            assert response.status_code == 200, path


@contextmanager
def full_disk(database_url, sql):
    """SQLite is allowed no more pages. PostgreSQL raises the error that a full disk does."""
    if database_url.startswith("sqlite"):

        def limit(connection, _):
            connection.execute("PRAGMA max_page_count = 1")

        event.listen(Engine, "connect", limit)
        try:
            yield
        finally:
            event.remove(Engine, "connect", limit)
    else:
        sql(
            "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS "
            "$$ BEGIN RAISE disk_full USING DETAIL = NEW.lines; END $$; "
            "CREATE TRIGGER refuse BEFORE INSERT ON word_lists FOR ROW EXECUTE FUNCTION refuse()"
        )
        yield
        sql("DROP TRIGGER refuse ON word_lists")


def test_a_full_disk(client, database_url, sql, caplog):
    token, _ = add_list(client)
    with full_disk(database_url, sql):
        assert_degraded(client, "disk is full", [f"private {number}" for number in range(2000)])
        assert recovers(client)
        assert client.get(f"/api/lists/{token}").json["words"] == WORDS
    add_list(client)
    assert len(client.get("/api/lists").json["lists"]) == 2
    assert "disk is full" in caplog.text
    assert "private" not in caplog.text


def test_a_database_from_a_newer_release(client, make_app, database_url, sql, cli):
    token, edit_path = add_list(client)
    editing = Page(client.get(edit_path))
    sql("UPDATE alembic_version SET version_num = '9999'")
    for running in (client, make_app(database_url=database_url).test_client()):
        assert_degraded(running, "newer release")
        assert "newer release" in running.get(f"/api/lists/{token}").json["error"]
    refused = Page(send(client, edit_path, editing, text="typed"))
    assert (refused.status, refused.fields["text"]) == (503, "typed")
    assert "newer release" in cli("lists").refusal
    assert sql("SELECT version_num FROM alembic_version") == ["9999"]


def test_a_data_folder_that_cannot_be_written(make_app, tmp_path, cli):
    (tmp_path / "instance").write_text("A file in the way stops even root.")
    client = make_app().test_client()
    assert_degraded(client, "data folder cannot be written")
    assert "data folder cannot be written" in cli("lists").refusal
    (tmp_path / "instance").unlink()
    assert recovers(client)


def test_a_damaged_file_is_left_alone(make_app, tmp_path):
    (path := tmp_path / "notes").write_text("not a database " * 100)
    assert_degraded(make_app(database_url=f"sqlite:///{path}").test_client(), "damaged")
    assert path.read_text() == "not a database " * 100


@pytest.mark.postgres
@pytest.mark.parametrize("restarted", [False, True])
def test_an_emptied_file_is_set_up_anew_with_a_warning(make_app, tmp_path, caplog, restarted):
    client = make_app().test_client()
    assert "found empty" not in caplog.text
    (tmp_path / "instance/spymaster.sqlite3").write_bytes(b"")
    assert recovers(make_app().test_client() if restarted else client)
    assert caplog.text.count("found empty") == 1


def test_a_database_that_goes_away_and_returns(make_app, postgres, cli, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    url = postgres.new_database().replace("postgresql:", "postgres:")
    monkeypatch.setenv("SPYMASTER_DATABASE_URL", url)
    before = make_app(database_url=url).test_client()
    token, _ = add_list(before)
    with postgres.stopped():
        during = make_app(database_url=url).test_client()
        for client in (before, during):
            assert_degraded(client, "cannot be reached")
            assert client.get("/health").status_code == 503
        assert "Programming" in before.get("/lists").text
        assert "cannot be reached" in cli("lists").refusal
    for client in (before, during):
        assert recovers(client)
        assert client.get(f"/api/lists/{token}").json["words"] == WORDS
    assert during.application.secret_key == before.application.secret_key
    assert "answers again" in caplog.text
    assert PASSWORD not in caplog.text


@pytest.mark.postgres
def test_a_wrong_password_is_logged_as_such(make_app, postgres, caplog):
    make_app(database_url=postgres.url("postgres").replace(PASSWORD, "hunter2"))
    assert "password authentication failed" in caplog.text
    assert "hunter2" not in caplog.text


def test_no_request_waits_on_a_database_that_never_answers(make_app):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        app = make_app(database_url=f"postgres://u:p@127.0.0.1:{silent.getsockname()[1]}/name")
        connecting = set()
        with app.app_context():
            event.listen(db.engine, "do_connect", lambda *_: connecting.add(threading.get_ident()))
        assert_degraded(app.test_client(), "cannot be reached")
    assert connecting
    assert threading.get_ident() not in connecting


def test_acknowledged_lists_and_events_survive_the_server_being_killed(database_url, tmp_path):
    # Once a browser test has run, Playwright holds this thread's event loop.
    with ThreadPoolExecutor() as thread:
        outcome = thread.submit(durability.run, 3, tmp_path / "instance", database_url).result()
    assert outcome.acknowledged >= 3
    assert outcome.events >= 3
    assert (
        (outcome.lost, outcome.broken) == (outcome.lost_events, outcome.disordered_rooms) == (0, 0)
    )
