"""A kit's plan, a stored format: JSON that holds everything its pages depend on.

Version 1 has only the fields without defaults. A plan may have come in through an export file,
which anyone can edit, so it is checked whenever it is read.
"""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from printables.geometry import PAPERS
from printables.seating import Player
from printables.style import Style
from webapp.errors import InputError
from webapp.game.codes import parse_code
from webapp.game.keys import VARIANTS
from webapp.game.seating import Teams
from webapp.language import _

PLAN_VERSION = 2
MAX_ROUNDS = 20
MAX_TABLE = 16

Plan = dict[str, Any]
Word = Annotated[str, Meta(min_length=1)]


class DealtGame(Struct):
    code: str
    words: list[Word]


class KitPlan(Struct, kw_only=True):
    version: int
    title: str
    seed: str
    base: str | None
    paper: str
    style: Style
    font: str | None
    # Each table's games, round by round.
    tables: list[list[DealtGame]]
    variant: str = "classic"
    language: str = "en"
    accent: str | None = None
    # In base 64 when stored.
    logo: bytes | None = None
    # What further games are dealt from.
    words: list[Word] = []
    always: list[Word] = []
    glossary: dict[str, str] = {}
    players: list[Player] = []
    # Each round's tables. A round that was seated before a table was added leaves it empty.
    seating: list[list[Teams]] = []

    @property
    def rounds(self) -> int:
        return len(self.tables[0]) if self.tables else 0


def write_plan(kit: KitPlan) -> Plan:
    return msgspec.json.decode(msgspec.json.encode(kit), type=Plan)


def read_plan(plan: Plan) -> KitPlan:
    if isinstance(version := plan.get("version"), int) and version > PLAN_VERSION:
        raise InputError(_("This kit was made by a newer release. Upgrade Spymaster to print it."))
    try:
        kit = msgspec.json.decode(msgspec.json.encode(plan), type=KitPlan)
        if kit.paper in PAPERS and _games_are_sound(kit) and _seating_is_sound(kit):
            return kit
    except (msgspec.MsgspecError, ValueError):
        pass
    raise InputError(_("This saved kit is damaged, and cannot be printed."))


def _games_are_sound(kit: KitPlan) -> bool:
    variant = VARIANTS.get(kit.variant)
    return (
        variant is not None
        and 1 <= kit.rounds <= MAX_ROUNDS
        and all(len(table) == kit.rounds for table in kit.tables)
        and all(
            len(game.words) == variant.size and parse_code(game.code).variant is variant
            for table in kit.tables
            for game in table
        )
    )


def _seating_is_sound(kit: KitPlan) -> bool:
    tables = [red + blue for seated in kit.seating for red, blue in seated]
    return (
        len(kit.seating) == (kit.rounds if kit.players else 0)
        and all(len(seated) == len(kit.tables) for seated in kit.seating)
        and all(len(table) <= MAX_TABLE for table in tables)
        and all(0 <= player < len(kit.players) for table in tables for player in table)
    )
