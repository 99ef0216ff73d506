"""Reading a list of players, as people paste it from a message, a document or a spreadsheet."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain, count

from printables.seating import Player
from webapp.errors import InputError
from webapp.language import _
from webapp.wordlists.words import MARKER, tidy

MAX_PLAYERS = 1_000
MAX_NAME_LENGTH = 60
# Room for every player's row of a wide spreadsheet.
MAX_PLAYERS_TEXT = 200_000
# In order of certainty: a cell between tabs may well hold a comma.
SEPARATORS = "\t|;；,，،、"
# A spreadsheet quotes a cell that holds a line break.
QUOTED_CELL = re.compile(r'(?<![^\n\r\t;,])"[^"]{1,200}"(?![^\n\r\t;,])')
# "Anna (Poland)" and "Anna - Poland".
GROUP_AFTER_NAME = re.compile(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]|(.+?) [-–—/] (.+)")
# Column headings, in the app's languages.
NAME_HEADING = re.compile(
    r"((first|last|full|given|family|player|student)[ _]?)?names?|surname|players?|participants?"
    r"|contestants?|students?|pupils?|(vor|nach)name|spieler|teilnehmer|(pré)?nom|joueurs?|élèves?"
    r"|nombre|apellidos?|jugador(es)?|(sobre|cog)?nome|jogador(es)?|giocator[ei]|(voor|achter)?naam"
    r"|spelers?|imię( i nazwisko)?|nazwisko|gracze?|имя|фамилия|фио|игроки?|姓名|名字|玩家|الاسم",
    re.IGNORECASE,
)
GROUP_HEADING = re.compile(
    r"country|class|group|team|school|form|delegation|land|klasse|gruppe|pays|classe|groupe|país"
    r"|clase|grupo|turma|paese|gruppo|klas|groep|kraj|klasa|grupa|страна|класс|группа|国家|班级"
    r"|البلد|الصف",
    re.IGNORECASE,
)

Row = list[str]


def read_players(text: str) -> list[Player]:
    """A player on each line, with or without a group."""
    if len(text) > MAX_PLAYERS_TEXT:
        raise _too_many()
    text = QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), text)
    lines = [line for line in text.splitlines() if any(map(str.isalnum, line))]
    rows = _split(lines)
    # Before the work. At most every other row is a heading.
    check_player_count(len(rows) // 2)
    players = [each for each in _from_rows(rows, len(lines) == 1) if each.name]
    check_player_count(len(players))
    for player in players:
        if len(longest := max(player, key=len)) > MAX_NAME_LENGTH:
            raise InputError(
                _(
                    "“{start}…” is longer than {most} characters. Put each player on a new line.",
                    start=longest[:20],
                    most=MAX_NAME_LENGTH,
                )
            )
    return players


def check_player_count(players: int) -> None:
    if players > MAX_PLAYERS:
        raise _too_many()


def number_namesakes(players: Sequence[Player]) -> list[Player]:
    """A second Anna of the same group becomes "Anna 2", so that each can find her seat."""
    seated: dict[Player, None] = {}
    for player in players:
        numbered = (player._replace(name=f"{player.name} {number}") for number in count(2))
        seated[next(each for each in chain([player], numbered) if each not in seated)] = None
    return list(seated)


def _too_many() -> InputError:
    return InputError(_("A seating plan takes at most {most} players.", most=MAX_PLAYERS))


def _split(lines: Sequence[str]) -> list[Row]:
    """Each line's cells, cut at the surest separator in all the lines, or else in that line."""
    rows = []
    shared = [each for each in SEPARATORS if all(each in line for line in lines)]
    for line in lines:
        separator = next((each for each in (*shared, *SEPARATORS) if each in line), SEPARATORS[0])
        try:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        except csv.Error:
            raise _too_many() from None
        cells = [tidy(cell) for cell in cells]
        rows.append([MARKER.sub("", cells[0]), *cells[1:]])
    return [row for row in rows if any(row)]


def _from_rows(rows: list[Row], is_one_line: bool) -> Iterator[Player]:
    # A header may stand under a title.
    header = next((row for row in rows[:4] if any(map(NAME_HEADING.fullmatch, row))), None)
    if header:
        yield from _under_header(header, rows[rows.index(header) + 1 :])
    elif any(re.search("[:：]", row[0]) for row in rows):
        yield from _under_headings(rows)
    elif is_one_line and rows and len(rows[0]) > 2:
        yield from (_player(cell) for cell in rows[0] if cell)
    else:
        yield from _without_header(rows)


def _under_header(header: Row, rows: Sequence[Row]) -> Iterator[Player]:
    names = [at for at, cell in enumerate(header) if NAME_HEADING.fullmatch(cell)]
    groups = [at for at, cell in enumerate(header) if GROUP_HEADING.fullmatch(cell)]
    if len(header) == 1:
        rows = [row for row in rows if not NAME_HEADING.fullmatch(row[0])]
        yield from _from_rows(rows, len(rows) == 1)
        return
    for row in rows:
        name = " ".join(row[at] for at in names if at < len(row)).strip()
        group = next((row[at] for at in groups if at < len(row)), "")
        if name and row != header:
            yield Player(name, group)


def _under_headings(rows: Sequence[Row]) -> Iterator[Player]:
    """A line "Poland:" above its players, or "Poland: Anna, Jan", or else "Anna: Poland"."""
    parts = [re.split(" ?[:：] ?", row[0], maxsplit=1) for row in rows]
    if all(len(row) == 1 and part[-1] for row, part in zip(rows, parts, strict=True)):
        yield from _without_header(parts)
        return
    if sum(len(part) == 2 for part in parts) == 1 and parts[0][1:] == [""]:
        # A lone heading at the top is a title, such as "Tonight:".
        yield from _from_rows(list(rows[1:]), len(rows) == 2)
        return
    group = ""
    for row, (*heading, first) in zip(rows, parts, strict=True):
        group = heading[0] if heading else group
        if group and NAME_HEADING.fullmatch(group):
            group = ""
        yield from (_player(cell, group) for cell in (first, *row[1:]) if cell)


def _without_header(rows: Sequence[Row]) -> Iterator[Player]:
    # One cell above a table whose every row is wider is its title, if it holds a year or a number.
    if len(rows) > 1 and not any(rows[0][1:]) and all(any(row[1:]) for row in rows[1:]):
        rows = rows[1:] if re.search(r"\d", rows[0][0]) else rows
    rows = [[cell for cell in row if cell and "@" not in cell[1:]] for row in rows]
    # Rows may be numbered, but a number that comes twice is a class.
    firsts = [row[0] for row in rows if row]
    if all(cell.rstrip(".").isdecimal() for cell in firsts) and len(set(firsts)) == len(firsts):
        rows = [row[1:] or row for row in rows]
    wide = [row for row in rows if len(row) > 1]
    # The group is the last column, unless the first has under half as many different values.
    group_leads = 2 * len({row[0] for row in wide}) <= len({row[-1] for row in wide})
    for row in filter(None, rows):
        if len(row) == 1:
            yield _player(row[0])
        elif group_leads:
            yield Player(" ".join(row[1:]), row[0])
        else:
            yield Player(" ".join(row[:-1]), row[-1])


def _player(cell: str, group: str = "") -> Player:
    if found := GROUP_AFTER_NAME.fullmatch(cell[: 3 * MAX_NAME_LENGTH]):
        return Player(*(part.strip() for part in found.groups() if part))
    return Player(cell, group)
