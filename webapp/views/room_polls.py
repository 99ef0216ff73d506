"""Tells a device what is new in its room, ahead of Flask.

Every device asks again and again, so a poll is one query and is answered at once: a waiting phone
holds no thread. Refusals are rare, and are left to the route in `rooms`.
"""

import time
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import parse_qsl
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import msgspec

from webapp.errors import InputError
from webapp.game.codes import parse_code
from webapp.game.room_messages import MAX_NUMBER, TOKEN, NotAllowedError
from webapp.store.rooms import MAX_ROOMS, NoSuchRoomError, Rooms, device_name, now
from webapp.views.headers import SECURITY_HEADERS

PREFIX = "/api/rooms/"
# As long as still shows a move everywhere within a second.
WAIT_MS = 700
LONGEST_WAIT_MS = 10_000
# What one process answers while leaving most of a core for other pages.
POLLS_PER_SECOND = 350
# If most polls take longer, the machine or its database is behind. One stall proves nothing.
SLOW_SECONDS = 0.05
# The database counts a game's events in 32 bits.
MAX_AFTER = 2**31 - 1
HEADERS = [
    ("Content-Type", "application/json"),
    ("Cache-Control", "no-store"),
    *SECURITY_HEADERS.items(),
]

key_of = lru_cache(MAX_ROOMS)(parse_code)


class Pace:
    """How long devices should wait between polls: longer when the server falls behind.

    It needs no lock, since a poll that goes uncounted does no harm.
    """

    def __init__(self) -> None:
        self._wait = WAIT_MS
        self._since = time.monotonic()
        self._polls = 0
        self._slow = 0

    def count_poll(self, took: float) -> int:
        self._polls += 1
        self._slow += took > SLOW_SECONDS
        seconds = time.monotonic() - self._since
        # Every device has had time to hear the present wait and come back.
        if seconds >= 2 * self._wait / 1000:
            load = max(self._polls / POLLS_PER_SECOND / seconds, 2 * self._slow / self._polls)
            # By halves at most, since a poll's time leaps once there is a queue.
            wanted = self._wait * min(max(load, 0.5), 2)
            self._wait = round(min(max(wanted, WAIT_MS), LONGEST_WAIT_MS))
            self._since, self._polls, self._slow = time.monotonic(), 0, 0
        return self._wait


def sender(environ: WSGIEnvironment) -> str:
    """The stored name of the device that asks, or nothing if it gives no secret."""
    if not (header := environ.get("HTTP_AUTHORIZATION")):
        return ""
    scheme, _, secret = header.partition(" ")
    if scheme.lower() != "bearer" or not TOKEN.match(secret):
        raise NotAllowedError("A secret is 16 to 64 letters, digits, hyphens and underscores.")
    return device_name(secret)


class RoomPolls:
    def __init__(self, app: WSGIApplication, rooms: Rooms) -> None:
        self.app = app
        self.rooms = rooms
        self.pace = Pace()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        if environ["REQUEST_METHOD"] != "GET" or not path.startswith(PREFIX):
            return self.app(environ, start_response)
        try:
            body = self.answer(path.removeprefix(PREFIX), environ)
        except Exception:
            # The route meets the same error, and words it and logs it like any other.
            return self.app(environ, start_response)
        start_response("200 OK", [*HEADERS, ("Content-Length", str(len(body)))])
        return [body]

    def answer(self, room_id: str, environ: WSGIEnvironment) -> bytes:
        if not TOKEN.match(room_id):
            raise NoSuchRoomError
        device, query = sender(environ), dict(parse_qsl(environ.get("QUERY_STRING", "")))
        game, after = _number(query, "game", MAX_NUMBER), _number(query, "after", MAX_AFTER)
        started = time.perf_counter()
        room, skipped, events = self.rooms.news(room_id, game, after)
        key, place = key_of(room.code), room.place_of(device)
        answer = {
            "game": room.game,
            "variant": key.variant.name,
            "starts": key.starts,
            "place": place,
            "from": skipped,
            "events": list(map(msgspec.Raw, events)),
            "now": now(),
            "wait": self.pace.count_poll(time.perf_counter() - started),
        }
        if place != "guesser":
            seats = sorted(room.seats.values())
            answer |= {"code": room.code, "pass": room.seat_pass, "seats": seats}
        if place == "spymaster":
            answer["seat"] = room.seats[device]
        return msgspec.json.encode(answer)


def _number(query: dict[str, str], name: str, most: int) -> int:
    text = query.get(name, "0")
    if not (text.isdecimal() and len(text) <= len(str(most)) and int(text) <= most):
        raise InputError(f'"{name}" must be a whole number from 0 to {most}.')
    return int(text)
