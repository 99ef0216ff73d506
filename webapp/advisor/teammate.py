"""What a teammate makes of one clue. pwa/js/advisor/teammate.js is the phone's twin."""

from math import exp
from typing import TypedDict

from webapp.advisor.board import Board, Card
from webapp.advisor.tuning import TUNING


class Clue(TypedDict):
    word: str
    number: int
    targets: list[str]
    chance: float
    risk: str
    danger: dict[str, str] | None


class Reading:
    """A clue as the team hears it: every known card, nearest first."""

    def __init__(self, board: Board, word: str, similarities: list[float]) -> None:
        self.board, self.word = board, word
        self.nearness = dict(
            sorted(zip(board.cards, similarities, strict=True), key=lambda x: -x[1])
        )
        self.own = [card for card in self.nearness if card.role == "own"]
        self.wrong = {card: near for card, near in self.nearness.items() if card.role != "own"}

    def first_picks(self) -> dict[Card, float]:
        clarity = min(1, max([0, *self.nearness.values()]) / TUNING.clear_link)
        odds = {
            card: exp(TUNING.guess_sharpness * near) / rank ** (TUNING.guess_rank_power * clarity)
            for rank, (card, near) in enumerate(self.nearness.items(), 1)
        }
        total = sum(odds.values())
        return {card: round(odd / total, 4) for card, odd in odds.items()}

    def targets(self, number: int) -> list[Card]:
        """With no cap, the related own words that come before any wrong one; at least one."""
        bar = max([TUNING.related, *self.wrong.values()])
        return self.own[: number or max(1, sum(self.nearness[card] > bar for card in self.own))]

    def describe(self, number: int) -> Clue:
        targets = self.targets(number)
        chance, fatal = self.outlook(targets)
        danger = self._danger(targets)
        return {
            "word": self.word,
            "number": number,
            "targets": [card.word for card in targets],
            "chance": round(chance, 3),
            "risk": _risk(chance, fatal),
            "danger": danger._asdict() if danger else None,
        }

    def outlook(self, targets: list[Card]) -> tuple[float, float]:
        """The chances of finding every target with no miss, and of losing the game instead."""
        unknown = {card: TUNING.related for card in self.board.unknown if card.role != "own"}
        odds = {card: _odds(near) for card, near in (self.wrong | unknown).items()}
        # The team may also stop, seeing no link; so even an empty board needs a real clue.
        miss = sum(odds.values()) + _odds(TUNING.related)
        chance, left = float(bool(targets)), 0.0
        for card in reversed(targets):
            left += _odds(self.nearness[card])
            chance *= left / (left + miss)
        hopeful = TUNING.turn_factor * chance**TUNING.turn_power
        chance = hopeful / (hopeful + (1 - chance) ** TUNING.turn_power)
        fatal = sum(odd for card, odd in odds.items() if card.role in self.board.fatal)
        return chance, (1 - chance) * fatal / miss

    def _danger(self, targets: list[Card]) -> Card | None:
        """Of the wrong words that the clue suggests, the one likely to cost most."""
        bar = min([TUNING.related, *(self.nearness[card] for card in targets)])
        threats = {
            card: exp(TUNING.choice_sharpness * near)
            * (TUNING.miss_cost + TUNING.damage_weight * self.board.cost(card.role))
            for card, near in self.wrong.items()
            if near >= bar
        }
        return max(threats, key=threats.__getitem__, default=None)


def _odds(similarity: float) -> float:
    return exp(TUNING.turn_sharpness * similarity)


def _risk(chance: float, fatal: float) -> str:
    if chance >= TUNING.safe_chance and fatal <= TUNING.safe_assassin:
        return "safe"
    return "fair" if chance >= TUNING.fair_chance and fatal <= TUNING.fair_assassin else "risky"
