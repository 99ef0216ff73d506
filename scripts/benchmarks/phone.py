"""In Chromium: what a cold key costs, and how fast the on-phone advisor is on a slow CPU."""

import statistics
import sys
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, Playwright, Request, sync_playwright

from scripts.benchmarks.serving import CHROMIUM, serving
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC
from webapp.game.links import key_link
from webapp.wordlists.builtin import built_in

SLOWDOWN = 4
BOARDS = 5
PAUSES_MS = (0, 3000)
IN_THE_WORKER = """async (words) => {
  const { advise } = await import("./js/ui/advisor/engine.js");
  const started = performance.now();
  await advise({ own: words.slice(0, 9), civilian: words.slice(9) });
  return performance.now() - started;
}"""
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
        executable_path=CHROMIUM,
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


def first_clue(page: Page, base: str, board: int, pause: int) -> tuple[float, float, float]:
    """In milliseconds: from tap to clue, the page's longest stall, and the worker's own share."""
    words = built_in("general").words[board::23][:25]
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.goto(key_link(base, key_at("benchmark", CLASSIC, board + 1), words))
    page.get_by_role("button", name="Show key").click()
    page.wait_for_timeout(pause)
    took, stall = page.evaluate(WATCH)
    return took, stall, page.evaluate(IN_THE_WORKER, words)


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
        print(f"Cold key: {size / 1000:.1f} KB in {count} requests (at most 60 KB)")
        print(
            f"First clue, server gone, browser restarted, CPU throttled {SLOWDOWN}x (under 1000 ms)"
        )
        worst = 0.0
        for pause in PAUSES_MS:
            runs = []
            for board in range(BOARDS):
                with launch(playwright, profile) as browser:
                    runs.append(first_clue(browser.pages[0], server.url, board, pause))
            took, stall, worker = map(statistics.median, zip(*runs, strict=True))
            # Chromium throttles the page but not its worker, so that slowdown is added here.
            whole = took + (SLOWDOWN - 1) * worker
            worst = max(worst, took)
            print(
                f"  asked {pause} ms after showing the key: {took:.0f} ms, or {whole:.0f} ms with "
                f"the worker as slow; longest stall of the page {stall:.0f} ms"
            )
    return int(size > 60_000 or worst >= 1000)


if __name__ == "__main__":
    sys.exit(main())
