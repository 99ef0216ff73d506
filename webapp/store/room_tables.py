"""The tables of live rooms. A change here needs a migration in `migrations/versions/`."""

from sqlalchemy import BigInteger, Column, Integer, String, Table, Text

from webapp.models import Base

ROOMS = Table(
    "rooms",
    Base.metadata,
    Column("id", String(64), primary_key=True),
    # Hashes: of the host's secret, and of the address whose share the room counts against.
    Column("host", String(64), nullable=False),
    Column("address", String(64), nullable=False),
    # Milliseconds since 1970.
    Column("expires", BigInteger, nullable=False),
    Column("game", BigInteger, nullable=False),
    Column("code", String(32), nullable=False),
    Column("seat_pass", String(64), nullable=False),
    # JSON: each spymaster's seat number, by the hash of the device's secret.
    Column("seats", Text, nullable=False),
    # The present game's log: its length, and the space that each kind of sender has used.
    Column("events", Integer, nullable=False),
    Column("player_bytes", Integer, nullable=False),
    Column("guesser_bytes", Integer, nullable=False),
)

ROOM_EVENTS = Table(
    "room_events",
    Base.metadata,
    Column("room", String(64), primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    # What a repeat of this event is known by.
    Column("name", String(40), nullable=False),
    Column("body", Text, nullable=False),
)
