"""The phone's first clue in Chromium, from starting a cold worker that is really slowed down.

The advisor is kept, the server is gone, and the browser is restarted for each reading.
Chromium's own throttling spares workers, so the browser's renderer is paused for three quarters
of the time instead. That needs a system with signals.
"""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from time import perf_counter, sleep

from playwright.sync_api import BrowserContext, sync_playwright

from scripts.benchmarks.advisor import deal, report
from scripts.benchmarks.phone import install, launch
from scripts.benchmarks.serving import serving

SLOWDOWN = 4
SLICE_SECONDS = 0.002
STARTS = 7
SETTLE_MS = 2000
MAX_SECONDS = 0.5
FIRST_CLUE = """async (question) => {
  const started = performance.now();
  const { port1, port2 } = new MessageChannel();
  const request = { task: "advise", question, paths: { english: "" } };
  new Worker("js/advisor-worker.js").postMessage(request, [port2]);
  const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
  if (!data.answer.best) throw new Error("No clue");
  return (performance.now() - started) / 1000;
}"""


@contextmanager
def slowed(processes: list[int]) -> Iterator[None]:
    done = Event()

    def pulse() -> None:
        while not done.is_set():
            started = perf_counter()
            sleep(SLICE_SECONDS)
            for process in processes:
                os.kill(process, signal.SIGSTOP)
            sleep((SLOWDOWN - 1) * (perf_counter() - started))
            for process in processes:
                os.kill(process, signal.SIGCONT)

    (thread := Thread(target=pulse)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def first_clue(browser: BrowserContext, url: str, question: dict[str, list[str]]) -> float:
    page = browser.pages[0]
    page.goto(url)
    page.wait_for_timeout(SETTLE_MS)
    assert browser.browser
    session = browser.browser.new_browser_cdp_session()
    running = session.send("SystemInfo.getProcessInfo")["processInfo"]
    with slowed([process["id"] for process in running if process["type"] == "renderer"]):
        return float(page.evaluate(FIRST_CLUE, question | {"names": True, "audience": "auto"}))


def main() -> bool:
    rng, times = Random(0), []
    with TemporaryDirectory() as profile, sync_playwright() as playwright:
        with serving() as server, launch(playwright, profile) as browser:
            install(browser.pages[0], server.url)
        for _ in range(STARTS):
            with launch(playwright, profile) as browser:
                times.append(first_clue(browser, server.url, deal(rng)))
    print("Each start:", *(f"{each:.2f}" for each in times))
    return report(f"First clue, cold, slowed {SLOWDOWN} times", median(times), MAX_SECONDS, "s")


if __name__ == "__main__":
    sys.exit(not main())
