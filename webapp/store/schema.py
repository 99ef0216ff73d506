"""Bringing a database up to date."""

import secrets
from threading import Lock
from typing import cast

from flask import current_app
from sqlalchemy import Connection, inspect, text
from sqlalchemy.orm import Session

from webapp.models import Secret, db
from webapp.resources import PACKAGE
from webapp.store.errors import NEWER, StorageError

MIGRATIONS = PACKAGE / "migrations"
# A migration's file name starts with its revision: 0001, 0002 and so on.
REVISIONS = sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
# Alembic keeps the migration in progress in a global.
MIGRATING = Lock()


def is_empty(session: Session) -> bool:
    return not inspect(session.connection()).has_table("alembic_version")


def is_current(session: Session) -> bool:
    return not is_empty(session) and is_at_latest(session.connection())


def is_at_latest(connection: Connection) -> bool:
    """Refuses a database that a newer release has migrated."""
    revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision and revision not in REVISIONS:
        raise StorageError(NEWER)
    return bool(revision == REVISIONS[-1])


def stored_secret(session: Session) -> str | None:
    secret = session.get(Secret, "cookies")
    return secret.value if secret else None


def set_up(session: Session) -> str:
    """Migrate and return the secret, making it on the first run. Needs the write lock."""
    if not is_current(session):
        _migrate(session)
    if not (secret := stored_secret(session)):
        secret = secrets.token_hex(32)
        session.add(Secret(name="cookies", value=secret))
    return secret


def _migrate(session: Session) -> None:
    # Importing Alembic takes longer than the rest of a normal start.
    from alembic.command import upgrade
    from alembic.config import Config
    from flask_migrate import Migrate

    config = cast(Config, Migrate(current_app, db, str(MIGRATIONS)).get_config())
    config.attributes["connection"] = session.connection()
    with MIGRATING:
        upgrade(config, "head")
