"""Fonts: those that ship with the app, a chosen one, and those installed on this computer."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path

import uharfbuzz as hb
from babel import Locale
from platformdirs import user_data_path

from printables.errors import PrintError
from printables.language import N_, current

BUNDLED = Path(__file__).with_name("fonts")
EM = 1000
BOLD_WEIGHT, SEMI_BOLD_WEIGHT = 700, 600
# In ems: how much thicker a regular font's strokes get. More would clog small Chinese characters.
THICKENING = 0.022
SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
# Colour fonts keep their pictures elsewhere, so their outlines would print as blanks.
PICTURE_TABLES = {"CBDT", "COLR", "sbix", "SVG "}
# Japanese and Korean fonts have most Chinese characters too, but draw some of them differently.
SIMPLIFIED_CHINESE = (" SC", "YaHei", "WenQuanYi", " GB")
CJK_SCRIPTS = {"Hani", "Hira", "Kana", "Hang", "Bopo"}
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

    @cached_property
    def heavy(self) -> "Font":
        """Itself if bold, or else thickened: many scripts have only a regular font installed."""
        if self.shaper.get_style_value(hb.StyleTag.WEIGHT) >= SEMI_BOLD_WEIGHT:
            return self
        twin = Font(self.shaper.face)
        twin.shaper.synthetic_bold = (THICKENING, THICKENING, True)
        return twin

    def lacks(self, characters: Iterable[str]) -> set[str]:
        return {each for each in characters if ord(each) not in self._characters}

    def has(self, codes: hb.Set) -> set[str]:
        """Those of many characters that it has. HarfBuzz intersects its own sets far faster."""
        shared = codes.copy()
        shared &= self._characters
        return set(map(chr, shared))


@cache
def bundled(*, bold: bool) -> Font:
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return open_font(BUNDLED / name)


@cache
def display(*, bold: bool) -> Font:
    """The face of the pieces. It has Latin and Cyrillic; `bundled` stands behind it."""
    return open_font(BUNDLED / ("Oswald_600SemiBold.ttf" if bold else "Oswald_400Regular.ttf"))


def open_font(path: Path) -> Font:
    for font in _fonts_in(path):
        return font
    raise PrintError(
        N_("{name} is not a font that can be printed. Choose a .ttf or .otf file."), name=path.name
    )


def find_fonts(runs: set[str], have: list[Font]) -> list[Font]:
    """`have`, then as few installed fonts as will set every run of letters.

    A run must come whole from one font: letters from two would not join.
    """
    fonts = list(have)
    runs = {run for run in runs if all(font.lacks(run) for font in fonts)}
    if not runs:
        return fonts
    # What a private-use or unassigned character looks like is anybody's guess.
    codes = hb.Set({ord(each) for each in "".join(runs) if unicodedata.category(each)[0] != "C"})
    candidates = installed()
    if current().code == "zh":
        candidates = sorted(candidates, key=lambda font: not _is_simplified_chinese(font))
    letters = {font: font.has(codes) for font in [*fonts, *candidates]}
    # Each font is asked once, and only about the runs whose last letter in Unicode's order
    # it has: that is the one least likely to be in every font.
    runs_by_letter = defaultdict(list)
    for run in runs:
        runs_by_letter[max(run)].append(run)
    can_set = {
        font: {run for letter in has for run in runs_by_letter[letter] if has.issuperset(run)}
        for font, has in letters.items()
    }
    if unset := runs.difference(*can_set.values()):
        raise _no_font(_missing(unset, list(letters.values())))
    while can_set := {font: its for font, its in can_set.items() if its}:
        fonts.append(max(can_set, key=lambda font: len(can_set[font])))
        done = can_set.pop(fonts[-1])
        for its in can_set.values():
            its -= its & done
    return fonts


def _is_simplified_chinese(font: Font) -> bool:
    return any(mark in font.name for mark in SIMPLIFIED_CHINESE)


def _missing(runs: set[str], alphabets: list[set[str]]) -> set[str]:
    """The letters that no font has; failing those, what the nearest font lacks of one run."""
    return set("".join(runs)).difference(*alphabets) or min(
        (set(min(runs)) - alphabet for alphabet in alphabets), key=len
    )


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
    listed = ", ".join(named) + (" …" if len(characters) > len(named) else "")
    families = sorted({_noto_family(each) for each in sorted(characters)[:8]})
    message = N_(
        "No font on this computer can print {characters}. Install the font {font} and start "
        "Spymaster again, name a font file with --font, or remove those characters."
    )
    return PrintError(message, characters=listed, font=", ".join(families))


def _noto_family(character: str) -> str:
    """Noto's free fonts are named after their scripts."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    if buffer.script in CJK_SCRIPTS or unicodedata.east_asian_width(character) in "WF":
        return "Noto Sans CJK"
    if buffer.script in ("Latn", "Grek", "Cyrl"):
        return "Noto Sans"
    return f"Noto Sans {Locale('en').scripts.get(buffer.script, 'Symbols')}"
