"""Waitress, set up for a room full of phones."""

import logging
import socket
import sys
from collections import Counter
from typing import ClassVar
from wsgiref.types import WSGIApplication

from waitress.adjustments import Adjustments
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server

from webapp.server_loop import Sockets

# More than can ever be waiting in views/queues.py, so that other pages always find one.
THREADS = 64
# Each device in a live room holds one. Browsers open up to six, so idle ones must soon make room.
MAX_CONNECTIONS = 5000
IDLE_SECONDS = 10
# Above every view's own limit, so that the view refuses a longer body unread, in its own words.
MAX_BODY_BYTES = 32 * 1024 * 1024
# Of all the requests that are still arriving: three of the largest photos.
MAX_ARRIVING_BYTES = 3 * MAX_BODY_BYTES
# How long a busy thread may keep the interpreter. A phone's request changes threads several times,
# and waits this long each time. Python's own setting is ten times as much.
SWITCH_SECONDS = 0.0005


class Request(HTTPRequestParser):
    """A request that declares too long a body is complete with its header.

    The body is thrown away as it comes. Hanging up instead would hide the refusal from a browser.
    """

    def __init__(self, adjustments: Adjustments, connection: "Connection") -> None:
        super().__init__(adjustments)
        self.connection = connection

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.content_length > MAX_BODY_BYTES:
            self.connection.unwanted_bytes = self.content_length
            self.content_length, self.body_rcv = 0, None
            if self.expect_continue:
                # It waits to be asked for the body, so there may be none to throw away.
                self.expect_continue = False
                self.headers = {**self.headers, "CONNECTION": "close"}

    def received(self, data: bytes) -> int:
        if unwanted := min(len(data), self.connection.unwanted_bytes):
            self.connection.unwanted_bytes -= unwanted
            return unwanted
        return super().received(data)


class Connection(HTTPChannel):
    # The bytes held by each request that is still arriving. Only the main thread changes this.
    arriving: ClassVar[dict["Connection", int]] = {}
    unwanted_bytes = 0

    def parser_class(self, adjustments: Adjustments) -> Request:  # type: ignore[override]
        return Request(adjustments, self)

    def received(self, data: bytes) -> bool:
        accepted = super().received(data)
        if (request := self.request) is None:
            self.arriving.pop(self, None)
        else:
            self.arriving[self] = request.header_bytes_received + request.body_bytes_received
            while sum(self.arriving.values()) > MAX_ARRIVING_BYTES:
                self._most_wasteful().handle_close()
        return accepted

    def handle_close(self) -> None:
        if self.arriving.pop(self, None) is not None:
            self.request = None
        super().handle_close()

    def check_client_disconnected(self) -> bool:  # type: ignore[override]
        # After Ctrl+C, nobody will get an answer.
        return not self.connected or self.server.task_dispatcher.stop_count > 0

    def _most_wasteful(self) -> "Connection":
        """Of the address that holds the most, the upload that has been silent for longest."""
        held = Counter[str]()
        for connection, size in self.arriving.items():
            held[connection.addr[0]] += size
        return max(self.arriving, key=lambda each: (held[each.addr[0]], -each.last_activity))


def run(app: WSGIApplication, listener: socket.socket) -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    # A queue is normal when everyone scans at once.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    sockets = Sockets()
    server = create_server(
        app,
        map=sockets,  # type: ignore[arg-type]  # Its stub mistakes the handlers for sockets.
        sockets=[listener],
        threads=THREADS,
        backlog=MAX_CONNECTIONS,
        connection_limit=_connections_allowed(),
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=IDLE_SECONDS // 2,
        # At its usual 8 KB a time, a few photos on their way in keep the loop from everyone else.
        recv_bytes=64 * 1024,
        # Keeps reading during a request, and so notices a client that goes.
        channel_request_lookahead=1,
        # This stops a chunked body, which declares no length.
        max_request_body_size=MAX_BODY_BYTES + 1,
        # Photos must not pass through a temporary file.
        inbuf_overflow=MAX_BODY_BYTES + 1,
        # The app decides whether to believe them, the same way under every server.
        clear_untrusted_proxy_headers=False,
    )
    assert isinstance(server, BaseWSGIServer)
    server.channel_class = Connection
    try:
        sockets.serve_forever()
    except KeyboardInterrupt:
        server.task_dispatcher.shutdown()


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
