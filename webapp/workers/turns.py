"""One queue for all heavy work, fair between addresses."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Event, Lock
from typing import NamedTuple

# How often to look whether a job's client is still there.
CHECK_SECONDS = 0.2

# Says whether the client that asked for a job has gone.
Gone = Callable[[], bool]


class QueueFullError(Exception):
    pass


class ClientGoneError(Exception):
    pass


class Crew(NamedTuple):
    """Workers that load the same libraries, and the memory that each of them may take."""

    name: str
    megabytes: int


@dataclass(frozen=True, eq=False)
class Work:
    """A kind of job: who does it, for how long, how many may wait, and how many may run."""

    crew: Crew
    seconds: int
    places: int
    at_once: int = 2


@dataclass(eq=False)
class Ticket:
    work: Work
    address: str
    # Set when it may start, or when it has lost its place.
    decided: Event = field(default_factory=Event)


class Turns:
    """An address runs one job of a kind at a time, and after each goes to the back of the queue."""

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self.waiting: list[Ticket] = []
        self.running: list[Ticket] = []
        self._lock = Lock()

    @contextmanager
    def turn(self, work: Work, address: str, gone: Gone) -> Iterator[None]:
        ticket = Ticket(work, address)
        try:
            self._join(ticket)
            while not (ticket.decided.wait(CHECK_SECONDS) or gone()):
                pass
            if gone():
                raise ClientGoneError
            with self._lock:
                if ticket not in self.running:
                    raise QueueFullError
            yield
        finally:
            self._leave(ticket)

    def _join(self, ticket: Ticket) -> None:
        with self._lock:
            self.waiting.append(ticket)
            self._start_what_can()
            alike = [each for each in self.waiting if each.work is ticket.work]
            if len(alike) > ticket.work.places:
                # The newest job of the address with the most gives way, so nobody is crowded out.
                held = Counter(each.address for each in alike)
                dropped = max(reversed(alike), key=lambda each: held[each.address])
                self.waiting.remove(dropped)
                dropped.decided.set()

    def _leave(self, ticket: Ticket) -> None:
        with self._lock:
            if ticket in self.waiting:
                self.waiting.remove(ticket)
            elif ticket in self.running:
                self.running.remove(ticket)
                self.waiting.sort(key=lambda each: each.address == ticket.address)
                self._start_what_can()

    def _start_what_can(self) -> None:
        for ticket in list(self.waiting):
            alike = [each.address for each in self.running if each.work is ticket.work]
            has_room = len(self.running) < self._at_once and len(alike) < ticket.work.at_once
            if has_room and ticket.address not in alike:
                self.waiting.remove(ticket)
                self.running.append(ticket)
                ticket.decided.set()
