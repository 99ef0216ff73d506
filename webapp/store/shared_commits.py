"""SQLite writers that arrive together share one commit.

A commit waits for the disk four times, so one each would allow about 60 events a second in all.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager
from threading import Lock

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError


class SharedCommits:
    """Each writer has its turn in one transaction. The last commits it, and the others wait."""

    def __init__(self, readers_out: AbstractContextManager[object]) -> None:
        self._readers_out = readers_out
        self._turn = Lock()
        # One item for each writer that waits for its turn. A list, since a count needs a lock.
        self.queued: list[object] = []
        self._open: tuple[Connection, Future[None]] | None = None

    @contextmanager
    def writing(self, begin: Callable[[], Connection]) -> Iterator[Connection]:
        """On disk when the block ends. An exception in it undoes this writer's changes alone."""
        self.queued.append(None)
        with self._turn:
            self.queued.pop()
            connection, outcome = self._open = self._open or (begin(), Future())
            # A writer that fails leaves at once, so it commits for the others. Otherwise a stream
            # of refused writers could put their commit off for ever.
            stays = False
            try:
                connection.exec_driver_sql("SAVEPOINT writer")
                try:
                    yield connection
                    stays = True
                except DBAPIError:
                    raise
                except BaseException:
                    connection.exec_driver_sql("ROLLBACK TO writer")
                    raise
            except DBAPIError as error:
                # SQLite may have given up the whole transaction, as it does on a full disk.
                outcome.set_exception(error)
            finally:
                if not (stays and self.queued):
                    self._end(connection, outcome)
        outcome.result()

    def _end(self, connection: Connection, outcome: Future[None]) -> None:
        self._open = None
        with connection:
            if outcome.done():
                return
            try:
                with self._readers_out:
                    connection.commit()
            except BaseException as error:
                outcome.set_exception(error)
            else:
                outcome.set_result(None)
