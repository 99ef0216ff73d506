"""Fixtures that drive a real Chromium."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.servers import serve

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
PHONE = {"width": 320, "height": 568}
TV = {"width": 1280, "height": 720}
# Names under .test reach loopback without being a secure context; nothing else resolves.
RESOLVER = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

expect.set_options(timeout=20_000)


def launch_options(*args):
    """The Chromium in CHROMIUM or on the PATH, else the one Playwright installed."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    return {"executable_path": path, "args": [RESOLVER, "--disable-gpu", *args]}


def axe_violations(page):
    page.evaluate(AXE.read_text())
    found = page.evaluate("axe.run()")["violations"]
    return [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found]


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    browser = playwright.chromium.launch(**launch_options())
    yield browser
    browser.close()


@pytest.fixture
def new_page(browser):
    """Opens pages, each in a profile of its own. A script error or a CSP report fails the test."""
    contexts, errors = [], []

    def note_csp(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(**options):
        contexts.append(browser.new_context(**{"viewport": PHONE, **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", note_csp)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def table(new_page):
    return new_page(viewport=TV)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("instance")) as running:
        yield running
