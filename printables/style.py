"""The app's colours, and the two ways of printing them."""

from enum import StrEnum
from typing import NamedTuple

INK = "#211d18"
MUTED = "#62584a"
EDGE = "#9a8a69"
LINE = "#d6c8a8"
MANILA = "#efe4cc"
CREAM = "#fbf6e9"
WHITE = "#ffffff"
BLACK = "#000000"
COLOURS = {
    "red": "#b3261e",
    "blue": "#1d4f91",
    "agent": "#1f6b45",
    "civilian": "#dccda9",
    "assassin": INK,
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
        return self.wash(MANILA)

    def wash(self, colour: str) -> str:
        """A colour for a large area, which low ink leaves unpainted."""
        return colour if self is Style.COLOUR else ""

    def inks(self, role: str) -> Inks:
        if self is Style.COLOUR:
            return Inks(COLOURS[role], "", INK if role == "civilian" else WHITE)
        return Inks("", LINE, MUTED) if role == "civilian" else Inks("", *[COLOURS[role]] * 2)


def mix(colour: str, other: str, share: float) -> str:
    """`colour`, taken this share of the way to `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def contrast(colour: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    dark, light = sorted(map(_luminance, (colour, other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (float((part / 255) ** 2.2) for part in bytes.fromhex(colour[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
