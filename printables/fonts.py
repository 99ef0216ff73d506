"""Fonts: the two that ship with the app, a chosen one, and those installed on this computer."""

import os
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import uharfbuzz as hb
from platformdirs import user_data_path

from printables.errors import PrintError

EM = 1000
BOLD_WEIGHT = 700
SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
# Colour fonts keep their pictures elsewhere, so their outlines would print as blanks.
PICTURE_TABLES = {"CBDT", "COLR", "sbix", "SVG "}
FONT_FOLDERS = (
    Path("/usr/share/fonts"),
    Path("/usr/local/share/fonts"),
    Path("/System/Library/Fonts"),
    Path("/Library/Fonts"),
    Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
    user_data_path() / "fonts",
    user_data_path() / "Microsoft/Windows/Fonts",
    Path("~/Library/Fonts"),
    Path("~/.fonts"),
)


class Font:
    """One face, measured in thousandths of an em. Nothing changes it, so threads share it."""

    def __init__(self, face: hb.Face) -> None:
        self.name: str = face.get_name(hb.OTNameIdPredefined.FULL_NAME) or ""
        self.shaper = hb.Font(face)
        self.shaper.scale = (EM, EM)
        self.shaper.set_variations({"wght": BOLD_WEIGHT})
        self._characters = face.unicodes

    def lacks(self, characters: Iterable[str]) -> set[str]:
        return {each for each in characters if ord(each) not in self._characters}


@cache
def bundled(*, bold: bool) -> Font:
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return open_font(Path(__file__).with_name("fonts") / name)


def open_font(path: Path) -> Font:
    for font in _fonts_in(path):
        return font
    raise PrintError(f"{path.name} is not a font that can be printed. Choose a .ttf or .otf file.")


def find_fonts(runs: set[str], have: list[Font]) -> list[Font]:
    """`have`, then as few installed fonts as will set every run of letters.

    A run must come whole from one font: letters from two would not join.
    """
    fonts = list(have)
    while runs := {run for run in runs if all(font.lacks(run) for font in fonts)}:
        letters = set("".join(runs))
        # What a private-use or unassigned character looks like is anybody's guess.
        meaningless = {each for each in letters if unicodedata.category(each)[0] == "C"}
        gaps = {font: font.lacks(letters) | meaningless for font in [*fonts, *installed()]}
        useful = [font for font, gap in gaps.items() if gap != letters]
        covered = {font: sum(map(gaps[font].isdisjoint, runs)) for font in useful}
        if not any(covered.values()):
            nearest = (min((gap & set(run) for gap in gaps.values()), key=len) for run in runs)
            raise _no_font(set().union(*nearest))
        fonts.append(max(covered, key=covered.__getitem__))
    return fonts


@cache
def installed() -> list[Font]:
    """The fonts of this computer, those that best match the cards' bold sans first."""
    paths = (
        Path(folder, name)
        for root in FONT_FOLDERS
        for folder, _, names in os.walk(os.path.expanduser(root))  # noqa: PTH111 (needs no home)
        for name in names
        # The Last Resort font has a labelled box for every character.
        if name.lower().endswith(SUFFIXES) and not name.startswith("LastResort")
    )
    return sorted((font for path in sorted(paths) for font in _fonts_in(path)), key=_unlikeness)


def _fonts_in(path: Path) -> Iterator[Font]:
    try:
        blob = hb.Blob.from_file_path(path)
    except (hb.HarfBuzzError, UnicodeError):
        return
    for index in range(hb.Face(blob).count):
        face = hb.Face(blob, index)
        if OUTLINE_TABLES & set(face.table_tags) and not PICTURE_TABLES & set(face.table_tags):
            yield Font(face)


def _unlikeness(font: Font) -> tuple[bool, bool, float]:
    style = font.shaper.get_style_value
    ornate = any(mark in font.name for mark in ("Serif", "Mono", "Nastaliq", "Fallback"))
    return bool(style(hb.StyleTag.ITALIC)), ornate, abs(style(hb.StyleTag.WEIGHT) - BOLD_WEIGHT)


def _no_font(characters: set[str]) -> PrintError:
    named = [
        f"{each if each.isprintable() else ''} (U+{ord(each):04X})".lstrip()
        for each in sorted(characters)[:8]
    ]
    more = f" and {len(characters) - len(named):,} more" if len(characters) > len(named) else ""
    return PrintError(
        f"No font on this computer can print {', '.join(named)}{more}. Remove those characters, "
        "install a font that has them (Noto has most) and start Spymaster again, or name a font "
        "file with --font on the command line."
    )
