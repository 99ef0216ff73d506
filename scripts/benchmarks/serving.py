"""A server process on loopback, what it uses, and the browser to point at it."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from webapp.server import THREADS

SPYMASTER = str(Path(sys.executable).with_name("spymaster"))
CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
SERVE = (SPYMASTER, "serve", "--port", "{port}")
# As in docs/deploying.md.
GUNICORN = (
    *(sys.executable, "-m", "gunicorn", "--workers=3", f"--threads={THREADS}"),
    *("--bind=127.0.0.1:{port}", "wsgi:app"),
)


class Running(NamedTuple):
    port: int
    pid: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    def kill(self) -> None:
        """At once and with no warning, with gunicorn's workers."""
        os.killpg(self.pid, signal.SIGKILL)


class Usage(NamedTuple):
    cpu_seconds: float
    megabytes: float


def usage(pid: int) -> Usage:
    """Of a process and all that it has started, on Linux. Shared memory counts for each."""
    seconds = megabytes = 0.0
    with suppress(OSError):
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()
        seconds = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
        megabytes = int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 2**20
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            with suppress(OSError):
                for child in (usage(int(each)) for each in children.read_text().split()):
                    seconds, megabytes = seconds + child.cpu_seconds, megabytes + child.megabytes
    return Usage(seconds, megabytes)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def serving(command: Sequence[str] = SERVE, **settings: str) -> Iterator[Running]:
    """Run a command, in which "{port}" stands for a free port, with an empty data folder."""
    port = free_port()
    arguments = [part.replace("{port}", str(port)) for part in command]
    with TemporaryDirectory() as instance:
        env = {**os.environ, "SPYMASTER_INSTANCE": instance, **settings}
        quiet = subprocess.DEVNULL
        with subprocess.Popen(
            arguments, env=env, stdout=quiet, stderr=quiet, process_group=0
        ) as app:
            try:
                while not _is_listening(port):
                    if app.poll() is not None:
                        raise RuntimeError("The server did not start.")
                    time.sleep(0.05)
                yield Running(port, app.pid)
            finally:
                app.terminate()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
