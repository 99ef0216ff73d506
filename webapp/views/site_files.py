"""Serves the phone app's files from memory, ahead of Flask.

A room of phones asks for thousands of them at once. Through Flask, with compression on the way
out, each cost five times a bare route; here each response is made once.
"""

import gzip
import hashlib
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from pathlib import Path, PurePosixPath
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import brotli
from werkzeug.http import parse_accept_header
from werkzeug.wsgi import wrap_file

from webapp.views.headers import SECURITY_HEADERS

# Spelt out, because Windows takes these from its registry and can get JavaScript wrong.
TEXT_TYPES = {
    "": "text/plain",
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}
BINARY_TYPES = {".png": "image/png", ".woff2": "font/woff2"}
# The smaller first. Browsers ask for Brotli only in a secure context.
PACKERS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=10),
    "gzip": gzip.compress,
}


@cache
def _packed(data: bytes, encoding: str) -> bytes:
    return PACKERS[encoding](data)


class File:
    def __init__(self, name: str, data: bytes, path: Path | None = None) -> None:
        """With a `path`, the data is not kept, but sent from there as it is."""
        suffix = PurePosixPath(name).suffix
        self.data, self.path = b"" if path else data, path
        self.is_text = suffix in TEXT_TYPES
        self.etag = f'W/"{hashlib.sha256(data).hexdigest()[:16]}"'
        binary_type = BINARY_TYPES.get(suffix, "application/octet-stream")
        self.headers = [
            (
                "Content-Type",
                f"{TEXT_TYPES[suffix]}; charset=utf-8" if self.is_text else binary_type,
            ),
            ("Cache-Control", "no-cache"),
            ("ETag", self.etag),
            ("Vary", "Accept-Encoding"),
            *SECURITY_HEADERS.items(),
        ]

    @property
    def gzipped(self) -> bytes:
        return _packed(self.data, "gzip")


class SiteFiles:
    def __init__(
        self,
        app: WSGIApplication,
        files: Mapping[str, bytes],
        on_disk: Mapping[str, Path] | None = None,
    ) -> None:
        self.app = app
        self.files = {
            f"/{name}": File(name, data, (on_disk or {}).get(name)) for name, data in files.items()
        }
        self.files["/"] = self.files["/index.html"]

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path, method = environ.get("PATH_INFO", ""), environ["REQUEST_METHOD"]
        if not path:
            # A sub-path with no slash after it, against which relative links would go wrong.
            folder = environ.get("SCRIPT_NAME", "").rpartition("/")[2]
            start_response("308 Permanent Redirect", [("Location", f"./{folder}/")])
            return []
        file = self.files.get(path)
        if file is None or method not in ("GET", "HEAD"):
            return self.app(environ, start_response)
        if file.etag in environ.get("HTTP_IF_NONE_MATCH", ""):
            start_response("304 Not Modified", list(file.headers))
            return []
        if file.path:
            length = str(file.path.stat().st_size)
            start_response("200 OK", [*file.headers, ("Content-Length", length)])
            return wrap_file(environ, file.path.open("rb")) if method == "GET" else []
        body, headers = file.data, file.headers
        encoding = parse_accept_header(environ.get("HTTP_ACCEPT_ENCODING")).best_match(PACKERS)
        if file.is_text and encoding:
            body, headers = _packed(body, encoding), [*headers, ("Content-Encoding", encoding)]
        start_response("200 OK", [*headers, ("Content-Length", str(len(body)))])
        return [body] if method == "GET" else []
