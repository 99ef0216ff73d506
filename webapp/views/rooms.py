"""Live rooms over HTTP. docs/rooms.md describes the protocol.

Each change is checked against a plain read first, so a request that will be refused takes no lock.
"""

from flask import Blueprint, Flask, Response, current_app, jsonify, request

from webapp.errors import InputError
from webapp.game.codes import parse_code
from webapp.game.room_messages import (
    TOKEN,
    Batch,
    NewGame,
    NotAllowedError,
    SeatRequest,
    TooLargeError,
    entries,
    parse,
)
from webapp.store.room_connections import RoomConnections
from webapp.store.rooms import (
    MAX_PLAYER_BYTES,
    NoPlaceError,
    NoSuchRoomError,
    OtherGameError,
    Place,
    Room,
    Rooms,
    check_host,
    check_pass,
    other_game,
)
from webapp.store.saved import keyed_hash
from webapp.views import limits
from webapp.views.context import client_address, json_body
from webapp.views.errors import error_response
from webapp.views.room_polls import HEADERS, RoomPolls, key_of, sender

# For a room's players, and again for its guessers. Not by address, which they all share.
EVENTS_PER_MINUTE = 1200
STATUSES = {
    NotAllowedError: 403,
    NoSuchRoomError: 404,
    OtherGameError: 409,
    TooLargeError: 413,
    NoPlaceError: 429,
}

blueprint = Blueprint("rooms", __name__, url_prefix="/api/rooms")


def init_app(app: Flask) -> None:
    """Call this once the app has its database."""
    polls = RoomPolls(app.wsgi_app, Rooms(RoomConnections(app.extensions["database"])))
    app.extensions["rooms"] = app.wsgi_app = polls  # type: ignore[method-assign]


@blueprint.get("/<room>")
def poll(room: str) -> Response:
    return Response(_polls().answer(room, request.environ), headers=HEADERS)


@blueprint.put("/<room>")
def start_game(room: str) -> Response:
    if not TOKEN.match(room):
        raise InputError("A room's id is 16 to 64 letters, digits, hyphens and underscores.")
    device, new = _known_device(), parse(NewGame, json_body())
    parse_code(new.code)
    if found := _polls().rooms.find(room):
        check_host(found, device)
        _count(room, "host", 1)
    # Keyed, since there are few enough addresses to try every one against a plain hash.
    address = keyed_hash(client_address())
    _polls().rooms.start_game(room, device, new, address)
    return jsonify({})


@blueprint.put("/<room>/seat")
def take_seat(room: str) -> Response:
    found, device = _existing(room), _known_device()
    seat_pass = parse(SeatRequest, json_body()).seat_pass
    check_pass(found, seat_pass)
    _polls().rooms.take_seat(room, device, seat_pass)
    return jsonify({})


@blueprint.post("/<room>/events")
def add_events(room: str) -> Response:
    found = _existing(room)
    place = found.place_of(sender(request.environ))
    if place != "guesser":
        request.max_content_length = MAX_PLAYER_BYTES
    batch = parse(Batch, json_body())
    if batch.game != found.game:
        raise other_game()
    if checked := entries(batch, key_of(found.code), from_guesser=place == "guesser"):
        _count(room, place, len(checked))
        _polls().rooms.append(room, found, checked, place)
    return jsonify({})


def refused(error: InputError) -> Response:
    return error_response(str(error), STATUSES[type(error)])


for kind in STATUSES:
    blueprint.register_error_handler(kind, refused)


def _polls() -> RoomPolls:
    polls: RoomPolls = current_app.extensions["rooms"]
    return polls


def _existing(room: str) -> Room:
    if not (TOKEN.match(room) and (found := _polls().rooms.find(room))):
        raise NoSuchRoomError
    return found


def _known_device() -> str:
    if not (device := sender(request.environ)):
        raise NotAllowedError("Send the device's secret as Authorization: Bearer SECRET.")
    return device


def _count(room: str, place: Place, events: int) -> None:
    senders = "guessers" if place == "guesser" else "players"
    limits.spend(f"{EVENTS_PER_MINUTE} per minute", f"{room}/{senders}", events)
