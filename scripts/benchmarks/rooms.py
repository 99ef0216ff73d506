"""Rooms of 4 devices play live, with a guess in each room every 5 s. Then ten times as many.

A tap's time runs from before its request until another device's poll has returned it.
"""

import asyncio
import json
import random
import resource
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import NamedTuple

import click

from scripts.benchmarks.client import Browser, RefusedError, files_of_the_app, key_page_p95, p95
from scripts.benchmarks.postgres import running_cluster
from scripts.benchmarks.serving import GUNICORN, SERVE, Running, serving, usage
from webapp.game.codes import format_code
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC

DEVICES = 4
# The host and two spymasters. The fourth device is a guesser's.
PLAYERS = 3
GUESS_SECONDS = 5
IDLE_SECONDS = 10
CATCH_UP_SECONDS = 30
RETRY_SECONDS = 1.5
PASS = "the-pass-of-this-game"


@dataclass
class Room:
    number: int
    # When each guess was tapped, by its id, in order.
    tapped: dict[str, float] = field(default_factory=dict)
    logs: list[list[str]] = field(default_factory=lambda: [[] for _ in range(DEVICES)])
    delays: list[float] = field(default_factory=list)
    retries: int = 0

    @property
    def path(self) -> str:
        return f"api/rooms/room-number-{self.number:08}"

    @property
    def agrees(self) -> bool:
        return all(log == list(self.tapped) for log in self.logs)

    def device(self, port: int, seat: int) -> Browser:
        browser = Browser(port, f"198.51.100.{self.number % 250}")
        browser.always += f"Authorization: Bearer the-secret-of-{self.number}-{seat}\r\n"
        return browser

    async def open(self, port: int) -> None:
        code = format_code(key_at("rooms", CLASSIC, self.number + 1))
        game = json.dumps({"game": 1, "code": code, "pass": PASS, "keep": []})
        for seat in range(PLAYERS):
            async with self.device(port, seat) as browser:
                await browser.ask(self.path + ("/seat" if seat else ""), game, method="PUT")

    async def follow(self, port: int, seat: int) -> None:
        log = self.logs[seat]
        await asyncio.sleep(random.Random(f"{self.number}.{seat}").uniform(0, GUESS_SECONDS))
        async with self.device(port, seat) as browser:
            while True:
                news = json.loads(await self.insist(browser, f"?game=1&after={len(log)}"))
                for event in news["events"]:
                    log.append(event["id"])
                    if event["seat"] != seat:
                        self.delays.append(time.perf_counter() - self.tapped[event["id"]])
                await asyncio.sleep(news["wait"] / 1000)

    async def play(self, port: int, guesses: int) -> None:
        first = time.perf_counter() + random.Random(self.number).uniform(0, GUESS_SECONDS)
        for number in range(guesses):
            await asyncio.sleep(first + number * GUESS_SECONDS - time.perf_counter())
            seat = number % PLAYERS
            guess = {"id": f"g{number}", "type": "guess", "cell": number % 25, "seat": seat}
            self.tapped[f"g{number}"] = time.perf_counter()
            async with self.device(port, seat) as browser:
                await self.insist(browser, "/events", json.dumps({"game": 1, "events": [guess]}))

    async def insist(self, browser: Browser, path: str, body: str = "") -> bytes:
        """Like the app, ask again while the server is too busy. The wait counts against the tap."""
        while True:
            try:
                return await browser.ask(self.path + path, body)
            except RefusedError as refusal:
                if refusal.status != 503:
                    raise
                self.retries += 1
                await asyncio.sleep(RETRY_SECONDS)


class Outcome(NamedTuple):
    wrong_rooms: int
    tap_ms: float
    slowdown: float
    cores: float
    megabytes: float


async def measure(server: Running, others: list[int], count: int, seconds: int) -> Outcome:
    """`others` are processes whose use counts too: the database's."""
    port, rooms = server.port, [Room(number) for number in range(count)]
    page, _ = await files_of_the_app(port)
    for room in rooms:
        await room.open(port)
    idle = await key_page_p95(port, page, IDLE_SECONDS)

    async with asyncio.TaskGroup() as tasks:
        devices = [
            tasks.create_task(room.follow(port, seat)) for room in rooms for seat in range(DEVICES)
        ]
        await asyncio.sleep(2 * GUESS_SECONDS)
        started, before = time.perf_counter(), [usage(pid) for pid in (server.pid, *others)]
        playing = asyncio.gather(*(room.play(port, seconds // GUESS_SECONDS) for room in rooms))
        busy, _ = await asyncio.gather(key_page_p95(port, page, seconds), playing)
        ended, after = time.perf_counter(), [usage(pid) for pid in (server.pid, *others)]
        while time.perf_counter() < ended + CATCH_UP_SECONDS and not all(r.agrees for r in rooms):
            await asyncio.sleep(0.1)
        for device in devices:
            device.cancel()

    cpu = sum(new.cpu_seconds - old.cpu_seconds for old, new in zip(before, after, strict=True))
    outcome = Outcome(
        wrong_rooms=sum(not room.agrees for room in rooms),
        tap_ms=p95([delay for room in rooms for delay in room.delays]),
        slowdown=busy / idle,
        cores=cpu / (ended - started),
        megabytes=sum(each.megabytes for each in after),
    )
    click.echo(
        f"{count} rooms, {sum(len(room.tapped) for room in rooms)} guesses: "
        f"{outcome.wrong_rooms} rooms lost or reordered one; tap p95 {outcome.tap_ms:.0f} ms; "
        f"key page p95 {busy:.1f} ms, {outcome.slowdown:.1f} times idle; "
        f"{outcome.cores:.2f} cores, {outcome.megabytes:.0f} MB; "
        f"{sum(room.retries for room in rooms)} requests had to be repeated"
    )
    return outcome


def trial(postgres: bool, count: int, seconds: int) -> Outcome:
    with ExitStack() as stack:
        url, others = "", []
        if postgres:
            cluster = stack.enter_context(running_cluster(durable=True))
            url, others = cluster.new_database(), [cluster.pid]
        settings = {"SPYMASTER_DATABASE_URL": url, "SPYMASTER_PROXIES": "1"}
        server = stack.enter_context(serving(GUNICORN if postgres else SERVE, **settings))
        return asyncio.run(measure(server, others, count, seconds))


@click.command(help=__doc__)
@click.option("--postgres", is_flag=True, help="Gunicorn and PostgreSQL, not waitress and SQLite.")
@click.option("--rooms", default=50, show_default=True)
@click.option("--seconds", default=30, show_default=True)
def main(postgres: bool, rooms: int, seconds: int) -> None:
    allow_many_connections()
    few, many = (trial(postgres, count, seconds) for count in (rooms, 10 * rooms))
    cpu, memory = many.cores / few.cores, many.megabytes / few.megabytes
    click.echo(f"At ten times the rooms: {cpu:.1f} times the CPU, {memory:.1f} times the memory")
    in_order = few.wrong_rooms == many.wrong_rooms == 0
    met = in_order and few.tap_ms < 1000 and few.slowdown <= 3 and max(cpu, memory) <= 10
    sys.exit(not met)


def allow_many_connections() -> None:
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


if __name__ == "__main__":
    main()
