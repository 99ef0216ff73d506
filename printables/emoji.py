"""Emoji as vector pictures, from the same set that the app shows."""

import json
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import regex
from reportlab.graphics.shapes import Drawing

from printables.errors import PrintError
from printables.language import N_

FOLDER = Path(__file__).with_name("pictures")
# One whole emoji. Digits and signs such as ™ are text, unless a selector asks for the picture.
EMOJI = regex.compile(r"((?=\p{Emoji}[\ufe0f\u20e3]|(?![#*0-9©®™])\p{Emoji})\X)")
SIDE = 32


def picture_name(emoji: str) -> str | None:
    """The set's name for an emoji."""
    code = "-".join(f"{ord(each):04x}" for each in emoji if each not in "\ufe0e\ufe0f")
    name: str | None = _read("chars.json").get(code)
    return name


def require_pictures(text: str) -> None:
    for emoji in EMOJI.findall(text):
        if not picture_name(emoji):
            message = N_("There is no picture for {emoji} in “{word}”. Remove it, or pick another.")
            raise PrintError(message, emoji=emoji, word=text)


def split_picture(word: str) -> tuple[str | None, str]:
    """A picture card's picture and caption. Any other card has no picture, and is all caption."""
    before, *rest = EMOJI.split(word)
    if len(rest) == 2 and not (before.strip() and rest[1].strip()):
        return picture_name(rest[0]), (before + rest[1]).strip()
    return None, word


def drawing(name: str) -> Drawing:
    # Imported late: it takes longer than most PDFs do.
    from svglib.svglib import svg2rlg

    icons = _read("icons.json")
    body = icons["icons"][icons["aliases"].get(name, {}).get("parent", name)]["body"]
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}" '
        f'width="{SIDE}" height="{SIDE}">{body}</svg>'
    )
    found = svg2rlg(BytesIO(svg.encode()))
    assert found is not None
    return found


@cache
def _read(name: str) -> Any:
    return json.loads((FOLDER / name).read_bytes())
