"""Seating an event: new company every round, groups mixed, and the spymasters taking turns."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random

from webapp.game.dealing import seeded_random

# A table's two teams, as positions in the list of players. A team's first is its spymaster.
Teams = tuple[list[int], list[int]]
# Meeting a player again is as bad as sitting with this many of one's own group.
REUNION_COST = 2
# Exchanges tried for each player. At 80 players, more find nothing better.
TRIES = 60


class Seating:
    """Seats one round at a time, so that adding a round changes none before it."""

    def __init__(self, groups: Sequence[str], seed: str) -> None:
        """`groups` has each player's country or class, or "" for none."""
        self.groups = [group.casefold() for group in groups]
        self.seed = seed
        self.met: list[Counter[int]] = [Counter() for _ in groups]
        self.times_spymaster = [0] * len(groups)

    def record(self, tables: Iterable[Teams]) -> None:
        """Take note of a round that has been seated."""
        for red, blue in tables:
            for spymaster in red[:1] + blue[:1]:
                self.times_spymaster[spymaster] += 1
            for player, other in permutations(red + blue, 2):
                self.met[player][other] += 1

    def seat(self, players: Iterable[int], table_count: int, round_number: int) -> list[Teams]:
        """Tables whose sizes differ by one at most. There must be two players for each."""
        luck = seeded_random(self.seed, "seating", round_number)
        queue = sorted(players, key=lambda player: (self.times_spymaster[player], luck.random()))
        # Dealt like cards, so the first two at each table are those longest due to be spymaster.
        tables = [queue[number::table_count] for number in range(table_count)]
        for _ in range(TRIES * len(queue) if table_count > 1 else 0):
            self._try_exchange(tables, luck)
        return [self._teams(table) for table in tables]

    def _try_exchange(self, tables: list[list[int]], luck: Random) -> None:
        """Swap two players at different tables, unless that makes the company worse."""

        def below(limit: int) -> int:
            return int(luck.random() * limit)

        first = below(len(tables))
        here, there = tables[first], tables[(first + 1 + below(len(tables) - 1)) % len(tables)]
        seat = below(len(here))
        # A spymaster changes places only with a spymaster.
        if seat < 2:
            other_seat = below(2)
        elif len(there) > 2:
            other_seat = 2 + below(len(there) - 2)
        else:
            return
        one, other = here[seat], there[other_seat]
        stay_here = here[:seat] + here[seat + 1 :]
        stay_there = there[:other_seat] + there[other_seat + 1 :]
        before = self._cost(one, stay_here) + self._cost(other, stay_there)
        if before and self._cost(other, stay_here) + self._cost(one, stay_there) <= before:
            here[seat], there[other_seat] = other, one

    def _cost(self, player: int, company: Sequence[int]) -> int:
        met, group = self.met[player], self.groups[player]
        reunions = sum(met.get(other, 0) for other in company)
        own_group = sum(self.groups[other] == group for other in company) if group else 0
        return REUNION_COST * reunions + own_group

    def _teams(self, table: Sequence[int]) -> Teams:
        teams = [table[0]], [table[1]]
        largest = (len(table) + 1) // 2
        for player in table[2:]:
            with_room = (team for team in teams if len(team) < largest)
            min(with_room, key=lambda team: (self._cost(player, team), len(team))).append(player)
        return teams
