"""One address floods `spymaster serve`, while others open the key page and print one page.

FOLDER holds photos of tables. Its photos are also read 60 times, to see the memory come back.

The last floods have no target. They repeat light requests with no pause, which the server's own
process has to answer, and show what that costs.
"""

import asyncio
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from itertools import cycle, islice
from pathlib import Path

import click

from scripts.benchmarks.client import Browser, RefusedError, files_of_the_app, key_page_p95
from scripts.benchmarks.printing import word_in_each_script
from scripts.benchmarks.serving import Running, serving, usage
from webapp.views.list_pages import fingerprint
from webapp.wordlists.reader import read_pasted

FLOODER, VISITOR = "203.0.113.1", "192.0.2.1"
SECONDS = 10
ONE_PAGE = "print/keys.pdf?count=1"
LONG_PDF = "print/keys.pdf?count=1000&variant=duet"
SCRIPTS = 106
PHOTOS = 60
IDLE_MINUTES = 5
# With this pause, 16 clients ask for just under the 200 PDFs a minute that one address may.
ABANDON_PAUSE_SECONDS = 4.5
MOST_SLOWDOWN, MOST_BUSY_MB, MOST_IDLE_MB = 3, 700, 150

Act = Callable[[Browser], Awaitable[object]]


def getting(path: str) -> Act:
    return lambda browser: browser.ask(path)


async def abandon(browser: Browser) -> None:
    browser.begin("GET", LONG_PDF)
    await asyncio.sleep(0.5)


def pausing(act: Act, seconds: float) -> Act:
    async def act_and_pause(browser: Browser) -> None:
        await act(browser)
        browser.writer.close()
        await asyncio.sleep(seconds)

    return act_and_pause


def stalling(declared: int) -> Act:
    async def stall(browser: Browser) -> None:
        browser.begin("POST", "api/photos", declared)
        for _ in range(declared // 2**16 - 1):
            browser.writer.write(bytes(2**16))
            await browser.writer.drain()
            # 6 MB a second each, and a gigabit for all twenty.
            await asyncio.sleep(0.01)
        await asyncio.sleep(SECONDS)

    return stall


async def list_in_many_scripts(port: int) -> str:
    """Saves a list in scripts that this computer can draw, and returns its token."""
    words = word_in_each_script()[:SCRIPTS]
    if len(words) < SCRIPTS:
        raise click.ClickException(f"Install fonts for {SCRIPTS} scripts, such as Noto's.")
    text = "\n".join(words)
    async with Browser(port) as browser:
        reviewed = fingerprint(read_pasted(text, None).words)
        await browser.submit("lists/new", "lists", title="Scripts", text=text, reviewed=reviewed)
        page = await browser.read(browser.headers["Location"].lstrip("/"))
    return page.partition("list=")[2][:32]


async def flood(server: Running, page: list[str], name: str, clients: int, act: Act) -> bool:
    """Each client acts, and acts again as soon as it is served, or a second after a refusal."""
    port, answers, peak = server.port, Counter[object](), 0.0

    async def client() -> None:
        while True:
            try:
                async with Browser(port, FLOODER) as browser:
                    await act(browser)
                answers["done"] += 1
            except (RefusedError, ConnectionError) as refusal:
                answers[getattr(refusal, "status", "cut off")] += 1
                await asyncio.sleep(SECONDS if clients > 100 else 1)

    async def watch_memory() -> None:
        nonlocal peak
        while True:
            peak = max(peak, (await asyncio.to_thread(usage, server.pid)).megabytes)
            await asyncio.sleep(1)

    async def one_page() -> float:
        await asyncio.sleep(SECONDS / 2)
        started = time.perf_counter()
        async with Browser(port, VISITOR) as browser:
            if not (await browser.ask(ONE_PAGE)).startswith(b"%PDF"):
                raise RuntimeError("That was no PDF.")
        return time.perf_counter() - started

    idle = await key_page_p95(port, page, SECONDS)
    async with asyncio.TaskGroup() as tasks:
        running = [tasks.create_task(job()) for job in (watch_memory, *[client] * clients)]
        busy, pdf = await asyncio.gather(key_page_p95(port, page, SECONDS), one_page())
        for task in running:
            task.cancel()
    click.echo(
        f"{clients} {name}: key page p95 {busy:.1f} ms, {busy / idle:.1f} times idle; "
        f"another's PDF in {pdf:.1f} s; at most {peak:.0f} MB; {dict(answers)}"
    )
    # Abandoned jobs end meanwhile, and spoil no idle figure.
    await asyncio.sleep(3)
    return busy <= MOST_SLOWDOWN * idle


async def floods(server: Running, photo: bytes) -> bool:
    page, _ = await files_of_the_app(server.port)
    scripts = await list_in_many_scripts(server.port)
    form = getting(f"print/words?list={scripts}")
    kinds: list[tuple[str, int, Act]] = [
        ("previews", 120, getting("print/box.png?list=general")),
        (f"previews in {SCRIPTS} scripts", 10, getting(f"print/words.png?list={scripts}")),
        (f"form in {SCRIPTS} scripts, each second", 1, pausing(form, 1)),
        ("abandoned PDFs", 16, pausing(abandon, ABANDON_PAUSE_SECONDS)),
        ("photos", 20, lambda browser: browser.ask("api/photos", photo)),
        ("stalled uploads of 62 MB", 20, stalling(62_000_000)),
        ("stalled uploads of 30 MB", 20, stalling(30_000_000)),
    ]
    met = all([await flood(server, page, *kind) for kind in kinds])
    await flood(server, page, "forms with no pause (no target)", 10, form)
    await flood(server, page, "abandoned PDFs with no pause (no target)", 16, abandon)
    return met


async def memory(server: Running, photos: list[bytes]) -> bool:
    for photo in islice(cycle(photos), PHOTOS):
        async with Browser(server.port) as browser:
            await browser.ask("api/photos", photo)
    busy = usage(server.pid).megabytes
    click.echo(f"After {PHOTOS} photos: {busy:.0f} MB (at most {MOST_BUSY_MB})")
    await asyncio.sleep(60 * IDLE_MINUTES)
    idle = usage(server.pid).megabytes
    click.echo(f"{IDLE_MINUTES} idle minutes later: {idle:.0f} MB (at most {MOST_IDLE_MB})")
    return busy < MOST_BUSY_MB and idle < MOST_IDLE_MB


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--only", type=click.Choice(["floods", "memory"]))
def main(folder: Path, only: str | None) -> None:
    photos, met = [path.read_bytes() for path in sorted(folder.glob("*.jpg"))], True
    if only != "memory":
        with serving(SPYMASTER_PROXIES="1") as server:
            met &= asyncio.run(floods(server, photos[0]))
    if only != "floods":
        with serving() as server:
            met &= asyncio.run(memory(server, photos))
    sys.exit(not met)


if __name__ == "__main__":
    main()
