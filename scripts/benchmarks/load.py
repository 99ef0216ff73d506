"""200 phones load the app cold: alone, then while two kits print and five people ask for advice.

A phone is a connection that fetches the key page's files and then, as the service worker does,
everything else. The key page's time runs from the first request to its last file.
"""

import asyncio
import json
import socket
import statistics
import sys
import time
from collections.abc import Awaitable, Callable

from flask import Flask

from scripts.benchmarks.client import Browser, files_of_the_app, p95
from scripts.benchmarks.serving import serving
from webapp import server
from webapp.wordlists.builtin import built_in

PHONES = 200
ARRIVAL_SECONDS = 2
HEAD_START_SECONDS = 1.5
THINKING_SECONDS = 0.2
REPEATS = 5
BARE = (sys.executable, "-m", "scripts.benchmarks.load", "{port}")


async def room(port: int, page: list[str], rest: list[str]) -> float:
    """The key page's 95th percentile, in milliseconds."""

    async def phone(number: int) -> float:
        await asyncio.sleep(ARRIVAL_SECONDS * number / PHONES)
        started = time.perf_counter()
        async with Browser(port) as browser:
            for name in page:
                await browser.ask(name)
            took = time.perf_counter() - started
            await asyncio.sleep(HEAD_START_SECONDS)
            for name in rest:
                await browser.ask(name)
        return took

    return p95(await asyncio.gather(*map(phone, range(PHONES))))


async def save_kit(port: int) -> str:
    async with Browser(port) as browser:
        await browser.submit("print/event", "events", list="general", tables=25, rounds=4)
        return browser.headers["Location"].lstrip("/").partition("?")[0] + "/kit.pdf"


async def busy_room(port: int, page: list[str], rest: list[str], kit: str) -> tuple[float, str]:
    words = list(built_in("general").words[::24])
    board = {"own": words[:9], "opponent": words[9:17], "civilian": words[17:24]}
    question = json.dumps(board | {"assassin": words[24:]})
    phones = asyncio.create_task(room(port, page, rest))

    async def repeat(request: Callable[[Browser], Awaitable[bytes]]) -> list[float]:
        times = []
        async with Browser(port) as browser:
            while not phones.done():
                started = time.perf_counter()
                await request(browser)
                times.append(time.perf_counter() - started)
                await asyncio.sleep(THINKING_SECONDS)
        return times

    kits = [repeat(lambda browser: browser.ask(kit)) for _ in range(2)]
    advice = [repeat(lambda browser: browser.ask("api/advice", question)) for _ in range(5)]
    times = await asyncio.gather(*kits, *advice)
    printed, advised = ([t for each in part for t in each] for part in (times[:2], times[2:]))
    return await phones, (
        f"{len(printed)} kits (median {statistics.median(printed):.1f} s), "
        f"{len(advised)} clues (median {1000 * statistics.median(advised):.0f} ms)"
    )


async def main() -> int:
    with serving() as ours, serving(BARE) as bare:
        page, rest = await files_of_the_app(ours.port)
        kit = await save_kit(ours.port)
        print(f"{PHONES} phones in {ARRIVAL_SECONDS} s: {len(page)} files, then {len(rest)} more")
        runs = []
        for _ in range(REPEATS):
            alone = await room(ours.port, page, rest)
            busy, meanwhile = await busy_room(ours.port, page, rest, kit)
            plain = await room(bare.port, [""] * len(page), [""] * len(rest))
            print(
                f"p95 alone {alone:.0f} ms, bare Flask {plain:.0f} ms, busy {busy:.0f} ms", end=""
            )
            print(f" with {meanwhile}")
            runs.append((busy / alone, alone / plain))
    slowdown, against_bare = map(statistics.median, zip(*runs, strict=True))
    print(f"No errors. Medians: busy / alone {slowdown:.2f} (at most 5)", end="")
    print(f", alone / bare Flask {against_bare:.2f}")
    return int(slowdown > 5)


def serve_bare_route(port: int) -> None:
    app = Flask("bare")
    app.add_url_rule("/", view_func=lambda: "ok")
    server.run(app, socket.create_server(("127.0.0.1", port)))


if __name__ == "__main__":
    if sys.argv[1:]:
        serve_bare_route(int(sys.argv[1]))
    sys.exit(asyncio.run(main()))
