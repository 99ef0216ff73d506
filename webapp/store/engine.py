"""What differs between SQLite and PostgreSQL."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, NullPool, QueuePool, make_url, text
from sqlalchemy.exc import ArgumentError
from sqlalchemy.orm import Session

from webapp.config import Settings
from webapp.errors import InputError, how_to_install

FILE_NAME = "spymaster.sqlite3"
CONNECT_SECONDS = 2
LOCK_SECONDS = 5
# Any number would do, as long as every worker uses the same.
WRITE_LOCK = int.from_bytes(b"spymast")


def database_url(settings: Settings) -> URL:
    if not settings.database_url:
        return URL.create("sqlite", database=str(settings.instance / FILE_NAME))
    try:
        url = make_url(settings.database_url)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        if not find_spec("psycopg"):
            raise InputError(f"PostgreSQL needs the postgres extra. {how_to_install('postgres')}")
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return URL.create("sqlite", database=str(settings.instance / str(url.database)))
    raise InputError(
        "SPYMASTER_DATABASE_URL must look like postgresql://user:password@host/name "
        "or sqlite:////path/to/file."
    )


def engine_options(url: URL) -> dict[str, Any]:
    if url.drivername == "sqlite":
        # `begin` starts transactions itself; the driver's would leave migrations outside them.
        connect: dict[str, Any] = {"timeout": LOCK_SECONDS, "isolation_level": None}
    else:
        defaults = {
            "connect_timeout": CONNECT_SECONDS,
            "tcp_user_timeout": LOCK_SECONDS * 1000,
            "keepalives_idle": CONNECT_SECONDS,
            "client_encoding": "utf8",
        }
        connect = {name: value for name, value in defaults.items() if name not in url.query}
    # Lists are used rarely. With no pool, no connection goes stale, hangs or crosses a fork.
    return {"poolclass": NullPool, "hide_parameters": True, "connect_args": connect}


def pool_options(url: URL, size: int) -> dict[str, Any]:
    """For connections that stay open, and start no transaction until `begin_writing`."""
    options = engine_options(url)
    is_sqlite = url.drivername == "sqlite"
    options["connect_args"] |= {"check_same_thread": False} if is_sqlite else {"autocommit": True}
    pool = {"pool_size": size, "max_overflow": 0, "pool_timeout": LOCK_SECONDS}
    return options | pool | {"poolclass": QueuePool}


def has_file(url: URL) -> bool:
    # Unlike Path's, this one does not raise for a folder that cannot be entered.
    return url.drivername == "sqlite" and os.path.exists(str(url.database))  # noqa: PTH110


def create_file(url: URL) -> None:
    """Make SQLite's file ourselves, so that only its owner can read the secret and the links."""
    if url.drivername == "sqlite" and not (path := Path(str(url.database))).exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)


def begin(session: Session, write: bool) -> None:
    """Writers take turns, across all workers: so one migrates, and the cap and versions hold."""
    if session.get_bind().dialect.name == "sqlite":
        session.execute(text("BEGIN IMMEDIATE" if write else "BEGIN"))
        return
    session.execute(text(f"SET LOCAL lock_timeout = '{LOCK_SECONDS}s'"))
    if write:
        session.execute(text(f"SELECT pg_advisory_xact_lock({WRITE_LOCK})"))


def begin_writing(connection: Connection, alone: bool) -> None:
    """On PostgreSQL, a writer that is not `alone` waits only for the rows that it locks."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        return
    connection.exec_driver_sql(f"BEGIN; SET LOCAL lock_timeout = '{LOCK_SECONDS}s'")
    if alone:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({WRITE_LOCK})")
