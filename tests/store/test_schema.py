import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from tests.support.servers import Server
from webapp.config import Settings
from webapp.errors import InputError
from webapp.models import db
from webapp.store import engine, schema
from webapp.store.events import find_event

FROZEN = Path(__file__).with_name("frozen")
WORKERS = 3
# Each worker waits for the others, starts, then records what it did and the secret it has.
WORKER = f"""
import json, os, pathlib, time
import alembic.command, flask_migrate, sqlalchemy
from webapp.app import create_app

here, statements = pathlib.Path(__file__).parent, []

@sqlalchemy.event.listens_for(sqlalchemy.Engine, "before_cursor_execute")
def note(connection, cursor, statement, *_):
    statements.append(statement)

(here / f"{{os.getpid()}}.waiting").touch()
while len(list(here.glob("*.waiting"))) < {WORKERS}:
    time.sleep(0.005)
app = create_app()
migrated = any("CREATE TABLE word_lists" in statement for statement in statements)
draft = here / str(os.getpid())
draft.write_text(json.dumps([migrated, app.secret_key]))
draft.rename(draft.with_suffix(".started"))
"""


def test_the_models_match_the_migrations(app, connect):
    with connect() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": True})
        assert compare_metadata(context, db.metadata) == []


def test_file_names_give_the_revisions_in_order():
    scripts = ScriptDirectory(schema.MIGRATIONS).walk_revisions()
    assert [script.revision for script in scripts] == schema.REVISIONS[::-1]


def test_the_first_schema_still_opens(make_app, database_url, sql):
    dump = FROZEN / f"0001.{database_url.partition(':')[0]}.sql"
    for statement in dump.read_text(encoding="utf-8").split(";\n")[:-1]:
        sql(statement)
    app = make_app(database_url=database_url)
    client = app.test_client()
    client.set_cookie("spymaster_browser", "b" * 32)
    assert app.secret_key == "frozen"
    assert client.get("/api/lists").json["lists"] == [
        {"token": "1" * 32, "title": "Café words", "count": 3}
    ]
    assert client.get(f"/api/lists/{'1' * 32}").json["words"] == ["ice cream", "Ёж", "<b>&"]
    assert client.get(f"/lists/edit/{'2' * 32}").status_code == 200
    with app.app_context():
        assert find_event("3" * 32).plan == {"version": 1, "words": ["Ёж"]}


def test_a_migration_that_fails_leaves_nothing_behind(make_app, database_url, sql, connect):
    sql("CREATE TABLE secrets (in_the_way INTEGER)")
    assert make_app(database_url=database_url).test_client().get("/health").status_code == 503
    with connect() as connection:
        assert inspect(connection).get_table_names() == ["secrets"]


def test_workers_starting_together_migrate_once_and_share_a_secret(database_url, tmp_path, sql):
    (tmp_path / "worker.py").write_text(WORKER)
    gunicorn = [sys.executable, "-m", "gunicorn", "-w", WORKERS, "-b", "127.0.0.1:{port}"]
    with Server([*gunicorn, "-t", 120, "worker:app"], {"HOME": tmp_path}, cwd=tmp_path):
        deadline = time.monotonic() + 120
        while len(started := list(tmp_path.glob("*.started"))) < WORKERS:
            assert time.monotonic() < deadline
            time.sleep(0.05)
    migrated, secrets = zip(*(json.loads(path.read_text()) for path in started), strict=True)
    assert sum(migrated) == 1
    assert list(set(secrets)) == sql("SELECT value FROM secrets")


def test_the_default_database_is_private_and_keeps_its_own_secret(make_app, tmp_path):
    secret = make_app().secret_key
    assert make_app().secret_key == secret != make_app(instance=tmp_path / "other").secret_key
    assert (tmp_path / "instance" / engine.FILE_NAME).stat().st_mode & 0o077 == 0


def test_a_current_database_opens_without_alembic(make_app):
    make_app()
    code = "import sys, wsgi; sys.exit('alembic' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=FROZEN.parents[2])


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_postgres_urls_use_psycopg_3(scheme, tmp_path):
    url = engine.database_url(Settings(tmp_path, database_url=f"{scheme}://u:p@127.0.0.1/name"))
    assert url.drivername == "postgresql+psycopg"


@pytest.mark.parametrize(
    "url", ["hunter2", "mysql://u:hunter2@h/n", "postgres://u:hunter2@h:port/n", "sqlite://"]
)
def test_an_unusable_url_is_refused_without_being_repeated(url, tmp_path):
    with pytest.raises(InputError, match="must look like") as refusal:
        engine.database_url(Settings(tmp_path, database_url=url))
    assert "hunter2" not in str(refusal.value)
