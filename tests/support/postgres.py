"""A throwaway PostgreSQL cluster on loopback."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

from tests.support.servers import free_port

PASSWORD = "never-in-a-log"
# PostgreSQL refuses to run as root.
USER = "nobody" if os.geteuid() == 0 else None


def find_binaries():
    on_path = shutil.which("initdb")
    packaged = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not (on_path or packaged):
        raise RuntimeError("PostgreSQL is not installed. scripts/test installs it.")
    return Path(on_path or packaged[-1]).resolve().parent


class Cluster:
    def __init__(self, folder):
        self.folder, self.binaries, self.port = folder, find_binaries(), free_port()
        self._numbers = count()
        (folder / "password").write_text(PASSWORD)
        if USER:
            for path in (folder, folder / "password"):
                shutil.chown(path, USER)
        login = ["-U", "spymaster", "--auth=password", "--pwfile=password"]
        self._run("initdb", "-D", "data", "-E", "UTF8", "--no-locale", "--no-sync", *login)

    def _run(self, program, *args):
        command = [self.binaries / program, *args]
        subprocess.run(command, cwd=self.folder, user=USER, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync=off"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-D", "data", "-m", "fast")

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    def url(self, name):
        return f"postgresql://spymaster:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"test_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


@contextmanager
def running_cluster():
    # Not under pytest's folder, which another user cannot enter.
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:
        cluster = Cluster(Path(folder))
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
