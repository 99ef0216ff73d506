"""One home for heavy work: a few processes, which addresses use in turn.

In the server's own process a long job would hold the interpreter while phones wait, could not be
stopped, and would leave its memory behind.
"""

import atexit
from collections.abc import Callable
from threading import Lock, Timer
from typing import TypeVar

from webapp.workers.process import Worker
from webapp.workers.turns import Gone, Turns, Work

# Bounds the memory of all jobs together. With two, one address's flood leaves the other free.
JOBS_AT_ONCE = 2
# Long enough to stay warm while someone fills in a print form.
IDLE_SECONDS = 120

Result = TypeVar("Result")


class Pool:
    """Workers start when they are first needed, so none is carried across a server's fork."""

    def __init__(self, idle_seconds: float = IDLE_SECONDS) -> None:
        self.turns = Turns(JOBS_AT_ONCE)
        self._idle_seconds = idle_seconds
        self._idle: dict[Worker, Timer] = {}
        self._lock = Lock()
        atexit.register(self.close)

    def run(self, work: Work, job: Callable[[], Result], address: str, gone: Gone) -> Result:
        """Return what the job returns, or raise what it raises. All three must pickle."""
        with self.turns.turn(work, address, gone):
            worker = self._take(work)
            try:
                return worker.run(job, work.seconds, gone)
            finally:
                self._put_back(worker)

    def close(self) -> None:
        """End the idle workers. A busy one ends itself when this process does."""
        for worker in list(self._idle):
            self._retire(worker)

    def _take(self, work: Work) -> Worker:
        with self._lock:
            # The one used last is used again, so that a spare one stays idle and ends.
            for worker in reversed(self._idle):
                if worker.crew == work.crew and worker.is_alive:
                    self._idle.pop(worker).cancel()
                    return worker
        return Worker(work.crew)

    def _put_back(self, worker: Worker) -> None:
        if worker.is_alive:
            timer = Timer(self._idle_seconds, self._retire, [worker])
            timer.daemon = True
            with self._lock:
                self._idle[worker] = timer
                timer.start()

    def _retire(self, worker: Worker) -> None:
        with self._lock:
            timer = self._idle.pop(worker, None)
        if timer:
            timer.cancel()
            worker.end()
