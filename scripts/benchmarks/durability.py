"""Kills the server with SIGKILL while lists are being saved, then looks for each list.

Every save that was acknowledged must be there, and every list that is there must be whole.
"""

import os
import random
import re
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException, HTTPResponse
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Event
from urllib.parse import urlencode

import click

from webapp.config import Settings
from webapp.store.database import open_database
from webapp.store.lists import all_lists, find_list
from webapp.views.list_pages import fingerprint

SAVERS = 3
# Enough that a save spans many of the database's pages.
WORDS = 400
LONGEST_RUN_SECONDS = 0.15


@dataclass
class Outcome:
    acknowledged: int
    interrupted: int
    lost: int
    broken: int


def words_of(title: str) -> list[str]:
    return [f"word {number} of the list {title}" for number in range(WORDS)]


def ask(port: int, path: str, form: dict[str, str], cookie: str = "") -> tuple[HTTPResponse, str]:
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    headers = {"Content-Type": "application/x-www-form-urlencoded", "Cookie": cookie}
    try:
        connection.request("POST" if form else "GET", path, urlencode(form), headers)
        response = connection.getresponse()
        return response, response.read().decode()
    finally:
        connection.close()


def keep_saving(port: int, name: str, acknowledged: list[str], under_way: Event) -> bool:
    """Save until the server goes. Returns whether it went in the middle of a save."""
    try:
        response, page = ask(port, "/lists/new", {})
    except (OSError, HTTPException):
        return False
    cookie = response.headers["Set-Cookie"].partition(";")[0]
    csrf = re.findall(r'name="csrf_token"[^>]*value="([^"]+)"', page)[0]
    for number in count():
        words = words_of(title := f"{name}.{number}")
        form = {"title": title, "text": "\n".join(words), "reviewed": fingerprint(words)}
        try:
            response, _ = ask(port, "/lists", {**form, "csrf_token": csrf}, cookie)
        except (OSError, HTTPException) as error:
            return not isinstance(error, ConnectionRefusedError)
        if response.status != 303:
            break
        acknowledged.append(title)
        under_way.set()
    return False


def one_round(number: int, env: dict[str, str], acknowledged: list[str]) -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [str(Path(sys.executable).with_name("spymaster")), "serve", "--port", str(port)]
    with (
        TemporaryFile() as log,
        subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=log) as app,
        ThreadPoolExecutor(SAVERS) as pool,
    ):
        try:
            assert app.stdout
            started = app.stdout.readline()
            under_way = Event()
            savers = [
                pool.submit(keep_saving, port, f"{number}.{saver}", acknowledged, under_way)
                for saver in range(SAVERS)
            ]
            if not (started and under_way.wait(60)):
                log.seek(0)
                raise click.ClickException(f"Nothing could be saved.\n{log.read().decode()}")
            time.sleep(random.Random(number).uniform(0, LONGEST_RUN_SECONDS))
        finally:
            app.kill()
        return sum(saver.result() for saver in savers)


def run(rounds: int, instance: Path, database_url: str | None) -> Outcome:
    env = {
        **os.environ,
        "SPYMASTER_INSTANCE": str(instance),
        "SPYMASTER_DATABASE_URL": database_url or "",
    }
    acknowledged: list[str] = []
    interrupted = sum(one_round(number, env, acknowledged) for number in range(rounds))
    with open_database(Settings.from_env(env)):
        found = filter(None, (find_list(each.token) for each in all_lists()))
        whole = {each.title: each.words == words_of(each.title) for each in found}
    lost = len(set(acknowledged) - set(whole))
    return Outcome(len(acknowledged), interrupted, lost, broken=list(whole.values()).count(False))


@click.command(help=__doc__)
@click.option("--rounds", default=100, show_default=True)
@click.option("--database-url", help="An empty database. The default is a temporary SQLite file.")
def main(rounds: int, database_url: str | None) -> None:
    with TemporaryDirectory() as instance:
        outcome = run(rounds, Path(instance), database_url)
    click.echo(
        f"{rounds} kills cut off {outcome.interrupted} saves. Of {outcome.acknowledged} "
        f"acknowledged lists, {outcome.lost} were lost; {outcome.broken} stored lists were broken."
    )
    sys.exit(1 if outcome.lost or outcome.broken else 0)


if __name__ == "__main__":
    main()
