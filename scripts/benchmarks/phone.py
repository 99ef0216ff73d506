"""In Chromium: what a cold key costs, and how fast the on-phone advisor is on a slow CPU."""

import os
import shutil
import statistics
import sys
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, Playwright, Request, sync_playwright

from scripts.benchmarks.serving import serving
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC
from webapp.game.links import key_link
from webapp.wordlists.builtin import built_in

SLOWDOWN = 4
BOARDS = 5
WATCH = """async () => {
  const started = performance.now();
  let [last, stall] = [started, 0];
  document.querySelector(".ask").click();
  while (!document.querySelector(".clue")) {
    await new Promise((tick) => setTimeout(tick));
    [last, stall] = [performance.now(), Math.max(stall, performance.now() - last)];
  }
  return [last - started, stall];
}"""


def launch(playwright: Playwright, profile: str) -> BrowserContext:
    return playwright.chromium.launch_persistent_context(
        profile,
        executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"),
        viewport={"width": 360, "height": 740},
        args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    )


def cold_visit(page: Page, base: str) -> tuple[int, int]:
    requests: list[Request] = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(key_link(base, key_at("benchmark", CLASSIC)))
    page.get_by_role("button", name="Show key").click()
    page.locator("[data-role]").first.wait_for()
    sizes = [request.sizes() for request in list(requests)]
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes), len(sizes)


def first_clue(page: Page, base: str, board: int) -> tuple[float, float]:
    """Milliseconds from the tap to the clue, and the longest that the page was unresponsive."""
    words = built_in("general").words[board::23][:25]
    page.goto(key_link(base, key_at("benchmark", CLASSIC, board + 1), words))
    page.get_by_role("button", name="Show key").click()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    took, stall = page.evaluate(WATCH)
    return took, stall


def main() -> int:
    with TemporaryDirectory() as profile, sync_playwright() as playwright:
        with serving() as server, launch(playwright, profile) as browser:
            page = browser.pages[0]
            size, count = cold_visit(page, server.url)
            page.goto(server.url + "#")
            page.get_by_text("Ready offline").wait_for()
            page.get_by_role("link", name="Clue advisor").click()
            page.get_by_role("button", name="Keep the advisor").click()
            page.get_by_text("The advisor is on this phone").wait_for()
        runs = []
        for board in range(BOARDS):
            with launch(playwright, profile) as browser:
                runs.append(first_clue(browser.pages[0], server.url, board))

    times, stalls = zip(*runs, strict=True)
    print(f"Cold key: {size / 1000:.1f} KB in {count} requests (at most 60 KB)")
    print(
        f"First clue, offline, after a restart, CPU throttled {SLOWDOWN}x: median "
        f"{statistics.median(times):.0f} ms, worst {max(times):.0f} ms (under 1000); "
        f"longest stall of the page {max(stalls):.0f} ms"
    )
    return int(size > 60_000 or max(times) >= 1000)


if __name__ == "__main__":
    sys.exit(main())
