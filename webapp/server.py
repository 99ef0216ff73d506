"""Waitress, set up for a room full of phones."""

import logging
import socket
import sys
from wsgiref.types import WSGIApplication

from waitress.server import create_server

# More than can ever be waiting in views/queues.py, so that other pages always find one.
THREADS = 64
# Browsers hold up to six connections each, so idle ones must soon make room.
MAX_CONNECTIONS = 2000
IDLE_SECONDS = 10
# Above every view's own limit, which gives the better message.
MAX_BODY_BYTES = 64 * 1024 * 1024


def run(app: WSGIApplication, listener: socket.socket) -> None:
    # A queue is normal when everyone scans at once.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        backlog=MAX_CONNECTIONS,
        connection_limit=_connections_allowed(),
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=IDLE_SECONDS // 2,
        asyncore_use_poll=True,
        # Keeps reading during a request, and so notices a client that goes.
        channel_request_lookahead=1,
        max_request_body_size=MAX_BODY_BYTES,
        # Photos must not pass through a temporary file.
        inbuf_overflow=MAX_BODY_BYTES,
        # The app decides whether to believe them, the same way under every server.
        clear_untrusted_proxy_headers=False,
    ).run()


def _connections_allowed() -> int:
    if sys.platform == "win32":
        return 480  # Its select() takes 512 sockets.
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * MAX_CONNECTIONS
    files = wanted if hard == resource.RLIM_INFINITY else min(hard, wanted)
    if 0 <= soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return files // 2
