"""Real server processes on loopback."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

from scripts.benchmarks.serving import SPYMASTER, free_port


class Server:
    """Runs a command until `stop`; "{port}" in the command stands for a free port."""

    def __init__(self, command, env=None, port=None, **options):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.process = subprocess.Popen(
            [str(part).replace("{port}", str(self.port)) for part in command],
            env={**os.environ, **{name: str(value) for name, value in (env or {}).items()}},
            **{"stdout": subprocess.DEVNULL, **options},
        )
        deadline = time.monotonic() + 90
        while not self._listening():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"{command[0]} did not start")
            time.sleep(0.03)

    def _listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def serve(instance, port=None, program=SPYMASTER, **settings):
    """`spymaster serve`; `public_url="..."` sets SPYMASTER_PUBLIC_URL, and so on."""
    env = {f"SPYMASTER_{name.upper()}": value for name, value in settings.items()}
    command = [program, "serve", "--port", "{port}"]
    return Server(command, {"SPYMASTER_INSTANCE": instance, **env}, port)


def serve_folder(folder, port=None):
    """A plain static host."""
    command = [sys.executable, "-m", "http.server", "{port}", "-b", "127.0.0.1", "-d", folder]
    return Server(command, port=port, stderr=subprocess.DEVNULL)


def wait_until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(pid):
    """A process that nobody has collected yet has ended too."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except OSError:
        return True
