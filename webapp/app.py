"""The application factory."""

import ctypes
import logging
import mimetypes
import os
import platform
from importlib import import_module
from types import TracebackType

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp.config import Settings
from webapp.resources import PWA
from webapp.site import build_site
from webapp.store import database
from webapp.views import limits, rooms
from webapp.views.logs import describe_request
from webapp.views.site_files import TEXT_TYPES, SiteFiles

# A view that takes a file raises `request.max_content_length` for itself.
MAX_REQUEST_BYTES = 64 * 1024
# The number of that setting in glibc's malloc.h.
M_MMAP_THRESHOLD = -3
VIEWS = (
    *("language", "logs", "headers", "errors", "health", "host", "keys", "referee", "photo"),
    *("lists", "list_adding", "list_editing", "printing", "events", "rooms", "clients"),
)


class Spymaster(Flask):
    def log_exception(
        self, exc_info: tuple[type, BaseException, TracebackType] | tuple[None, None, None]
    ) -> None:
        # Flask's own line holds the path, and with it any code or edit link.
        self.logger.error("%s failed", describe_request(), exc_info=exc_info)


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_env()
    app = Spymaster("webapp", instance_path=str(settings.instance))
    app.config.update(SETTINGS=settings, MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES)
    # Before numpy loads. Its idle threads spin, and take the cores that serve the phones.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _give_large_blocks_back()
    # For /static. Windows takes these from its registry, and can get JavaScript wrong.
    for suffix in filter(None, TEXT_TYPES):
        mimetypes.add_type(TEXT_TYPES[suffix], suffix)
    app.logger.setLevel(logging.INFO)
    for name in (*VIEWS, "advisor") if settings.advisor else VIEWS:
        app.register_blueprint(import_module(f"webapp.views.{name}").blueprint)
    database.init_app(app)
    limits.init_app(app)
    rooms.init_app(app)

    # Each proxy adds to X-Forwarded-For; the other headers are set once, by the outermost.
    once = min(settings.proxies, 1)
    site = build_site(settings, on_server=True)
    # Lexicons are nine tenths of the site, and few phones ask for one.
    on_disk = {name: PWA / name for name in site if name.endswith(".lex")}
    files = SiteFiles(app.wsgi_app, site, on_disk)
    app.wsgi_app = ProxyFix(  # type: ignore[method-assign]
        files, x_for=settings.proxies, x_proto=once, x_host=once, x_prefix=once
    )
    return app


def _give_large_blocks_back() -> None:
    """Left to itself, glibc keeps a freed upload's memory for good, in each thread's own heap."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 128 * 1024)
