"""A throwaway PostgreSQL cluster on loopback."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

from scripts.benchmarks.serving import free_port

PASSWORD = "never-in-a-log"
# PostgreSQL refuses to run as root.
USER = "nobody" if os.geteuid() == 0 else None


def find_binaries() -> Path:
    on_path = shutil.which("initdb")
    packaged = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not (on_path or packaged):
        raise RuntimeError("PostgreSQL is not installed. scripts/test installs it.")
    return Path(on_path or packaged[-1]).resolve().parent


class Cluster:
    def __init__(self, folder: Path, durable: bool) -> None:
        self.durable = durable
        self.folder, self.binaries, self.port = folder, find_binaries(), free_port()
        self._numbers = count()
        (folder / "password").write_text(PASSWORD)
        if USER:
            for path in (folder, folder / "password"):
                shutil.chown(path, USER)
        login = ["-U", "spymaster", "--auth=password", "--pwfile=password"]
        self._run("initdb", "-D", "data", "-E", "UTF8", "--no-locale", "--no-sync", *login)

    def _run(self, program: str, *args: str) -> None:
        command = [str(self.binaries / program), *args]
        subprocess.run(command, cwd=self.folder, user=USER, check=True, stdout=subprocess.DEVNULL)

    @property
    def pid(self) -> int:
        return int((self.folder / "data/postmaster.pid").read_text().split()[0])

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync={self.durable}"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "-D", "data", "-m", "fast")

    @contextmanager
    def stopped(self) -> Iterator[None]:
        self.stop()
        try:
            yield
        finally:
            self.start()

    def url(self, name: str) -> str:
        return f"postgresql://spymaster:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self) -> str:
        name = f"test_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


@contextmanager
def running_cluster(durable: bool = False) -> Iterator[Cluster]:
    """Tests need not wait for the disk; benchmarks must."""
    # Not under pytest's folder, which another user cannot enter.
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:
        cluster = Cluster(Path(folder), durable)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
