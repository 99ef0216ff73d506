"""How well an event is mixed, against drawing each round's seats by lot."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random
from statistics import mean

from webapp.game.seating import Seating, Teams

# 80 players, in nine delegations of uneven size.
DELEGATIONS = (14, 12, 10, 9, 9, 8, 7, 6, 5)
COUNTRIES = [f"country {number}" for number, size in enumerate(DELEGATIONS) for _ in range(size)]
TABLES, ROUNDS, SEEDS = 12, 3, 100

Rounds = Sequence[Sequence[Teams]]


def seat(groups: Sequence[str], tables: int, rounds: int, seed: str) -> Rounds:
    seating, plan = Seating(groups, seed), []
    for number in range(rounds):
        plan.append(seating.seat(range(len(groups)), tables, number))
        seating.record(plan[-1])
    return plan


def seat_by_lot(players: int, tables: int, rounds: int, luck: Random) -> Rounds:
    orders = (luck.sample(range(players), players) for _ in range(rounds))
    companies = ([order[table::tables] for table in range(tables)] for order in orders)
    return [[(table[::2], table[1::2]) for table in seated] for seated in companies]


def pairs(plan: Rounds) -> list[tuple[int, int]]:
    tables = (sorted(red + blue) for seated in plan for red, blue in seated)
    return [pair for table in tables for pair in combinations(table, 2)]


def repeated_pairings(plan: Rounds) -> int:
    return len(pairs(plan)) - len(set(pairs(plan)))


def compatriots(plan: Rounds) -> int:
    return sum(COUNTRIES[one] == COUNTRIES[other] for one, other in pairs(plan))


def repeated_spymasters(plan: Rounds) -> int:
    turns = Counter(team[0] for seated in plan for teams in seated for team in teams)
    return sum(count > 1 for count in turns.values())


def main() -> None:
    ours = [seat(COUNTRIES, TABLES, ROUNDS, str(seed)) for seed in range(SEEDS)]
    by_lot = [seat_by_lot(len(COUNTRIES), TABLES, ROUNDS, Random(seed)) for seed in range(SEEDS)]
    print(f"{len(COUNTRIES)} players, {TABLES} tables, {ROUNDS} rounds, {SEEDS} seeds")
    for name, measure in (
        ("Repeated pairings", repeated_pairings),
        ("Pairs from one country", compatriots),
        ("Spymasters more than once", repeated_spymasters),
    ):
        counts, chance = list(map(measure, ours)), mean(map(measure, by_lot))
        print(f"{name}: {mean(counts):.1f}, at worst {max(counts)}; by lot {chance:.1f}")


if __name__ == "__main__":
    main()
