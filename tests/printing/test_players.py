import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printables.seating import Player
from webapp.errors import InputError
from webapp.printing.players import (
    MAX_NAME_LENGTH,
    MAX_PLAYERS,
    number_namesakes,
    read_players,
)

PLAYERS = [("Anna Nowak", "Poland"), ("Jan Kot", "Poland"), ("Li Na", "China"), ("Wu Bo", "China")]


def lines(pattern, head=""):
    rows = (
        pattern.format(n=n, name=name, first=name.split()[0], last=name.split()[1], group=group)
        for n, (name, group) in enumerate(PLAYERS, 1)
    )
    return head + "\n".join(rows)


@pytest.mark.parametrize(
    "text",
    [
        lines("{name}, {group}"),
        lines("{name}\t{group}\t\t\r\n\t\t\t"),
        lines("{name};{group}", "\ufeffName;Country\n"),
        lines("{name} ({group})"),
        lines("{name} – {group}"),
        lines("{name}: {group}"),
        lines("{name}，{group}"),
        lines("{n}. {name}, {group}"),
        lines("• {name} - {group}"),
        lines("{n}\t{name}\t{group}"),
        lines("{group}\t{name}"),
        lines("{first}\t{last}\t{group}"),
        lines('"{name}","{group}",x{n}@example.org'),
        lines("| {name} | {group} |", "| Player | Country |\n|---|---|\n"),
        lines(
            "{n},{group},{first},{last},1{n}", "Finals 2027\n\nID,COUNTRY,First name,Surname,Age\n"
        ),
        lines("{name}\t{group}", "Imię i nazwisko\tKraj\n"),
        lines("{name}\t{group}", "Finals 2027\n"),
        lines("{name}, {group}", "Tonight:\n"),
        lines("{name} ({group})", "Players\n"),
        "Poland:\n- Anna Nowak\n- Jan Kot\n\nChina:\n- Li Na\n- Wu Bo",
        "Poland: Anna Nowak, Jan Kot\nChina: Li Na, Wu Bo",
        "Anna Nowak (Poland), Jan Kot (Poland), Li Na (China), Wu Bo (China)",
    ],
)
def test_a_list_reads_the_same_however_it_was_pasted(text):
    assert read_players(text) == PLAYERS


@pytest.mark.parametrize(
    "text",
    [
        "Ann\n\n Jean-Luc \nO'Neil\nЁж\n",
        "Ann, Jean-Luc, O'Neil, Ёж",
        "Ann,\nJean-Luc,\nO'Neil,\nЁж",
        "Name\n1) Ann\n2) Jean-Luc\n3) O'Neil\n4) Ёж",
        "Players: Ann; Jean-Luc; O'Neil; Ёж",
    ],
)
def test_groups_are_optional(text):
    assert read_players(text) == [(name, "") for name in ("Ann", "Jean-Luc", "O'Neil", "Ёж")]


def test_a_class_may_be_a_number_and_a_player_may_have_none():
    assert read_players("Ann, 7\nBo, 7\nCy\nDi, 8") == [
        ("Ann", "7"),
        ("Bo", "7"),
        ("Cy", ""),
        ("Di", "8"),
    ]
    assert read_players("Cy\nAnn, 7\nBo, 7")[0] == ("Cy", "")


def test_namesakes_are_kept_and_told_apart():
    players = [Player("Ann", "7a"), Player("Ann", "7b"), Player("Ann", "7a")]
    once = number_namesakes(players)
    assert [player.name for player in once] == ["Ann", "Ann", "Ann 2"]
    assert number_namesakes([*once, players[0]]) == [*once, ("Ann 3", "7a")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ann\n" * (MAX_PLAYERS + 1), "at most 1,000 players"),
        ("x" * 10**6, "at most 1,000 players"),
        ("Ann Bo Cy Di " * 9, "on a new line"),
    ],
    ids=["many", "huge", "unsplit"],
)
def test_too_much_is_refused_with_its_limit(text, message):
    with pytest.raises(InputError, match=message):
        read_players(text)


PIECES = [*'\n\r\t,;|:：()"@-. \0\ud800\u202e', "Ann", "Name", "Class", "7", "1. ", " - ", "\n"]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.text())
def test_any_text_gives_printable_players_or_a_refusal(text):
    try:
        players = read_players(text)
    except InputError:
        return
    for name, group in players:
        assert 0 < len(name.strip()) <= MAX_NAME_LENGTH
        assert not set(name + group) & set("\n\t\0\ud800\u202e")


@pytest.mark.parametrize("cell", ['"Anna\nNowak"', '"Anna\r\nNowak"', "Anna\tNowak"])
def test_a_line_break_or_a_tab_in_a_cell_makes_no_second_player(cell):
    players = read_players(f"Name,Country\n{cell},Poland\nLi Wu,China")
    assert players == [("Anna Nowak", "Poland"), ("Li Wu", "China")]
