import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.benchmarks.seating import COUNTRIES, compatriots, repeated_pairings, seat, seat_by_lot


@pytest.mark.parametrize("seed", "abcde")
def test_an_olympiad_is_mixed_far_better_than_by_chance(seed):
    plan, luck = seat(COUNTRIES, 12, 3, seed), random.Random(seed)
    for seated in plan:
        assert sorted(player for red, blue in seated for player in red + blue) == list(range(80))
    spymasters = [team[0] for seated in plan for teams in seated for team in teams]
    assert len(set(spymasters)) == 72
    by_chance = [seat_by_lot(80, 12, 3, luck) for _ in range(20)]
    for measure in (repeated_pairings, compatriots):
        assert measure(plan) < sum(map(measure, by_chance)) / len(by_chance) / 2


@settings(max_examples=40)
@given(st.integers(1, 5), st.integers(0, 20), st.integers(1, 6), st.text("ab", min_size=1))
def test_tables_teams_and_turns_as_spymaster_are_even(tables, extra, rounds, seed):
    players = 2 * tables + extra
    plan = seat([("", "x", "X", "y")[n % 4] for n in range(players)], tables, rounds, seed)
    turns = Counter(dict.fromkeys(range(players), 0))
    for seated in plan:
        sizes = [len(red + blue) for red, blue in seated]
        assert sorted(each for red, blue in seated for each in red + blue) == list(range(players))
        assert max(sizes) - min(sizes) <= 1
        assert all(abs(len(red) - len(blue)) <= 1 for red, blue in seated)
        turns.update(team[0] for teams in seated for team in teams)
        assert max(turns.values()) - min(turns.values()) <= 1


def test_a_further_round_changes_none_before_it():
    assert seat(COUNTRIES, 12, 3, "orbit")[:2] == seat(COUNTRIES, 12, 2, "orbit")
