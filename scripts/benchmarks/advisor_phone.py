"""The phone's first clue in Chromium, from starting a cold worker that is really slowed down.

Chromium's own throttling spares workers, so the browser's renderer is paused for three quarters
of the time instead. That needs a system with signals.
"""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from statistics import median
from threading import Event, Thread
from time import perf_counter, sleep

from playwright.sync_api import Playwright, sync_playwright

from scripts.benchmarks.advisor import deal, report
from scripts.benchmarks.serving import CHROMIUM
from webapp.resources import PWA

SLOWDOWN = 4
SLICE_SECONDS = 0.002
STARTS = 7
MAX_SECONDS = 0.5
KEEP = """async () => {
  await (await caches.open("kept")).addAll(["/lexicon/english.lex", "/data/word-forms.json"]);
}"""
FIRST_CLUE = """async (question) => {
  const source = `
    import { advise } from "${origin}/js/advisor/engine.js";
    import { openLexicon } from "${origin}/js/advisor/lexicon.js";
    const [bytes, forms] = await Promise.all([
      caches.match("${origin}/lexicon/english.lex").then((kept) => kept.arrayBuffer()),
      caches.match("${origin}/data/word-forms.json").then((kept) => kept.json()),
    ]);
    postMessage(advise(openLexicon(bytes), ${JSON.stringify(question)}, forms).best.word);`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const started = performance.now();
  const worker = new Worker(url, { type: "module" });
  await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
  return (performance.now() - started) / 1000;
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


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


def first_clue(playwright: Playwright, url: str, question: dict[str, list[str]]) -> float:
    with playwright.chromium.launch(executable_path=CHROMIUM) as browser:
        page = browser.new_page()
        page.goto(url)
        page.evaluate(KEEP)
        running = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        with slowed([process["id"] for process in running if process["type"] == "renderer"]):
            return float(page.evaluate(FIRST_CLUE, question | {"names": True}))


def main() -> bool:
    rng, handler = Random(0), partial(QuietHandler, directory=str(PWA))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/data/"
        took = median(first_clue(playwright, url, deal(rng)) for _ in range(STARTS))
        server.shutdown()
    return report(f"First clue, cold, slowed {SLOWDOWN} times", took, MAX_SECONDS, "s")


if __name__ == "__main__":
    sys.exit(not main())
