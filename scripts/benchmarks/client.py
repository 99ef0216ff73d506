"""Just enough of a browser to leave the CPU to the server."""

import asyncio
import gzip
import json
import re
import statistics
import time
from collections.abc import Sequence
from posixpath import dirname, join, normpath
from urllib.parse import urlencode

FORM = "Content-Type: application/x-www-form-urlencoded\r\n"
SECONDS_BETWEEN_VISITS = 0.05


class RefusedError(RuntimeError):
    def __init__(self, path: str, status: int) -> None:
        super().__init__(f"/{path[:60]}: {status}")
        self.status = status


class Browser:
    """One connection. A server that trusts one proxy takes it to come from `address`."""

    def __init__(self, port: int, address: str = "192.0.2.1") -> None:
        self.port = port
        self.always = f"X-Forwarded-For: {address}\r\n"
        self.headers: dict[str, str] = {}

    async def __aenter__(self) -> "Browser":
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self.writer.close()

    def begin(self, method: str, path: str, length: int = 0, headers: str = "") -> None:
        self.writer.write(
            f"{method} /{path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nAccept-Encoding: gzip\r\n"
            f"{self.always}{headers}Content-Length: {length}\r\n\r\n".encode()
        )

    async def ask(
        self, path: str, body: str | bytes = "", headers: str = "", method: str = ""
    ) -> bytes:
        data = body.encode() if isinstance(body, str) else body
        request = (method or ("POST" if data else "GET"), path, data, headers)
        try:
            return await self._exchange(*request)
        except (ConnectionError, asyncio.IncompleteReadError):
            # As a browser does when the server has closed an idle connection.
            self.writer.close()
            await self.__aenter__()
            return await self._exchange(*request)

    async def _exchange(self, method: str, path: str, data: bytes, headers: str) -> bytes:
        self.begin(method, path, len(data), headers)
        self.writer.write(data)
        status, *lines = (await self.reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        self.headers = dict(line.split(": ", 1) for line in lines)
        answer = await self.reader.readexactly(int(self.headers["Content-Length"]))
        if (code := int(status.split()[1])) >= 400:
            raise RefusedError(path, code)
        return answer

    async def read(self, path: str) -> str:
        data = await self.ask(path)
        return (gzip.decompress(data) if "Content-Encoding" in self.headers else data).decode()

    async def submit(self, page: str, path: str, **fields: object) -> bytes:
        """Send the form on that page, with its token and cookie."""
        csrf = re.findall(r'name="csrf_token"[^>]*value="(.+?)"', await self.read(page))[0]
        if cookie := self.headers.get("Set-Cookie"):
            self.always += f"Cookie: {cookie.partition(';')[0]}\r\n"
        return await self.ask(path, urlencode({"csrf_token": csrf, **fields}), FORM)


async def files_of_the_app(port: int) -> tuple[list[str], list[str]]:
    """The key page with all that it imports, and what the service worker caches."""
    async with Browser(port) as browser:
        page = ["", *re.findall(r'(?:href|src)="([^"#]+)"', await browser.read(""))]
        for name in page:
            if name.endswith(".js"):
                targets = re.findall(r'\b(?:from|import) ?"(\.[^"]*)"', await browser.read(name))
                page += sorted({normpath(join(dirname(name), t)) for t in targets} - set(page))
        release = re.findall(r"RELEASE = (.*);", await browser.read("sw.js"))[0]
    return page, ["sw.js", *(name.removeprefix("./") for name in json.loads(release)["files"])]


async def key_page_p95(port: int, page: Sequence[str], seconds: float) -> float:
    """Phones open the key page cold, one after another. In milliseconds."""
    times, end = list[float](), time.perf_counter() + seconds
    while (started := time.perf_counter()) < end or len(times) < 2:
        async with Browser(port, "192.0.2.200") as browser:
            for name in page:
                await browser.ask(name)
        times.append(time.perf_counter() - started)
        await asyncio.sleep(SECONDS_BETWEEN_VISITS)
    return p95(times)


def p95(seconds: Sequence[float]) -> float:
    """In milliseconds."""
    return 1000 * statistics.quantiles(seconds, n=20, method="inclusive")[-1]
