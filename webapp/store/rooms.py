"""Live rooms: who sits where, and the present game's events in one order.

Every change locks the room's row first, so the order is the same for every server process.
"""

import hashlib
import hmac
import json
import time
from collections.abc import Sequence
from itertools import count
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, and_, bindparam, case, delete, func, insert, select, update

from webapp.errors import InputError
from webapp.game.room_messages import MAX_SEATS, Entry, NewGame, NotAllowedError, TooLargeError
from webapp.language import _
from webapp.store.room_connections import RoomConnections
from webapp.store.room_tables import ROOM_EVENTS, ROOMS

MAX_ROOMS = 1000
# An olympiad's tables are all behind one address.
MAX_ROOMS_PER_ADDRESS = 100
# Counted from a player's last move: long enough to finish a game the next day.
KEEP_HOURS = 24
# Of one game's log. Guessers have a space of their own, so they cannot fill the players'.
MAX_PLAYER_BYTES = 512 * 1024
MAX_GUESSER_BYTES = 256 * 1024
# Counted for each event on top of its text: its row and its index entry.
EVENT_OVERHEAD_BYTES = 64

Place = Literal["host", "spymaster", "guesser"]


class NoSuchRoomError(InputError):
    def __init__(self) -> None:
        super().__init__(_("This live game has ended."))


class OtherGameError(InputError):
    """The events are of a game that is not the room's present one."""


class NoPlaceError(InputError):
    """There are as many rooms, or seats in a room, as there may be."""


class Room(NamedTuple):
    game: int
    code: str
    seat_pass: str
    host: str
    seats: dict[str, int]
    events: int

    def place_of(self, device: str) -> Place:
        if device == self.host:
            return "host"
        return "spymaster" if device in self.seats else "guesser"


class News(NamedTuple):
    room: Room
    # How many of the game's events come before these, which are JSON.
    skipped: int
    events: list[str]


_room, _event = ROOMS.c, ROOM_EVENTS.c
_ROOM = select(*(_room[name] for name in Room._fields)).where(
    _room.id == bindparam("id"), _room.expires > bindparam("now")
)
_LOCKED_ROOM = _ROOM.with_for_update()
# A device that has more events than the room, as after a restore, is sent the log from its start.
_SKIPPED = case(
    (
        and_(_room.game == bindparam("game"), _room.events >= bindparam("after")),
        bindparam("after", type_=_room.events.type),
    ),
    else_=0,
)
# One statement, so that the events are those of the game whose number comes with them.
_NEWS = (
    _ROOM.add_columns(_SKIPPED, _event.body)
    .outerjoin_from(ROOMS, ROOM_EVENTS, and_(_event.room == _room.id, _event.position >= _SKIPPED))
    .order_by(_event.position)
)


def now() -> int:
    """Milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def device_name(secret: str) -> str:
    """What is stored in place of a device's secret."""
    return hashlib.sha256(secret.encode()).hexdigest()


