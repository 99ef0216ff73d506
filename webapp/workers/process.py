"""A worker process, as the server sees it. `__main__` is the other end of its pipes."""

import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from webapp.errors import InputError
from webapp.language import _, current
from webapp.workers.turns import CHECK_SECONDS, ClientGoneError, Crew, Gone

# An abandoned job may run this long in all, since a new worker would cost about as much.
GRACE_SECONDS = 2
ENVIRONMENT = {
    # Otherwise glibc keeps freed memory in a heap for each thread: 1.9 GB after 20 photos.
    "MALLOC_ARENA_MAX": "1",
    "OPENBLAS_NUM_THREADS": "1",
}
# In a group of its own it misses the terminal's Ctrl+C, and ends with whatever it has started.
if sys.platform == "win32":
    APART: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP
        | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    }
else:
    APART: dict[str, Any] = {"process_group": 0}

Result = TypeVar("Result")


class TooHeavyError(InputError):
    """A job passed its limit of time or of memory."""


class Failure(NamedTuple):
    """An exception, in parts. Pickle cannot rebuild one whose constructor has its own arguments."""

    kind: type[Exception]
    args: tuple[object, ...]
    attributes: dict[str, object]

    def rebuilt(self) -> Exception:
        error = self.kind.__new__(self.kind)
        error.args = self.args
        vars(error).update(self.attributes)
        return error


class Worker:
    def __init__(self, crew: Crew) -> None:
        self.crew = crew
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "webapp.workers", str(crew.megabytes)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | ENVIRONMENT,
            **APART,
        )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def run(self, job: Callable[[], Result], seconds: int, gone: Gone) -> Result:
        order, answers = pickle.dumps((current().code, job)), list[bytes]()
        # Windows cannot wait on a pipe with a timeout, but every system can on a thread.
        exchange = Thread(target=self._exchange, args=(order, answers), daemon=True)
        exchange.start()
        try:
            _wait_for(exchange, seconds, gone)
            if not answers:
                raise TooHeavyError(
                    _(
                        "This stopped early. It may need more than the server’s {limit} MB.",
                        limit=self.crew.megabytes,
                    )
                )
        except BaseException:
            self.end()
            raise
        answer: Result | Failure = pickle.loads(answers[0])
        if isinstance(answer, Failure):
            raise answer.rebuilt()
        return answer

    def end(self) -> None:
        if sys.platform != "win32" and self._process.returncode is None:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        # Leaving the block closes the pipes and collects the process.
        with suppress(OSError), self._process:
            pass

    def _exchange(self, order: bytes, answers: list[bytes]) -> None:
        """If the worker dies or is ended, there is no answer."""
        orders, results = self._process.stdin, self._process.stdout
        assert orders
        assert results
        with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
            pickle.dump(order, orders)
            orders.flush()
            answers.append(pickle.load(results))


def _wait_for(exchange: Thread, seconds: int, gone: Gone) -> None:
    started = time.monotonic()
    while True:
        exchange.join(CHECK_SECONDS)
        took = time.monotonic() - started
        if not exchange.is_alive():
            return
        if took > seconds:
            raise TooHeavyError(
                _("This takes longer than the server’s limit of {limit} s.", limit=seconds)
            )
        if took > GRACE_SECONDS and gone():
            raise ClientGoneError
