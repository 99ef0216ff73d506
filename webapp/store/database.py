"""Opening the database, and carrying on without it."""

import logging
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock, Thread

from flask import Flask, current_app
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from webapp.config import Settings
from webapp.language import speaking
from webapp.models import db
from webapp.store import engine, schema
from webapp.store.browsers import SessionCookie
from webapp.store.errors import UNREACHABLE, CapReachedError, StorageError, explain

# During a fault: how long a request that needs storage waits to hear that it is over,
# and how often other requests set off a try.
PATIENCE_SECONDS = 0.25
RETRY_SECONDS = 2
EMPTIED = (
    "The database was found empty, and has been set up anew. "
    "If it held lists or kits, stop Spymaster and restore a backup."
)

log = logging.getLogger(__name__)


class Database:
    """One app's database. After a fault, it is reopened in the background, never in a request."""

    def __init__(self, app: Flask, settings: Settings, public: bool) -> None:
        self.app = app
        self.public = public
        self.cap_bytes = settings.storage_mb * 1024 * 1024 if public else None
        self.url = engine.database_url(settings)
        self.fault: StorageError | None = None
        self._was_there = engine.has_file(self.url)
        self._retry: Thread | None = None
        self._retried = 0.0
        self._starting_retry = Lock()
        app.config["SQLALCHEMY_DATABASE_URI"] = self.url
        app.config["SQLALCHEMY_ENGINE_OPTIONS"] = engine.engine_options(self.url)
        app.extensions["database"] = self
        db.init_app(app)

    def open(self) -> None:
        """Migrate if need be and adopt the shared secret, or else set `fault`."""
        with self.app.app_context(), suppress(StorageError):
            with self.session(write=False) as session:
                secret = schema.is_current(session) and schema.stored_secret(session)
            if not secret:
                with self.session(write=True) as session:
                    was_emptied = self._was_there and schema.is_empty(session)
                    secret = schema.set_up(session)
                if was_emptied:
                    log.warning(EMPTIED)
            self.app.secret_key = secret
            self._was_there = True
            if self.fault:
                log.info("Storage answers again.")
            self.fault = None

    @contextmanager
    def session(self, write: bool) -> Iterator[Session]:
        with self.watching():
            engine.create_file(self.url)
            with db.session() as session:
                engine.begin(session, write)
                yield session
                session.commit()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Turns whatever goes wrong with storage into a `StorageError`, and notes the fault."""
        try:
            yield
        except DBAPIError as error:
            raise self._failed(explain(error.orig)) from None
        except OSError as error:
            raise self._failed(explain(error)) from None
        except CapReachedError:
            raise
        except StorageError as error:
            raise self._failed(error) from None

    def _failed(self, fault: StorageError) -> StorageError:
        if self.public and not (self.fault and self.fault.english == fault.english):
            with speaking("en"):
                log.error("%s%s", str(fault), f" ({fault.code})" if fault.code else "")
        self.fault = StorageError(fault.english, fault.code)
        return fault

    def retry(self, unless_within: float = RETRY_SECONDS) -> None:
        with self._starting_retry:
            running = self._retry and self._retry.is_alive()
            if self.fault and not running and time.monotonic() >= self._retried + unless_within:
                self._retried = time.monotonic()
                self._retry = Thread(target=self.open, daemon=True)
                self._retry.start()

    def require(self) -> None:
        if self.fault and self.public:
            self.retry(unless_within=0)
            if self._retry:
                self._retry.join(max(0, self._retried + PATIENCE_SECONDS - time.monotonic()))
        self.raise_fault()

    def raise_fault(self) -> None:
        if fault := self.fault:
            raise StorageError(fault.english, fault.code)


def current_database() -> Database:
    database: Database = current_app.extensions["database"]
    return database


@contextmanager
def transaction(write: bool = False) -> Iterator[Session]:
    """All of it happens, and is on disk when the block ends, or none of it does."""
    database = current_database()
    database.require()
    with database.session(write) as session:
        # A newer release may have migrated it, or a restore emptied it, since we opened it.
        if not schema.is_current(session):
            raise StorageError(UNREACHABLE, "not migrated")
        yield session


def init_app(app: Flask) -> None:
    """Give a web app its database and its secret. The app starts even if the database does not."""
    app.session_interface = SessionCookie()
    # The stand-in secret lets forms be shown until the real one can be read.
    app.config.update(
        SECRET_KEY=secrets.token_hex(32),
        SESSION_COOKIE_NAME="spymaster_session",
        SESSION_COOKIE_SAMESITE="Lax",
        WTF_CSRF_TIME_LIMIT=None,
    )
    database = Database(app, app.config["SETTINGS"], public=True)
    database.open()
    app.before_request(database.retry)


@contextmanager
def open_database(settings: Settings) -> Iterator[None]:
    """For a command: inside the block the store works, with no cap on what is saved."""
    app = Flask("webapp", instance_path=str(settings.instance))
    database = Database(app, settings, public=False)
    database.open()
    database.require()
    with app.app_context():
        yield
