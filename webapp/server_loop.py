"""The loop that waits on waitress's sockets.

Waitress's own asks every connection what it wants, for every request. Each device in a live room
keeps one open, so with 2,000 of them that was four fifths of the work. This one asks only those
where something is going on.
"""

import time
from selectors import EVENT_READ, EVENT_WRITE, DefaultSelector

from waitress import wasyncore
from waitress.channel import HTTPChannel

# How often to ask them all, since waitress marks an idle connection for closing and tells nobody.
SWEEP_SECONDS = 1


class Sockets(dict[int, wasyncore.dispatcher]):
    """Waitress adds each socket to this map by its number, and deletes it before closing it."""

    def __init__(self) -> None:
        self._selector = DefaultSelector()
        self._watched: dict[int, int] = {}
        self._active: set[int] = set()

    def __setitem__(self, number: int, handler: wasyncore.dispatcher) -> None:
        super().__setitem__(number, handler)
        self._active.add(number)

    def __delitem__(self, number: int) -> None:
        self._watch(number, 0)
        self._active.discard(number)
        super().__delitem__(number)

    def serve_forever(self) -> None:
        while True:
            self._active.update(self)
            sweep = time.monotonic() + SWEEP_SECONDS
            while (seconds := sweep - time.monotonic()) > 0:
                self._ask_the_active()
                self._handle_the_ready(seconds)

    def _ask_the_active(self) -> None:
        for number in list(self._active):
            handler = self[number]
            # Read first: once it has no request, no other thread changes what it wants.
            is_resting = isinstance(handler, HTTPChannel) and not handler.requests
            wanted = EVENT_READ * bool(handler.readable()) | EVENT_WRITE * bool(handler.writable())
            self._watch(number, wanted)
            if is_resting:
                self._active.discard(number)

    def _handle_the_ready(self, seconds: float) -> None:
        for key, ready in self._selector.select(seconds):
            handler: wasyncore.dispatcher = key.data
            read = self._accept_all if handler.accepting else wasyncore.read
            for event, handle in ((EVENT_READ, read), (EVENT_WRITE, wasyncore.write)):
                # It may have been closed meanwhile, and its number given to another.
                if ready & event and self.get(key.fd) is handler:
                    self._active.add(key.fd)
                    handle(handler)

    def _accept_all(self, listener: wasyncore.dispatcher) -> None:
        """With one for each round, newcomers would wait behind every phone that is already in."""
        while listener.readable():
            before = len(self)
            wasyncore.read(listener)
            if len(self) == before:
                return

    def _watch(self, number: int, events: int) -> None:
        if events == self._watched.get(number, 0):
            return
        if self._watched.pop(number, 0):
            self._selector.unregister(number)
        if events:
            self._selector.register(number, events, self[number])
            self._watched[number] = events
