"""What a teammate makes of one clue. pwa/js/advisor/teammate.js is the phone's twin.

The team touches one word after another, each with odds that grow with its similarity to the clue.
Every chance that the advisor shows comes from those odds.
"""

from math import exp, tanh
from typing import TypedDict

from webapp.advisor.board import Board, Card
from webapp.advisor.tuning import TUNING

# The two clues with no cap on guesses. The numeral 0 is read as unlimited.
UNLIMITED, ZERO = "unlimited", "zero"


class Clue(TypedDict):
    word: str
    number: int | str
    targets: list[str]
    chance: float
    risk: str
    danger: dict[str, str] | None
    why: list[str | None]
    excess: int


class Reading:
    """A clue as the team hears it: every known card, nearest first."""

    def __init__(self, board: Board, word: str, similarities: list[float]) -> None:
        self.board, self.word, self.row = board, word, board.row(word)
        self.nearness = dict(
            sorted(zip(board.cards, similarities, strict=True), key=lambda x: -x[1])
        )
        self.own = [card for card in self.nearness if card.role == "own"]
        self.wrong = {card: near for card, near in self.nearness.items() if card.role != "own"}
        self.odds = {
            card: _odds(self.nearness.get(card, TUNING.related))
            for card in (*self.nearness, *board.unknown)
        }

    def first_picks(self) -> dict[Card, float]:
        total = sum(self.odds[card] for card in self.nearness)
        return {card: round(self.odds[card] / total, 4) for card in self.nearness}

    def reason(self, card: Card) -> str | None:
        return self.board.reason(card, self.row)

    def targets(self, number: int) -> list[Card]:
        """With no cap, the linked own words that come before any wrong one; at least one."""
        bar = max([TUNING.linked, *self.wrong.values()])
        return self.own[: number or max(1, sum(self.nearness[card] > bar for card in self.own))]

    def describe(self, number: int | str, targets: list[Card] | None = None) -> Clue:
        """The targets are the nearest own words, unless others are given."""
        cap = number if isinstance(number, int) else 0
        excess = max(0, cap - sum(card.role == "own" for card in self.odds))
        if number == ZERO:
            # The team rules a word out, and the clue has worked if that word is not its own.
            targets, danger, fatal = [], None, 0.0
            chance = 1 - self._turn(1)[0]
        else:
            targets = [card for card in self.own if card in (targets or self.targets(cap))]
            chance, fatal = (0.0, 0.0) if excess else self._turn(cap or len(targets))
            danger = self._danger(targets)
        return {
            "word": self.word,
            "number": number,
            "targets": [card.word for card in targets],
            "chance": round(chance, 3),
            "risk": _risk(chance, fatal),
            "danger": danger._asdict() if danger else None,
            "why": [self.reason(card) for card in targets],
            "excess": excess,
        }

    def outlook(self, targets: list[Card]) -> tuple[float, float]:
        """The chances of finding this many own words with no miss, and of losing the game."""
        return self._turn(len(targets))

    def _turn(self, picks: int) -> tuple[float, float]:
        own = sorted((odds for card, odds in self.odds.items() if card.role == "own"), reverse=True)
        miss = sum(odds for card, odds in self.odds.items() if card.role != "own")
        if not 0 < picks <= len(own):
            return 0.0, 0.0
        if not miss:
            return 1.0, 0.0
        chance = 1.0
        for pick in range(picks):
            odds = sum(own[pick:]) / miss
            if pick:
                odds = TUNING.turn_factor * odds**TUNING.turn_power
            chance *= odds / (1 + odds)
        fatal = sum(odds for card, odds in self.odds.items() if card.role in self.board.fatal)
        return chance, (1 - chance) * fatal / miss

    def _danger(self, targets: list[Card]) -> Card | None:
        """Of the wrong words that the clue suggests, the one likely to cost most."""
        bar = min([TUNING.linked_when_asked, *(self.nearness[card] for card in targets)])
        threats = {
            card: exp(TUNING.choice_sharpness * near)
            * (TUNING.miss_cost + TUNING.damage_weight * self.board.cost(card.role))
            for card, near in self.wrong.items()
            if near >= bar
        }
        return max(threats, key=threats.__getitem__, default=None)


def _odds(near: float) -> float:
    return exp(TUNING.guess_sharpness * TUNING.saturation * tanh(near / TUNING.saturation))


def _risk(chance: float, fatal: float) -> str:
    if chance >= TUNING.safe_chance and fatal <= TUNING.safe_assassin:
        return "safe"
    return "fair" if chance >= TUNING.fair_chance and fatal <= TUNING.fair_assassin else "risky"
