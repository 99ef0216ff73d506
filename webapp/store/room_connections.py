"""A few connections kept open for rooms, which ask hundreds of times a second."""

import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore

from sqlalchemy import Connection, create_engine, event
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from webapp.store import engine, schema
from webapp.store.database import Database
from webapp.store.errors import BUSY, UNREACHABLE, StorageError

# For each server process. PostgreSQL allows 100 in all, unless told otherwise.
CONNECTIONS = 4


class RoomConnections:
    def __init__(self, database: Database) -> None:
        self.database = database
        url = database.url
        self._engine = create_engine(url, **engine.pool_options(url, CONNECTIONS))
        event.listen(self._engine, "do_connect", lambda *_: engine.create_file(url))
        weakref.finalize(self, self._engine.dispose)
        # Writers wait here, so that polls always find a connection. SQLite has one writer anyway.
        self._writers = BoundedSemaphore(1 if url.drivername == "sqlite" else CONNECTIONS // 2)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Each statement stands alone. During a fault this fails at once, and holds no thread."""
        self.database.retry()
        self.database.raise_fault()
        try:
            with self.database.watching(), self._engine.connect() as connection:
                yield connection
        except PoolTimeoutError:
            raise StorageError(BUSY) from None
        except StorageError:
            # They may lead to a file that has been replaced.
            self._engine.dispose()
            raise

    @contextmanager
    def writing(self, alone: bool = False) -> Iterator[Connection]:
        """A transaction, on disk when the block ends. With `alone`, no other writer counts rows."""
        if not self._writers.acquire(timeout=engine.LOCK_SECONDS):
            raise StorageError(BUSY)
        try:
            with self.reading() as connection:
                engine.begin_writing(connection, alone)
                if not schema.is_at_latest(connection):
                    raise StorageError(UNREACHABLE, "not migrated")
                yield connection
                connection.commit()
        finally:
            self._writers.release()
