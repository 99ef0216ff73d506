"""A few connections kept open for rooms, which ask hundreds of times a second."""

import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from threading import BoundedSemaphore, Lock

from sqlalchemy import Connection, create_engine, event

from webapp.store import engine, schema
from webapp.store.database import Database
from webapp.store.errors import BUSY, UNREACHABLE, StorageError
from webapp.store.shared_commits import SharedCommits

# For each server process: half read and half write. PostgreSQL allows 100 unless told otherwise.
CONNECTIONS = 6


class RoomConnections:
    def __init__(self, database: Database) -> None:
        self.database = database
        url = database.url
        self._engine = create_engine(url, **engine.pool_options(url, CONNECTIONS))
        event.listen(self._engine, "do_connect", lambda *_: engine.create_file(url))
        weakref.finalize(self, self._engine.dispose)
        is_sqlite = url.drivername == "sqlite"
        self._readers = Lock() if is_sqlite else BoundedSemaphore(CONNECTIONS // 2)
        self._writers = BoundedSemaphore(CONNECTIONS // 2)
        # SQLite cannot read during a commit. Left to itself a reader would sleep and try again,
        # and in a busy spell never get in, so the two take turns here.
        self.commits = SharedCommits(readers_out=self._readers) if is_sqlite else None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Each statement stands alone."""
        self._check()
        with _turn(self._readers), self._watching(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self, alone: bool = False) -> Iterator[Connection]:
        """A transaction, on disk when the block ends. With `alone`, no other writer counts rows."""
        self._check()
        if self.commits:
            with self._watching(), self.commits.writing(partial(self._begin, alone)) as connection:
                yield connection
        else:
            with _turn(self._writers), self._watching(), self._begin(alone) as connection:
                yield connection
                connection.commit()

    def _check(self) -> None:
        """During a fault this fails at once, so that no queue of threads builds up."""
        self.database.retry()
        self.database.raise_fault()

    def _begin(self, alone: bool) -> Connection:
        # Again, since the writer ahead may just have met a fault.
        self._check()
        with self._watching(), ExitStack() as on_failure:
            connection = on_failure.enter_context(self._engine.connect())
            engine.begin_writing(connection, alone)
            if not schema.is_at_latest(connection):
                raise StorageError(UNREACHABLE, "not migrated")
            on_failure.pop_all()
        return connection

    @contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            with self.database.watching():
                yield
        except StorageError:
            # They may lead to a file that has been replaced.
            self._engine.dispose()
            raise


@contextmanager
def _turn(places: "BoundedSemaphore | Lock") -> Iterator[None]:
    if not places.acquire(timeout=engine.LOCK_SECONDS):
        raise StorageError(BUSY)
    try:
        yield
    finally:
        places.release()
