"""What makes an edition somebody's own: an accent colour and a logo."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from PIL import ImageColor

from printables.errors import PrintError
from printables.language import N_
from printables.logo import Logo
from printables.style import CREAM, INK, MANILA, contrast, mix

# Neither team's colour.
ACCENT_DEFAULT = "#4a3b2a"
# WCAG's least contrast for small text.
READABLE = 4.5


@dataclass(frozen=True)
class Brand:
    accent: str = ACCENT_DEFAULT
    logo: Logo | None = None

    @cached_property
    def on_accent(self) -> str:
        """The colour of text on the accent."""
        return max(CREAM, INK, key=lambda colour: contrast(colour, self.accent))

    @cached_property
    def deep(self) -> str:
        """The accent, darkened if it must be to read on paper."""
        shades = (mix(self.accent, INK, tenths / 10) for tenths in range(11))
        return next(shade for shade in shades if contrast(shade, MANILA) >= READABLE)


def parse_accent(text: str) -> str:
    """`#rrggbb`, from hex with or without its #, or from a CSS colour."""
    typed = "".join(text.split())
    for spelling in (typed, f"#{typed}"):
        with suppress(ValueError):
            return "#" + bytes(ImageColor.getrgb(spelling)[:3]).hex()
    raise PrintError(N_("That is not a colour. Write one like #0a7d6c, or a name like teal."))