class Rooms:
    def __init__(self, connections: RoomConnections) -> None:
        self.connections = connections

    def find(self, room_id: str) -> Room | None:
        with self.connections.reading() as connection:
            row = connection.execute(_ROOM, {"id": room_id, "now": now()}).first()
        return _as_room(row) if row else None

    def news(self, room_id: str, game: int, after: int) -> News:
        """The events after the first `after` of that game, or all of a different present game."""
        asked = {"id": room_id, "now": now(), "game": game, "after": after}
        with self.connections.reading() as connection:
            rows = connection.execute(_NEWS, asked).all()
        if not rows:
            raise NoSuchRoomError
        return News(_as_room(rows[0]), rows[0][-2], [row[-1] for row in rows if row[-1]])

    def start_game(self, room_id: str, device: str, new: NewGame, address: str) -> None:
        """Open the room with this device as its host, or move its host on to a later game."""
        game = {"game": new.game, "code": new.code, "seat_pass": new.seat_pass}
        game |= {"events": 0, "player_bytes": 0, "guesser_bytes": 0, "expires": _expiry()}
        with self.connections.writing(alone=True) as connection:
            _sweep(connection)
            # "now" is 0 so that a room which has expired since the sweep is still found.
            row = connection.execute(_LOCKED_ROOM, {"id": room_id, "now": 0}).first()
            if not row:
                _check_for_a_place(connection, address)
                owner = {"id": room_id, "host": device, "address": address, "seats": "{}"}
                connection.execute(insert(ROOMS), game | owner)
                return
            room = _as_room(row)
            check_host(room, device)
            if new.game > room.game:
                kept = {who: seat for who, seat in room.seats.items() if seat in new.keep}
                connection.execute(delete(ROOM_EVENTS).filter_by(room=room_id))
                _change(connection, room_id, game | {"seats": json.dumps(kept)})

    def take_seat(self, room_id: str, device: str, seat_pass: str) -> None:
        with self.connections.writing() as connection:
            room = _lock(connection, room_id)
            check_pass(room, seat_pass)
            if room.place_of(device) != "guesser":
                return
            if len(room.seats) >= MAX_SEATS:
                raise NoPlaceError(
                    _("A live game seats up to {limit} spymasters.", limit=MAX_SEATS)
                )
            seat = next(number for number in count(1) if number not in room.seats.values())
            _change(connection, room_id, {"seats": json.dumps(room.seats | {device: seat})})

    def append(self, room_id: str, seen: Room, entries: Sequence[Entry], place: Place) -> None:
        """Add the entries that are new. They were checked and stamped against `seen`."""
        used, limit = (
            (_room.guesser_bytes, MAX_GUESSER_BYTES)
            if place == "guesser"
            else (_room.player_bytes, MAX_PLAYER_BYTES)
        )
        with self.connections.writing() as connection:
            room = _lock(connection, room_id)
            # Within one host's game, the key is fixed and no device loses its seat.
            if (room.host, room.game, room.code) != (seen.host, seen.game, seen.code):
                raise other_game()
            if not (new := _without_repeats(connection, room_id, entries)):
                return
            size = sum(len(entry.body.encode()) + EVENT_OVERHEAD_BYTES for entry in new)
            size += connection.execute(select(used).filter_by(id=room_id)).scalar_one()
            if size > limit:
                raise TooLargeError(
                    _("This live game has reached its limit of {limit} KB.", limit=limit // 1024)
                )
            rows = [
                {"room": room_id, "position": position, **entry._asdict()}
                for position, entry in enumerate(new, room.events)
            ]
            connection.execute(insert(ROOM_EVENTS), rows)
            changes = {"events": room.events + len(new), used.name: size}
            if place != "guesser":
                changes["expires"] = _expiry()
            _change(connection, room_id, changes)


def other_game() -> OtherGameError:
    return OtherGameError(_("The table has moved on to another game."))


def check_host(room: Room, device: str) -> None:
    if room.place_of(device) != "host":
        raise NotAllowedError(_("Only the table’s device can start a game."))


def check_pass(room: Room, seat_pass: str) -> None:
    if not hmac.compare_digest(room.seat_pass, seat_pass):
        raise NotAllowedError(_("That QR code is from another game. Scan the new one."))


def _as_room(row: Sequence[Any]) -> Room:
    game, code, seat_pass, host, seats, events = row[: len(Room._fields)]
    return Room(game, code, seat_pass, host, json.loads(seats), events)


def _lock(connection: Connection, room_id: str) -> Room:
    if not (row := connection.execute(_LOCKED_ROOM, {"id": room_id, "now": now()}).first()):
        raise NoSuchRoomError
    return _as_room(row)


def _change(connection: Connection, room_id: str, changes: dict[str, Any]) -> None:
    connection.execute(update(ROOMS).filter_by(id=room_id), changes)


def _expiry() -> int:
    return now() + KEEP_HOURS * 3_600_000


def _sweep(connection: Connection) -> None:
    expired = delete(ROOMS).where(_room.expires <= now()).returning(_room.id)
    if ids := connection.scalars(expired).all():
        connection.execute(delete(ROOM_EVENTS).where(_event.room.in_(ids)))


def _check_for_a_place(connection: Connection, address: str) -> None:
    counts = select(func.count(), func.count().filter(_room.address == address)).select_from(ROOMS)
    rooms, own = connection.execute(counts).one()
    if rooms >= MAX_ROOMS or own >= MAX_ROOMS_PER_ADDRESS:
        raise NoPlaceError(
            _(
                "This server holds up to {limit} live games, and {share} from one network.",
                limit=MAX_ROOMS,
                share=MAX_ROOMS_PER_ADDRESS,
            )
        )


def _without_repeats(connection: Connection, room_id: str, entries: Sequence[Entry]) -> list[Entry]:
    names = [entry.name for entry in entries]
    stored = select(_event.name).where(_event.room == room_id, _event.name.in_(names))
    known, new = set(connection.scalars(stored)), []
    for entry in entries:
        if entry.name not in known:
            known.add(entry.name)
            new.append(entry)
    return new
