"""Who sits where at an event, and each table's score sheet."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from printables.art import draw_symbol
from printables.document import Page
from printables.game import Game
from printables.geometry import Box
from printables.key_cards import SIDES
from printables.language import _
from printables.letterhead import alphabetical, body, listing
from printables.outlines import symmetric
from printables.pen import Pen, columns
from printables.sheets import Setup
from printables.style import COLOURS, EDGE, INK, MUTED

NAME_LINE = 4.8
TEAM_HEAD = 7
ROUNDS_PER_LINE = 5
# Plans hang on a wall, so a small event's are enlarged.
LARGE = 1.5
STAR = symmetric("0 1 m .24 .32 l .95 .31 l .38 -.12 l .59 -.81 l 0 -.4 l")


class Player(NamedTuple):
    name: str
    # A country or a class.
    group: str = ""


class Seats(NamedTuple):
    """One table in one round. The first of each team is its spymaster; Duet's are sides A and B."""

    red: Sequence[Player]
    blue: Sequence[Player]


# By round, then by table.
Seating = Sequence[Sequence[Seats]]


class Place(NamedTuple):
    table: int
    team: int
    is_spymaster: bool


def table_name(number: int) -> str:
    return _("Table {number}", number=number)


def round_name(number: int) -> str:
    return _("Round {number}", number=number)


def seating_pages(seating: Seating, game: Game, title: str, setup: Setup) -> list[Page]:
    """A plan of each round, then every player's places in alphabetical order."""
    if not seating:
        return []
    height = _teams_height(seating) + 11

    def draw_table(pen: Pen, row: tuple[int, Seats], box: Box) -> None:
        pen.text(table_name(row[0]), box.band(1.5, 7), 5, INK, "start", capitals=True)
        _draw_teams(pen, row[1], box.band(8, height - 9), game)

    pages = []
    for number, tables in enumerate(seating, 1):
        taken = [(table, seats) for table, seats in enumerate(tables, 1) if any(seats)]
        is_few = len(taken) * height <= body(setup.paper).height
        across, largest = (1, LARGE) if is_few else (2, 1)
        heading = round_name(number)
        pages += listing(taken, draw_table, height, across, title, heading, setup, largest)
    pages += _name_list(seating, game, title, setup)
    return pages if game.is_duet else list(map(_with_legend, pages))


