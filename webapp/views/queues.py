"""Queues for slow work. Each waiting request holds a thread, and other pages need the rest."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore, Lock

from flask import abort

MAX_LISTS_WAITING = 15
MAX_PDFS_WAITING = 15
MAX_PHOTOS_WAITING = 2


class Queue:
    """One job at a time, which also bounds their memory. A full queue answers 429."""

    def __init__(self, places: int, busy: str) -> None:
        self._admitted = BoundedSemaphore(1 + places)
        self._working = Lock()
        self._busy = busy

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._admitted.acquire(blocking=False):
            abort(429, self._busy)
        try:
            with self._working:
                yield
        finally:
            self._admitted.release()


PDFS = Queue(MAX_PDFS_WAITING, "Many PDFs are being made just now. Try again in a few seconds.")
PHOTOS = Queue(MAX_PHOTOS_WAITING, "Other photos are being read. Try again in a few seconds.")
WORD_LISTS = Queue(MAX_LISTS_WAITING, "Many lists are being read just now. Send it again shortly.")
