"""What the pieces must know of a variant: its grid, and how many of each role a key holds."""

from collections.abc import Sequence
from typing import NamedTuple

# The most turns that a Duet mission allows.
DUET_TURNS = 11


class KeyFace(NamedTuple):
    """What a key card shows. Only Duet has two sides, and no starting team."""

    code: str
    link: str
    starts: str | None
    sides: Sequence[Sequence[str]]
    columns: int = 5

    @property
    def rows(self) -> int:
        return len(self.sides[0]) // self.columns


class Game(NamedTuple):
    name: str
    columns: int
    rows: int
    # The starting team's, which is one more than the other's. In Duet, all there are to find.
    agents: int
    civilians: int
    assassins: int

    @property
    def is_duet(self) -> bool:
        return self.name == "duet"


CLASSIC = Game("classic", columns=5, rows=5, agents=9, civilians=7, assassins=1)


def game_of(name: str, key: KeyFace) -> Game:
    """Any key of a variant has the same counts."""
    cells = list(key.sides[0])
    if key.starts:
        agents = cells.count(key.starts)
    else:
        # Side B is seen from across the table.
        agents = sum("agent" in roles for roles in zip(cells, key.sides[1][::-1], strict=True))
    return Game(
        name, key.columns, key.rows, agents, cells.count("civilian"), cells.count("assassin")
    )
