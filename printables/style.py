"""The app's colours, and the two ways of printing them."""

from enum import StrEnum
from typing import NamedTuple

INK = "#1d2330"
MUTED = "#5a5f6b"
EDGE = "#8b8678"
LINE = "#d5cdbb"
CREAM = "#f6f1e7"
WHITE = "#ffffff"
BLACK = "#000000"
COLOURS = {
    "red": "#c8362f",
    "blue": "#1c5fb0",
    "agent": "#23794a",
    "civilian": "#ddd5c3",
    "assassin": "#15171c",
}


class Inks(NamedTuple):
    """How a role's surface is painted. An empty colour is left unpainted."""

    fill: str
    outline: str
    mark: str


class Style(StrEnum):
    COLOUR = "colour"
    LOW_INK = "low-ink"

    @property
    def tint(self) -> str:
        """The ground of a neutral card."""
        return CREAM if self is Style.COLOUR else ""

    def inks(self, role: str) -> Inks:
        if self is Style.COLOUR:
            return Inks(COLOURS[role], "", INK if role == "civilian" else WHITE)
        return Inks("", LINE, MUTED) if role == "civilian" else Inks("", *[COLOURS[role]] * 2)
