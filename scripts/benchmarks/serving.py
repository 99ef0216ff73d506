"""A server process on loopback, and the browser to point at it."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

SPYMASTER = str(Path(sys.executable).with_name("spymaster"))
CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
SERVE = (SPYMASTER, "serve", "--port")


class Running(NamedTuple):
    port: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"


@contextmanager
def serving(command: Sequence[str] = SERVE, **settings: str) -> Iterator[Running]:
    """Run a command that takes a port last, with an empty data folder."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with TemporaryDirectory() as instance:
        env = {**os.environ, "SPYMASTER_INSTANCE": instance, **settings}
        quiet = subprocess.DEVNULL
        with subprocess.Popen([*command, str(port)], env=env, stdout=quiet, stderr=quiet) as app:
            try:
                while not _is_listening(port):
                    if app.poll() is not None:
                        raise RuntimeError("The server did not start.")
                    time.sleep(0.05)
                yield Running(port)
            finally:
                app.terminate()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
