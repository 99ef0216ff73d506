"""A worker: pickled jobs on stdin, their pickled results on stdout, until the server goes."""

import ctypes
import os
import pickle
import platform
import sys
import traceback
from queue import SimpleQueue
from threading import Thread

from webapp.language import speaking
from webapp.workers.process import Failure

# Below the server, whose answers to phones are small and urgent.
NICENESS = 5


def limit_this_process(megabytes: int) -> None:
    if sys.platform != "win32":
        os.nice(max(0, NICENESS - os.nice(0)))
    # Other systems ignore this limit, or lack it.
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        wanted = megabytes * 1024 * 1024
        if not 0 < resource.getrlimit(resource.RLIMIT_DATA)[0] < wanted:
            resource.setrlimit(resource.RLIMIT_DATA, (wanted, wanted))


def take_orders(orders: SimpleQueue[bytes]) -> None:
    """This listens during a job as well, so that no job outlives the server."""
    try:
        while True:
            orders.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def answer(order: bytes) -> bytes:
    try:
        language, job = pickle.loads(order)
        with speaking(language):
            return pickle.dumps(job())
    except MemoryError:
        # Its libraries may be left in any state. The server explains the silence.
        os._exit(1)
    except Exception as error:
        trace = traceback.format_exc()
        error.add_note(f"In the worker:\n{trace}")
        try:
            return pickle.dumps(Failure(type(error), error.args, vars(error)))
        except Exception:
            return pickle.dumps(Failure(RuntimeError, (trace,), {}))


def give_memory_back() -> None:
    """Glibc would keep what a job has freed, which after a photo is hundreds of megabytes."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def main() -> None:
    limit_this_process(int(sys.argv[1]))
    orders = SimpleQueue[bytes]()
    Thread(target=take_orders, args=[orders], daemon=True).start()
    with os.fdopen(os.dup(1), "wb") as results:
        # Whatever a library prints goes to the log, and not among the results.
        os.dup2(2, 1)
        while True:
            pickle.dump(answer(orders.get()), results)
            results.flush()
            give_memory_back()


if __name__ == "__main__":
    main()
