"""Kills the server with SIGKILL while lists are being saved and a room is playing.

Every list and event that was acknowledged must be there: the lists whole, the events in order.
"""

import asyncio
import json
import random
import sys
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from scripts.benchmarks.client import Browser
from scripts.benchmarks.postgres import running_cluster
from scripts.benchmarks.serving import GUNICORN, SERVE, Running, serving
from webapp.config import Settings
from webapp.game.codes import format_code
from webapp.game.keys import CLASSIC, Key
from webapp.store.database import open_database
from webapp.store.lists import all_lists, find_list
from webapp.views.list_pages import fingerprint

SAVERS = 3
# Enough that a save spans many of the database's pages.
WORDS = 400
LONGEST_RUN_SECONDS = 0.15
# A room lives through several kills, but not so many that its log fills up.
ROUNDS_A_ROOM = 5
HOST = "Authorization: Bearer the-secret-of-the-host\r\n"
GAME = json.dumps({"game": 1, "code": format_code(Key(CLASSIC, 1)), "pass": "p" * 16})
SERVER_GONE = (OSError, asyncio.IncompleteReadError)


@dataclass
class Acknowledged:
    titles: list[str] = field(default_factory=list)
    # The ids of events, by their room's path.
    events: dict[str, list[str]] = field(default_factory=dict)


@dataclass
class Outcome:
    acknowledged: int
    lost: int
    broken: int
    events: int
    lost_events: int
    disordered_rooms: int


def words_of(title: str) -> list[str]:
    return [f"word {number} of the list {title}" for number in range(WORDS)]


async def keep_saving(port: int, name: str, titles: list[str], saved: asyncio.Event) -> None:
    with suppress(*SERVER_GONE):
        async with Browser(port) as browser:
            for number in count():
                words = words_of(title := f"{name}.{number}")
                form = {"title": title, "text": "\n".join(words), "reviewed": fingerprint(words)}
                await browser.submit("lists/new", "lists", **form)
                if "Location" not in browser.headers:
                    raise click.ClickException("A list was not saved.")
                titles.append(title)
                saved.set()


async def keep_playing(port: int, room: str, name: str, ids: list[str], go: asyncio.Event) -> None:
    with suppress(*SERVER_GONE):
        async with Browser(port) as browser:
            await browser.ask(room, GAME, HOST, "PUT")
            for number in count():
                guess = {"id": f"{name}-{number}", "type": "guess", "cell": number % 25}
                await browser.ask(
                    f"{room}/events", json.dumps({"game": 1, "events": [guess]}), HOST
                )
                ids.append(f"{name}-{number}")
                go.set()


async def one_round(server: Running, number: int, done: Acknowledged) -> None:
    room = f"api/rooms/room-number-{number // ROUNDS_A_ROOM:08}"
    saved, played, port = asyncio.Event(), asyncio.Event(), server.port
    async with asyncio.timeout(120), asyncio.TaskGroup() as tasks:
        for saver in range(SAVERS):
            tasks.create_task(keep_saving(port, f"{number}.{saver}", done.titles, saved))
        await saved.wait()
        ids = done.events.setdefault(room, [])
        tasks.create_task(keep_playing(port, room, str(number), ids, played))
        await played.wait()
        await asyncio.sleep(random.Random(number).uniform(0, LONGEST_RUN_SECONDS))
        server.kill()


async def stored_ids(port: int, room: str) -> list[str]:
    async with Browser(port) as browser:
        return [event["id"] for event in json.loads(await browser.ask(room))["events"]]


def run(rounds: int, instance: Path, database_url: str | None, gunicorn: bool = False) -> Outcome:
    env = {"SPYMASTER_INSTANCE": str(instance), "SPYMASTER_DATABASE_URL": database_url or ""}
    command, done = GUNICORN if gunicorn else SERVE, Acknowledged()
    for number in range(rounds):
        with serving(command, **env) as server:
            asyncio.run(one_round(server, number, done))

    lost_events = disordered = 0
    with serving(command, **env) as server:
        for room, ids in done.events.items():
            # An event may also have been stored just before its answer was cut off.
            kept = [each for each in asyncio.run(stored_ids(server.port, room)) if each in ids]
            lost_events += len(set(ids) - set(kept))
            disordered += kept != [each for each in ids if each in kept]
    with open_database(Settings.from_env(env)):
        found = filter(None, (find_list(each.token) for each in all_lists()))
        whole = {each.title: each.words == words_of(each.title) for each in found}
    return Outcome(
        acknowledged=len(done.titles),
        lost=len(set(done.titles) - set(whole)),
        broken=list(whole.values()).count(False),
        events=sum(map(len, done.events.values())),
        lost_events=lost_events,
        disordered_rooms=disordered,
    )


@click.command(help=__doc__)
@click.option("--rounds", default=100, show_default=True)
@click.option("--postgres", is_flag=True, help="Gunicorn and PostgreSQL, not waitress and SQLite.")
@click.option("--database-url", help="An empty database to use in place of a temporary one.")
def main(rounds: int, postgres: bool, database_url: str | None) -> None:
    with TemporaryDirectory() as instance, ExitStack() as stack:
        if postgres and not database_url:
            database_url = stack.enter_context(running_cluster(durable=True)).new_database()
        outcome = run(rounds, Path(instance), database_url, gunicorn=postgres)
    click.echo(
        f"{rounds} kills. Of {outcome.acknowledged} acknowledged lists, {outcome.lost} were lost; "
        f"{outcome.broken} stored lists were broken. Of {outcome.events} acknowledged events, "
        f"{outcome.lost_events} were lost; {outcome.disordered_rooms} rooms were out of order."
    )
    sys.exit(any((outcome.lost, outcome.broken, outcome.lost_events, outcome.disordered_rooms)))


if __name__ == "__main__":
    main()
