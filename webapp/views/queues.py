"""The kinds of heavy work, and how a view hands a job to the workers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, TypeVar

from flask import abort, request
from werkzeug.exceptions import ClientDisconnected

from webapp.language import N_, _
from webapp.views.clients import has_gone
from webapp.views.context import client_address
from webapp.workers import Pool
from webapp.workers.turns import ClientGoneError, Crew, QueueFullError, Work

# Each waiting request holds one of the server's threads, and a photo its 30 MB as well.
MAX_LISTS_WAITING = 15
MAX_PDFS_WAITING = 15
MAX_PREVIEWS_WAITING = 15
MAX_PHOTOS_WAITING = 2
BUSY = N_("The server is busy. Try again in a few seconds.")

PRINTERS = Crew("printers", megabytes=1024)
LIST_READERS = Crew("list readers", megabytes=1024)
PHOTO_READERS = Crew("photo readers", megabytes=2048)

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

POOL = Pool()


class Queue:
    """One kind's places in the pool's queue. When they are taken, the answer is 429."""

    def __init__(
        self,
        places: int,
        busy: str = BUSY,
        crew: Crew = PRINTERS,
        seconds: int = 60,
        at_once: int = 2,
    ) -> None:
        self.work = Work(crew, seconds, places, at_once)
        self._busy = busy

    def run(
        self, job: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Call a module's function in a worker, in the request's language, and with no app.

        A job that passes its limit of time or memory raises an `InputError` that names it.
        """
        gone = partial(has_gone, request.environ)
        with self._refusals():
            return POOL.run(self.work, partial(job, *args, **kwargs), client_address(), gone)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """A turn for work done in this process. Unlike a job in `run`, it cannot be stopped."""
        address = client_address() if request else ""
        with self._refusals(), POOL.turns.turn(self.work, address, gone=lambda: False):
            yield

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except QueueFullError:
            abort(429, _(BUSY) if self._busy == BUSY else self._busy, retry_after=3)
        except ClientGoneError:
            raise ClientDisconnected from None


PDFS = Queue(MAX_PDFS_WAITING, seconds=120)
PREVIEWS = Queue(MAX_PREVIEWS_WAITING)
WORD_LISTS = Queue(MAX_LISTS_WAITING, crew=LIST_READERS)
# One at a time, so that only one worker holds the models.
PHOTOS = Queue(MAX_PHOTOS_WAITING, crew=PHOTO_READERS, seconds=120, at_once=1)
