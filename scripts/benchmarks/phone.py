"""In Chromium: what a cold key costs, and how fast a slow page shows a clue.

Chromium does not throttle the advisor's worker: advisor_phone.py measures that.
"""

import statistics
import sys
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright, Request, sync_playwright

from scripts.benchmarks.serving import CHROMIUM, serving
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC
from webapp.game.links import key_link
from webapp.wordlists.builtin import built_in

SLOWDOWN = 4
BOARDS = 5
PAUSES_MS = (0, 3000)
COLD_BYTES, COLD_REQUESTS, PRECACHED_FILES = 20_000, 5, 25
WATCH = """async (button) => {
  const started = performance.now();
  let [last, stall] = [started, 0];
  button.click();
  while (!document.querySelector(".clue")) {
    await new Promise((tick) => setTimeout(tick));
    [last, stall] = [performance.now(), Math.max(stall, performance.now() - last)];
  }
  return [last - started, stall];
}"""
COUNT_PRECACHED = """async () => {
  const name = (await caches.keys()).find((each) => each.startsWith("spymaster-app"));
  return (await (await caches.open(name)).keys()).length;
}"""


class Cold(NamedTuple):
    bodies: int
    with_headers: int
    requests: int
    icons: int


def launch(playwright: Playwright, profile: str) -> BrowserContext:
    return playwright.chromium.launch_persistent_context(
        profile,
        executable_path=CHROMIUM,
        viewport={"width": 360, "height": 740},
        args=["--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    )


def cold_visit(playwright: Playwright, base: str) -> Cold:
    """What a new phone is sent until its key is on screen. Icons delay nothing, and count apart."""
    with TemporaryDirectory() as profile, launch(playwright, profile) as browser:
        page = browser.pages[0]
        requests: list[Request] = []
        browser.on("request", lambda request: requests.append(request))
        # The rest of the app follows after a pause, which must not end early on a slow machine.
        page.clock.pause_at(2_000_000_000)
        page.goto(key_link(base, key_at("benchmark", CLASSIC)))
        press(page, "Show key")
        page.locator("[data-role]").first.wait_for()
        sizes = [request.sizes() for request in requests if "/icons/" not in request.url]
        icons = len(requests) - len(sizes)
    bodies = sum(size["responseBodySize"] for size in sizes)
    headers = sum(size["responseHeadersSize"] for size in sizes)
    return Cold(bodies, bodies + headers, len(sizes), icons)


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).click()


def install(page: Page, base: str) -> int:
    """Get the app and the advisor ready offline. Returns how many files the app keeps."""
    page.goto(base)
    page.get_by_text("Ready offline").wait_for()
    page.get_by_role("link", name="Clue advisor").click()
    page.get_by_label("Clues", exact=True).check()
    press(page, "Keep the advisor on this phone (English")
    page.get_by_text("The advisor is on this phone").wait_for()
    return int(page.evaluate(COUNT_PRECACHED))


def first_clue(page: Page, base: str, board: int, pause: int) -> tuple[float, float]:
    """In milliseconds: from tap to clue, and the page's longest stall."""
    words = built_in("general").words[board::23][:25]
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.goto(key_link(base, key_at("benchmark", CLASSIC, board + 1), words))
    press(page, "Show key")
    page.wait_for_timeout(pause)
    press(page, "Menu")
    took, stall = page.get_by_role("button", name="Ask for a clue").evaluate(WATCH)
    return took, stall


def main() -> int:
    with TemporaryDirectory() as profile, sync_playwright() as playwright:
        with serving() as server:
            # A browser asks for Brotli only in a secure context, which loopback is.
            cold = cold_visit(playwright, f"http://laptop.test:{server.port}/")
            secure = cold_visit(playwright, server.url)
            with launch(playwright, profile) as browser:
                files = install(browser.pages[0], server.url)
        print(f"Cold key (at most {COLD_BYTES:,} bytes of bodies, in {COLD_REQUESTS} requests)")
        for name, visit in (("gzip, over plain HTTP", cold), ("Brotli, where secure", secure)):
            print(
                f"  {name}: {visit.bodies:,} bytes, or {visit.with_headers:,} with headers, "
                f"in {visit.requests} requests; {visit.icons} more for icons"
            )
        print(f"Precache: {files} files, the pictures among them (at most {PRECACHED_FILES})")
        print(f"Clue, server gone, browser restarted, page throttled {SLOWDOWN}x (under 1000 ms)")
        worst = 0.0
        for pause in PAUSES_MS:
            runs = []
            for board in range(BOARDS):
                with launch(playwright, profile) as browser:
                    runs.append(first_clue(browser.pages[0], server.url, board, pause))
            took, stall = map(statistics.median, zip(*runs, strict=True))
            worst = max(worst, took)
            print(
                f"  asked {pause} ms after showing the key: {took:.0f} ms; "
                f"longest stall of the page {stall:.0f} ms"
            )
    is_heavy = cold.bodies > COLD_BYTES or cold.requests > COLD_REQUESTS or files > PRECACHED_FILES
    return int(is_heavy or worst >= 1000)


if __name__ == "__main__":
    sys.exit(main())
