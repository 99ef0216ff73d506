"""What devices send to a live room, checked.

The server knows no rules of play. It looks inside an event only to stamp a guess with its cell's
role, and to hold a guesser to pointing.
"""

import json
import re
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct

from webapp.errors import InputError
from webapp.game.keys import Key, Role
from webapp.language import _

MAX_EVENTS_AT_ONCE = 100
# Room for 25 words with their meanings.
MAX_EVENT_BYTES = 24 * 1024
MAX_SEATS = 20
# JavaScript's largest exact whole number.
MAX_NUMBER = 2**53 - 1
# A room's id, a device's secret or a game's pass. Devices make them up, at random.
TOKEN = re.compile(r"\A[A-Za-z0-9_-]{16,64}\Z")
STAMPED = ("guess", "cover")
POINT = "point"

Game = Annotated[int, Meta(ge=1, le=MAX_NUMBER)]
Message = TypeVar("Message", bound=Struct)


class NotAllowedError(InputError):
    """This device's place in the room does not let it do that."""


class TooLargeError(InputError):
    """An event, or a game's whole log, is past its limit."""


class SeatRequest(Struct):
    seat_pass: Annotated[str, Meta(pattern=TOKEN.pattern)] = msgspec.field(name="pass")


class NewGame(SeatRequest):
    game: Game
    code: Annotated[str, Meta(max_length=32)]
    keep: list[int] = []


class Batch(Struct):
    game: Game
    events: list[dict[str, Any]]


class AnyEvent(Struct):
    id: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,32}\Z")]
    type: str


class Point(AnyEvent, forbid_unknown_fields=True):
    cell: Annotated[int, Meta(ge=0, le=MAX_NUMBER)] | None = None
    by: Annotated[str, Meta(max_length=64)] = ""
    at: float = 0


class Entry(NamedTuple):
    """An event as it is stored: what a repeat of it is known by, and its JSON."""

    name: str
    body: str


def parse(kind: type[Message], sent: object) -> Message:
    try:
        return msgspec.convert(sent, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InputError(_("The room cannot read this: {reason}", reason=str(error))) from None


def entries(batch: Batch, key: Key, from_guesser: bool) -> list[Entry]:
    """All of a batch, ready to store, or a refusal of all of it."""
    if len(batch.events) > MAX_EVENTS_AT_ONCE:
        raise TooLargeError(f"Send at most {MAX_EVENTS_AT_ONCE} events at once.")
    return [_entry(event, key, from_guesser) for event in batch.events]


def _entry(sent: dict[str, Any], key: Key, from_guesser: bool) -> Entry:
    event = {field: value for field, value in sent.items() if field != "role"}
    head = parse(AnyEvent, event)
    if from_guesser:
        if head.type != POINT or not event.keys() <= set(Point.__struct_fields__):
            raise NotAllowedError(_("A guesser can only point."))
        parse(Point, event)
    if head.type in STAMPED:
        event["role"] = _role(key, event.get("cell"), event.get("giver"))
    # With no prefix, a guesser could use a player's id first, and have that event skipped.
    return Entry(f"{POINT}:{head.id}" if head.type == POINT else head.id, _as_json(event))


def _role(key: Key, cell: object, giver: object) -> Role:
    size = key.variant.size
    if type(cell) is not int or not 0 <= cell < size:
        raise InputError(f'"cell" must be a whole number from 0 to {size - 1}.')
    if key.starts or giver == "a":
        return key.cells[cell]
    if giver != "b":
        raise InputError('In Duet, "giver" must be "a" or "b".')
    # Cells count in side A's order, and side B sees the table from the opposite seat.
    return key.sides["b"][size - 1 - cell]


def _as_json(event: dict[str, Any]) -> str:
    try:
        text = json.dumps(event, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    except (ValueError, RecursionError):
        raise InputError("An event must be plain JSON.") from None
    # Half of a surrogate pair, as in a cut emoji, has no UTF-8. It stays a JSON escape.
    data = text.encode(errors="backslashreplace")
    if len(data) > MAX_EVENT_BYTES:
        raise TooLargeError(f"An event may take {MAX_EVENT_BYTES // 1024} KB at most.")
    return data.decode()
