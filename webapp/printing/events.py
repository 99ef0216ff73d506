"""Event kits. A kit is dealt once into a plan, and always printed from that plan."""

from itertools import islice
from pathlib import Path
from typing import Any

from printables.document import Printout
from printables.event_kit import Kit, Round, event_kit
from printables.geometry import PAPERS
from printables.sheets import Setup
from printables.style import Style
from webapp.errors import InputError
from webapp.game.codes import format_code, parse_code
from webapp.game.dealing import BOARD, deal_boards
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC
from webapp.printing.keys import key_face
from webapp.printing.options import FULL_LIMITS, Edition, Limits

PLAN_VERSION = 1
MAX_ROUNDS = 20
USUAL_ROUNDS = 3
NO_SUCH_KIT = "There is no such event kit. It may have been deleted, or the link cut short."
# A stored format: JSON that holds everything the kit's pages depend on.
Plan = dict[str, Any]


def plan_event(edition: Edition, words: list[str], tables: int, rounds: int) -> Plan:
    FULL_LIMITS.check(rounds, 1, MAX_ROUNDS, "rounds")
    things = f"tables for {rounds} round{'s' * (rounds > 1)}"
    edition.limits.check(tables, 1, edition.limits.boards // rounds, things)

    def table(number: int) -> list[dict[str, object]]:
        # Each table has its own stretch of the deck, so adding a round or a table changes no other.
        first = (number - 1) * MAX_ROUNDS + 1
        boards = islice(deal_boards(words, edition.seed, number), rounds)
        return [
            {"code": format_code(key_at(edition.seed, CLASSIC, card)), "words": board}
            for card, board in enumerate(boards, first)
        ]

    return {
        "version": PLAN_VERSION,
        "title": edition.name,
        "seed": edition.seed,
        "base": edition.base,
        "paper": next(name for name, paper in PAPERS.items() if paper == edition.setup.paper),
        "style": edition.setup.style.value,
        "font": str(edition.font.resolve()) if edition.font else None,
        "tables": [table(number) for number in range(1, tables + 1)],
    }


def event_printout(plan: Plan, limits: Limits = FULL_LIMITS) -> Printout:
    _check_plan(plan)
    limits.check(sum(map(len, plan["tables"])), 1, limits.boards, "games in a kit")
    setup = Setup(PAPERS[plan["paper"]], Style(plan["style"]))
    font = Path(plan["font"]) if plan["font"] and not has_lost_font(plan) else None
    edition = Edition(plan["seed"], plan["title"], setup, plan["base"], font)
    tables = [
        [
            Round(key_face(parse_code(game["code"]), edition.base, game["words"]), game["words"])
            for game in table
        ]
        for table in plan["tables"]
    ]
    pages = event_kit(Kit(edition.name, tables, edition.rules_link, edition.seed_note), setup)
    words = {word for table in tables for game in table for word in game.words}
    return edition.printout("event kit", pages, words)


def has_lost_font(plan: Plan) -> bool:
    """A font that has since been removed gives way to the installed ones."""
    return bool(plan["font"]) and not Path(plan["font"]).is_file()


def _check_plan(plan: Plan) -> None:
    """A plan may have come in through an export file, which anyone can edit."""
    match plan:
        case {"version": int(version)} if version > PLAN_VERSION:
            raise InputError("This kit was made by a newer release. Upgrade Spymaster to print it.")
        case {
            "title": str(),
            "seed": str(),
            "base": str() | None,
            "font": str() | None,
            "paper": str(paper),
            "style": str(style),
            "tables": [list(first), *_] as tables,
        } if paper in PAPERS and style in list(Style) and len(first) <= MAX_ROUNDS:
            is_even = all(isinstance(table, list) and len(table) == len(first) for table in tables)
            if is_even and all(_is_game(game) for table in tables for game in table):
                return
    raise InputError("This saved kit is damaged, and cannot be printed.")


def _is_game(game: object) -> bool:
    match game:
        case {"code": str(code), "words": list(words)} if len(words) == BOARD:
            are_words = all(isinstance(word, str) and word for word in words)
            return are_words and parse_code(code).variant is CLASSIC
    return False