def score_sheet(seating: Seating, table: int, game: Game, title: str, setup: Setup) -> list[Page]:
    """A row for each round at this table: who plays, and boxes for the result."""
    if not seating:
        return []
    rounds = [tables[table - 1] if table <= len(tables) else Seats((), ()) for tables in seating]
    # Up to four rounds share the page, which leaves room to write in a late arrival.
    height = max(_teams_height([rounds]) + 24, body(setup.paper).height // 4)

    def draw_round(pen: Pen, row: tuple[int, Seats], box: Box) -> None:
        heading = f"{table_name(table)} · {round_name(row[0])}"
        pen.text(heading, box.band(1.5, 8), 5.4, INK, "start", capitals=True)
        _draw_teams(pen, row[1], box.band(9, height - 22), game)
        result = box._replace(y=box.y + 3, height=8)
        if game.is_duet:
            halves = [(_("We won"), _("Agents found")), (_("We lost"), _("Turns used"))]
        else:
            halves = [(_("Red wins"), _("Agents found")), (_("Blue wins"), _("Agents found"))]
        for half, labels in zip(columns(result, box.width / 2 - 2, 4), halves, strict=True):
            for field, label, width in zip(columns(half, 40, 2), labels, (8, 13), strict=True):
                blank, beside = columns(field, width, 2)
                pen.box(blank, 1, stroke=EDGE, weight=0.3)
                pen.passage(label, beside, 3.6)

    return listing(
        list(enumerate(rounds, 1)), draw_round, height, 1, title, _("Score sheet"), setup
    )


def _with_legend(page: Page) -> Page:
    def draw(pen: Pen) -> None:
        page.draw(pen)
        room = body(page.paper)
        star, beside = columns(
            room._replace(y=room.y - 4, height=3.4, width=room.width - 22), 3.4, 1
        )
        _draw_star(pen, star)
        pen.text(_("The team's spymaster"), beside, 3, MUTED, "start", bold=False)

    return page._replace(draw=draw)


def _teams_height(seating: Seating) -> float:
    largest = max(
        (len(team) for tables in seating for seats in tables for team in seats), default=0
    )
    return TEAM_HEAD + NAME_LINE * largest


def _team(game: Game, team: int) -> tuple[str, str]:
    """Its role and its name."""
    if game.is_duet:
        return "agent", _(SIDES[team])
    return ("blue", _("Blue team")) if team else ("red", _("Red team"))


def _draw_teams(pen: Pen, seats: Seats, box: Box, game: Game) -> None:
    for team, column in enumerate(columns(box, box.width / 2 - 2, 4)):
        role, name = _team(game, team)
        marks, names = columns(column, 3.4, 1.2)
        draw_symbol(pen, role, *marks.band(0, TEAM_HEAD).centre, 1.6, COLOURS[role])
        pen.text(name, names.band(0, TEAM_HEAD), 3.4, COLOURS[role], "start", capitals=True)
        for index, player in enumerate(seats[team]):
            leads, drop = index == 0 and not game.is_duet, TEAM_HEAD - 0.6 + index * NAME_LINE
            if leads:
                _draw_star(pen, marks.band(drop, NAME_LINE))
            pen.passage(_named(player), names.band(drop, NAME_LINE), 3.4, bold=leads)


def _named(player: Player) -> str:
    return f"{player.name} · {player.group}" if player.group else player.name


def _draw_star(pen: Pen, box: Box) -> None:
    with pen.at(*box.centre, 1.6):
        pen.path(STAR, fill=INK)


def _name_list(seating: Seating, game: Game, title: str, setup: Setup) -> list[Page]:
    # Two players may share a name and a group, so each is counted as the first or second of those.
    places: dict[tuple[Player, int], dict[int, Place]] = {}
    for turn, tables in enumerate(seating):
        seen: dict[Player, int] = {}
        for table, seats in enumerate(tables, 1):
            for team, players in enumerate(seats):
                for index, player in enumerate(players):
                    seen[player] = seen.get(player, 0) + 1
                    place = Place(table, team, index == 0 and not game.is_duet)
                    places.setdefault((player, seen[player]), {})[turn] = place
    rows = [(player, its) for (player, _count), its in places.items()]
    rows.sort(key=lambda row: alphabetical(row[0].name))
    height = 5.6 * ceil(len(seating) / ROUNDS_PER_LINE) + 1
    draw = partial(_draw_places, game=game, across=min(len(seating), ROUNDS_PER_LINE))
    # A nearly full line has no width to grow into.
    largest = min(LARGE, (ROUNDS_PER_LINE - 1) / len(seating))
    return listing(rows, draw, height, 1, title, _("Find your table"), setup, largest)


def _draw_places(
    pen: Pen, row: tuple[Player, dict[int, Place]], box: Box, game: Game, across: int
) -> None:
    name, rest = columns(box, 46, 2)
    pen.passage(_named(row[0]), name.band(0.5, 5.6), 3.6, bold=True)
    width = rest.width / across
    for turn, place in row[1].items():
        down, along = divmod(turn, ROUNDS_PER_LINE)
        _before, onwards = columns(rest.band(0.5 + 5.6 * down, 5.6), along * width)
        cell, _after = columns(onwards, width - 1.5)
        label, cell = columns(cell, cell.width * 0.34, 0.8)
        symbol, cell = columns(cell, 3, 0.8)
        role, _name = _team(game, place.team)
        pen.text(round_name(turn + 1), label, 2.6, MUTED, "end", bold=False)
        if game.is_duet:
            pen.text("AB"[place.team], symbol, 3.4, COLOURS[role])
        else:
            draw_symbol(pen, role, *symbol.centre, 1.5, COLOURS[role])
        table = pen.typesetter.label(table_name(place.table), cell.width - 3.8, 3.4)
        pen.block(table, cell, COLOURS[role], "start")
        if place.is_spymaster:
            _draw_star(pen, columns(columns(cell, table.width, 0.4)[1], 3.4)[0])
