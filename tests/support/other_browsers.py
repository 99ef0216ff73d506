"""Firefox, WebKit and an imitation of iOS 15, each behind the same three calls."""

import json
import os
import re
import shutil
import signal
import socket
import time
from contextlib import contextmanager, suppress

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.support.servers import Server, free_port

PATIENCE_SECONDS = 30

# What MDN's compatibility data dates later than iOS 15.0.
NEWER_SCRIPT = """
for (const path of `
  Array.prototype.at Array.prototype.with Array.prototype.findLast Array.prototype.findLastIndex
  Array.prototype.toSorted Array.prototype.toReversed Array.prototype.toSpliced Array.fromAsync
  String.prototype.at String.prototype.isWellFormed String.prototype.toWellFormed
  Object.hasOwn Object.groupBy Map.groupBy Promise.withResolvers Promise.try RegExp.escape
  Set.prototype.union Set.prototype.intersection Set.prototype.difference Set.prototype.isSubsetOf
  Iterator.prototype.map Iterator.prototype.filter Iterator.prototype.find Iterator.prototype.some
  Iterator.prototype.every Iterator.prototype.flatMap Iterator.prototype.toArray Iterator
  AbortSignal.timeout AbortSignal.any AbortSignal.prototype.throwIfAborted
  AbortSignal.prototype.reason URL.canParse URL.parse URLSearchParams.prototype.size
  structuredClone requestIdleCallback BroadcastChannel OffscreenCanvas DecompressionStream
  Crypto.prototype.randomUUID CanvasRenderingContext2D.prototype.roundRect BarcodeDetector
  HTMLDialogElement.prototype.showModal HTMLElement.prototype.inert
  HTMLElement.prototype.showPopover HTMLFormElement.prototype.requestSubmit
  Element.prototype.checkVisibility Element.prototype.requestFullscreen
  Document.prototype.fullscreenEnabled Navigator.prototype.wakeLock Navigator.prototype.vibrate
  Navigator.prototype.locks Navigator.prototype.storage
`.trim().split(/\\s+/)) {
  const names = path.split(".");
  const last = names.pop();
  delete names.reduce((owner, name) => owner?.[name], globalThis)?.[last];
}"""
NEWER_STYLE = re.compile(
    r"(?<=\d)(?:cq(?:[whib]|min|max)|[dsl]v[wh]|r?lh)\b|(?<=:)(?:has|focus-visible)\b"
    r"|(?<=@)(?:container|layer|property)\b|\b(?:color-mix|light-dark|oklch|subgrid|anywhere)\b"
    r"|\b(?:container-type|accent-color|text-wrap)\b|(?<=[{;])(?:translate|rotate|scale)(?=:)"
)


def patiently(click):
    """Try again while a button is covered, moving or being redrawn, as Playwright does."""

    def until_it_lands(page, xpath):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(WebDriverException):
                return click(page, xpath)
            time.sleep(0.05)
        return click(page, xpath)

    return until_it_lands


class Driven:
    """A Playwright page."""

    def __init__(self, page):
        self.goto, self.evaluate, self._page = page.goto, page.evaluate, page

    def click(self, xpath):
        self._page.locator(xpath).click()


class WebDriven:
    """A page that Selenium drives."""

    def __init__(self, driver):
        self.goto, self._driver = driver.get, driver

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")

    @patiently
    def click(self, xpath):
        self._driver.find_element("xpath", xpath).click()


class Marionette:
    """A page in Firefox. Debian has no geckodriver, and Mozilla's client fails on Python 3.13."""

    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self._ask("NewSession", timeouts={"implicit": PATIENCE_SECONDS * 1000})

    def goto(self, url):
        self._ask("Navigate", url=url)

    def evaluate(self, expression):
        return self._ask("ExecuteScript", script=f"return {expression}", args=[])["value"]

    @patiently
    def click(self, xpath):
        [element] = self._ask("FindElement", using="xpath", value=xpath)["value"].values()
        self._ask("ElementClick", id=element)

    def _ask(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise WebDriverException(error["message"])
        return result

    def _receive(self):
        """A message is its length, a colon, and JSON."""
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


def installed(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not installed. scripts/test installs it."
    return path


@contextmanager
def firefox(home):
    port = free_port()
    # With no names to look up, Firefox reaches only the test's own server.
    choices = {"marionette.port": port, "network.dns.disabled": True, "network.proxy.type": 0}
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(to)});" for name, to in choices.items())
    (home / "user.js").write_text("\n".join(lines))
    command = [installed("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", home]
    with (
        Server(command, {"HOME": home}, port),
        socket.create_connection(("127.0.0.1", port), 4 * PATIENCE_SECONDS) as connection,
        connection.makefile("rwb") as stream,
    ):
        yield Marionette(stream)


@contextmanager
def webkit(home):
    """WebKitGTK has no headless mode, so it gets a display of its own."""
    command = [installed("xvfb-run"), "-a", installed("WebKitWebDriver"), "--port={port}"]
    settings = {"HOME": home, "WEBKIT_DISABLE_COMPOSITING_MODE": 1}
    settings["WEBKIT_DISABLE_DMABUF_RENDERER"] = 1
    with Server(command, settings, process_group=0) as service:
        config = ClientConfig(service.url.rstrip("/"), timeout=4 * PATIENCE_SECONDS)
        connection = RemoteConnection(client_config=config)
        try:
            with webdriver.Remote(connection, options=webdriver.WebKitGTKOptions()) as driver:
                driver.implicitly_wait(PATIENCE_SECONDS)
                yield WebDriven(driver)
        finally:
            os.killpg(service.process.pid, signal.SIGTERM)


def as_ios_15(page, site):
    """Take from Chromium, and from an exported site's stylesheets, what iOS 15 would not know."""
    page.add_init_script(NEWER_SCRIPT)
    for sheet in site.glob("css/*.css"):
        sheet.write_text(NEWER_STYLE.sub("unknown", sheet.read_text("utf-8")), "utf-8")
    return Driven(page)
