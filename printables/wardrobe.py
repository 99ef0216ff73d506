"""The parts that portraits are put together from.

A portrait is 100 wide, centred on x = 0, and 120 tall. The chin is at y = 41, the mouth at 51, the
eyes at 68 and the crown at 93. Each shape names a tone, which `portraits` turns into a colour.
"""

from typing import Literal, NamedTuple

from printables.outlines import oval, pair, symmetric

# "coat" is dark, "felt" lighter and "trim" bright. "line" and "glint" are strokes.
Tone = Literal[
    "skin", "shade", "hair", "coat", "felt", "trim", "lips", "linen", "ink", "line", "glint"
]
Shape = tuple[Tone, str]


class Part(NamedTuple):
    front: tuple[Shape, ...]
    behind: tuple[Shape, ...] = ()


def _part(*front: Shape, behind: Shape | None = None) -> Part:
    return Part(front, (behind,) if behind else ())


_SHOULDERS = symmetric("0 35 m 11 35 l 20 31 33 29 39 24 c 45 19 47 8 48 -4 c 0 -4 l")
_NECK: tuple[Shape, ...] = (
    ("skin", symmetric("0 50 m 8.5 50 l 8.5 35 l 7 30 3 28 0 28 c")),
    ("shade", symmetric("0 48 m 7.8 48 l 7.8 41 l 5 37 2 36 0 36 c")),
)
_SHIRT: Shape = "linen", symmetric("0 30 m 9 37 l 14 31 l 7 -4 l 0 -4 l")
_COLLAR: Shape = "linen", pair("0 29 m 9 38 l 12 32 l 7 23 l h")
_TIE: Shape = "trim", symmetric("0 29 m 3.6 26 l 2 22 l 5 4 l 0 -4 l")
_LAPELS = pair("10.5 36 m 19 30 l 23 21 l 18 19 l 21 15 l 6 -4 l 1 -4 l 8 16 l h")
_NECKLINE: Shape = "skin", symmetric("0 42 m 8.5 42 l 8.5 35.5 l 18 32 l 15 19 8 13 0 13 c")
_BEADS = [(0, 21), (4.6, 21.9), (8.3, 24.6), (10.8, 28.4), (11.8, 32.6)]

# Clothes, each with the shoulders and neck inside it.
TRENCH = _part(
    ("felt", _SHOULDERS),
    *_NECK,
    _SHIRT,
    _TIE,
    ("felt", pair("9 38 m 21 52 l 31 35 l 22 28 l 30 21 l 8 -4 l 0 -4 l 9 19 l h")),
    ("line", pair("9.5 23 m 22 28 l")),
    ("ink", pair(oval(27, 5, 1.6))),
)
SUIT = _part(("coat", _SHOULDERS), *_NECK, _SHIRT, _TIE, _COLLAR, ("felt", _LAPELS))
TUXEDO = _part(
    ("coat", _SHOULDERS),
    *_NECK,
    _SHIRT,
    ("felt", pair("10.5 36 m 24 28 22 12 7 -4 c 2 -4 l 9 10 12 22 10.5 36 c h")),
    ("trim", pair("0 27 m 10 32 l 10 21 l h")),
    ("trim", oval(0, 27, 2.4)),
    ("ink", f"{oval(0, 16, 1)} {oval(0, 8, 1)}"),
    ("linen", "27 11 m 30 17 l 33 14 l 36 16 l 37 11 l h"),
)
ROLL_NECK = _part(
    ("coat", _SHOULDERS),
    *_NECK,
    ("coat", symmetric("0 37 m 5 37 8 38 11.5 42 c 13 30 l 8 26 4 25 0 25 c")),
    ("trim", "-35 27 m -27 29.5 l 16 -4 l 4 -4 l h"),
)
SCARF = _part(
    ("coat", _SHOULDERS),
    *_NECK,
    ("trim", "4 27 m 16 30 l 22 -4 l 8 -4 l h"),
    ("trim", symmetric("0 37 m 5 37 9 39 13 44 c 19 39 19 33 16 29 c 10 24 5 23 0 23 c")),
    ("glint", "9 12 m 17 13 l 10 6 m 18 7 l"),
    ("line", "-13 36 m -6 30 4 29 11 32 c"),
)
PEARLS = _part(
    ("trim", _SHOULDERS),
    _NECKLINE,
    _NECK[1],
    *(("linen", pair(oval(x, y, 2.1))) for x, y in _BEADS),
)
FURS = _part(
    ("coat", _SHOULDERS),
    _NECKLINE,
    _NECK[1],
    (
        "linen",
        pair(
            "11 38 m 14 45 22 44 24 39 c 30 42 36 37 34 31 c 41 29 40 20 34 18 c 36 11 30 6 25 8 c "
            "24 0 16 -3 12 -1 c 8 -6 0 -5 0 2 c 0 10 13 18 11 38 c h"
        ),
    ),
)
STRIPES = _part(
    ("linen", _SHOULDERS),
    *_NECK,
    *(
        ("coat", symmetric(f"0 {y} m {reach} {y} l {reach + 1.2} {y - 3.5} l 0 {y - 3.5} l"))
        for y, reach in ((21, 41), (13, 44.8), (5, 46.2))
    ),
)
OVERALLS = _part(
    ("linen", _SHOULDERS),
    *_NECK,
    ("trim", pair("15 33 m 23 30.5 l 22 10 l 14 10 l h")),
    ("trim", symmetric("0 13 m 24 13 l 26 -4 l 0 -4 l")),
    ("linen", pair(oval(18, 9, 2))),
)
WHITES = _part(
    ("linen", _SHOULDERS),
    *_NECK,
    ("trim", pair("0 27 m 8 20 l 11 13 l 3 17 l h")),
    ("trim", symmetric("0 32 m 4 32 7 34 9.5 38 c 13 33 l 9 28 4 25 0 25 c")),
    ("ink", pair(f"{oval(17, 13, 1.5)} {oval(16, 3, 1.5)}")),
)
CAMERA = _part(
    ("trim", _SHOULDERS),
    *_NECK,
    _COLLAR,
    ("line", pair("13 33 m 13 14 l")),
    ("coat", symmetric("0 19 m 6 19 l 8 16 l 17 16 l 17 -4 l 0 -4 l")),
    ("linen", oval(0, 6.5, 7)),
    ("ink", oval(0, 6.5, 3.8)),
)

HEAD = _part(
    ("skin", pair("18 71 m 24.5 75 25 61 17 58 c h")),
    ("skin", symmetric("0 93 m 12 93 19 85 19 72 c 19 60 17 53 12 47 c 8 43 4 41 0 41 c")),
    ("shade", "18.2 74 m 18.4 60 16.4 53.4 11.5 47.6 c 9 45 6 43 3 42 c 11 50 14 60 13 76 c h"),
    ("line", "1 66 m 3.4 58.6 l -1 57.6 l"),
)

# Eyes and what hides them.
_PUPILS: Shape = "ink", pair(oval(8.2, 67.5, 1.9, 2.3))
EYES = _part(_PUPILS, ("line", pair("4.5 73.5 m 7 75.6 11 75.6 13.5 73.6 c")))
STARE = _part(
    ("linen", pair("3.5 67.4 m 14 69.4 l 13 64 6 63.4 3.5 67.4 c h")),
    ("ink", f"{oval(10.4, 66.8, 1.9)} {oval(-7, 66.6, 1.9)}"),
    ("ink", pair("3 70.4 m 15 73 l 14 75.2 l 3.4 72.4 l h")),
)
LASHES = _part(
    _PUPILS,
    ("line", pair("4 68.4 m 7 70.6 11 70.4 14.6 70.6 c 4.5 74.4 m 8 76.8 12 76.6 14.5 74.6 c")),
)
_GLINTS: Shape = "glint", "8 66 m 11.5 70 l -12.5 66 m -9 70 l"
SHADES = _part(
    ("ink", pair("0 72 m 19.5 73 l 19 65 15 62 10.5 62 c 5 62 2.6 65 2 70.4 c 0 70.4 l h")), _GLINTS
)
CAT_EYES = _part(
    ("ink", pair("0 69.6 m 7 73 15 72 22 76 c 20 66 16 62 10 62 c 5 62 2.6 65 0 68.6 c h")), _GLINTS
)
GLASSES = _part(
    ("linen", pair(oval(9, 67.5, 6.6))),
    ("line", pair("0 69 m 2.6 68.4 l 15.6 68.6 m 19 70 l")),
    _PUPILS,
)
MONOCLE = _part(
    ("linen", oval(8.6, 67.5, 6)), *EYES.front, ("line", "14 64.5 m 22 54 22 40 18 30 c")
)
EYEPATCH = _part(
    *EYES.front,
    ("ink", "-15 70 m -2.6 73 l -1 63 -5 61 -8 61 c -12 61 -15 64 -15 70 c h"),
    ("line", "-19 68.6 m 16 80 l"),
)
MASK = _part(
    ("ink", symmetric("0 73 m 8 77 15 77 22 75 c 21 64 16 60.5 10 61 c 6 61 3 64.5 0 65 c")),
    ("linen", pair("4.4 68 m 7 72 12 72 15 70 c 13 65 7 64.4 4.4 68 c h")),
    ("ink", pair(oval(9.4, 68.2, 1.7))),
)

# Mouths.
SMIRK = _part(("line", "-5.5 51 m -1 49.6 3.4 50.2 7 53 c"))
FROWN = _part(("line", "-5.5 50 m -2 51.4 2 51.4 5.5 50 c"))
SMILE = _part(("linen", symmetric("0 52.4 m 7.4 53.6 l 6 48.6 3 46.8 0 46.8 c")))
LIPS = _part(
    ("lips", symmetric("0 52.8 m 2 54.6 4 53.6 6.4 51.2 c 4 48 2 47.4 0 47.4 c")),
    ("line", "-6 51.2 m -2 50.4 2 50.4 6 51.2 c"),
)
MOUSTACHE = _part(
    ("line", "-3 48 m 3 48 l"),
    ("hair", pair("0 55.6 m 4 58.6 8 52.6 13.5 57 c 13 50 5 49.6 0 53 c h")),
)
BEARD = _part(
    (
        "hair",
        symmetric("0 56 m 7 58 10 53 13 56 c 16 58 17 62 19 66 c 21 50 14 33 0 32 c"),
    ),
    ("linen", symmetric("0 51 m 5 51.4 l 4 48.6 2 48 0 48 c")),
)
GOATEE = _part(
    ("hair", symmetric("0 55.6 m 6 56 8.6 53 8.6 49 c 8 43 4 37 0 35 c")),
    ("skin", oval(0, 50, 4.6, 2.2)),
)

# Hair.
SIDEBURNS = _part(("hair", pair("19.6 84 m 20 64 l 16.4 64 l 15 84 l h")))
SLICK = _part(
    (
        "hair",
        "-19.4 67 m -24 82 -20 92 -11 95 c -2 104 18 101 21 90 c 23 84 22 75 19.4 67 c "
        "16 72 16 78 14 82 c 6 80 -4 83 -10 86 c -15 82 -16 74 -19.4 67 c h",
    ),
    ("glint", "-5 92 m 1 96 8 96 13 93 c"),
)
_PARTED: Shape = (
    "hair",
    symmetric("0 97 m 15 97 23 87 20 68 c 16 76 6 79 0 87 c"),
)
BOB = _part(
    (
        "hair",
        symmetric("0 98 m 18 98 26 86 26 66 c 26 54 23 46 13 45 c 18 54 18 66 16.6 77 c 0 77 l"),
    ),
    ("glint", "-15 86 m -12 91 -7 93 -3 93 c"),
    behind=("hair", symmetric("0 90 m 22 80 l 20 46 l 0 45 l")),
)
WAVES = _part(
    (
        "hair",
        "-7 96 m 14 102 27 88 24 72 c 22 62 31 56 28 46 c 26 38 20 34 14 37 c 21 44 14 52 17 62 c "
        "19 76 2 76 -7 87 c -11 80 -17 77 -20 66 c -25 82 -20 95 -7 96 c h",
    ),
    behind=("hair", symmetric("0 90 m 22 84 l 24 66 31 56 28 46 c 26 36 16 32 0 34 c")),
)
BUN = _part(_PARTED, behind=("hair", oval(0, 101, 10.5, 9.5)))
PLAITS = _part(
    _PARTED,
    *(("hair", pair(oval(20 + drop / 9, 55 - drop, 4.6, 5.4))) for drop in (27, 18, 9, 0)),
    ("trim", pair(oval(23.4, 21.6, 3, 2))),
)
CURLS = _part(
    ("hair", symmetric("0 95 m 14 95 23 88 20 69 c 17 72 16 76 16 79 c 10 83 5 84 0 84 c")),
    behind=(
        "hair",
        symmetric(
            "0 109 m 5 113 13 111 15 106 c 22 108 29 102 28 95 c 35 93 37 84 33 79 c "
            "38 73 35 65 30 63 c 31 55 24 50 18 53 c 0 53 l"
        ),
    ),
)
FRINGE = _part(("hair", pair("15 86 m 24 84 26 74 19.6 66 c 17 72 17 80 15 86 c h")))

# Hats and the like.
FEDORA = _part(
    ("felt", symmetric("0 107 m 5 107 8 112 13 111 c 18 110 20 98 21 85 c 0 85 l")),
    ("coat", symmetric("0 92 m 20.2 93.4 l 21 85 l 0 84 l")),
    ("felt", "-38 90 m -26 85 10 88 38 82 c 28 74 -24 72 -38 90 c h"),
    ("line", "-9 106 m -8 103 -8 100 -9 97 c"),
)
BOWLER = _part(
    ("coat", symmetric("0 110 m 14 110 21 100 21 84 c 0 84 l")),
    ("trim", symmetric("0 89 m 20.6 90 l 21 84 l 0 83 l")),
    ("coat", symmetric("0 84 m 14 84 24 85 29 89 c 31 81 16 78.6 0 78.6 c")),
    ("glint", "-14 97 m -12 102 -8 105 -4 105.6 c"),
)
TOP_HAT = _part(
    ("coat", symmetric("0 116 m 21 115 l 18 104 18 94 19 84 c 0 84 l")),
    ("trim", symmetric("0 91 m 18.6 92 l 19 84 l 0 83 l")),
    ("coat", symmetric("0 84 m 14 84 25 85 31 89 c 32 81 16 79 0 79 c")),
    ("glint", "-13 110 m -12 97 l"),
)
BERET = _part(
    ("line", "3 103 m 5 108 l"),
    ("trim", "-19 85 m -30 88 -22 104 0 104 c 20 104 36 90 31 81 c 28 77 22 78 19 79 c h"),
    ("coat", "-20 86 m -8 90 10 87 21 80 c 20 76.6 l 8 83 -8 86 -19.6 82.4 c h"),
)
WIDE_HAT = _part(
    ("coat", symmetric("0 107 m 13 107 19 102 21 86 c 0 86 l")),
    ("linen", "-19.6 95 m 20 92 l 21 85 l -21 88 l h"),
    ("coat", "-45 88 m -30 96 30 88 45 72 c 24 70 -26 76 -45 88 c h"),
)
FLAT_CAP = _part(
    ("felt", symmetric("0 101 m 14 101 27 96 26 86 c 25 82 22 80 19 79 c 0 82 l")),
    ("coat", symmetric("0 86.6 m 10 86.6 18 84 21 77.6 c 14 77 6 78 0 78 c")),
    ("line", pair("2 100 m 8 97 12 92 13 87 c")),
    ("coat", oval(0, 101, 3, 1.8)),
)
FUR_HAT = _part(
    ("coat", symmetric("0 107 m 16 107 24 101 24 86 c 0 86 l")),
    ("felt", pair("17 88 m 27 90 l 31 76 29 58 24 54 c 18 52 17 62 17 88 c h")),
    ("felt", symmetric("0 98 m 19 97 l 22 92 22 84 19 79 c 0 79 l")),
    ("trim", oval(0, 88.4, 4)),
)
PEAKED_CAP = _part(
    ("linen", symmetric("0 106 m 12 106 26 101 28 96 c 27 92 23 89 20 87 c 0 87 l")),
    ("coat", symmetric("0 91 m 20.6 89 l 20 81 l 0 82 l")),
    ("ink", symmetric("0 83 m 20 81.4 l 16 76.6 8 75.6 0 75.6 c")),
    ("trim", oval(0, 94, 4.2)),
)
HEADSCARF = _part(
    (
        "trim",
        "0 99 m 18 99 26 86 25 66 c 25 50 20 40 27 30 c 14 16 -14 16 -27 30 c -20 40 "
        "-25 50 -25 66 c -26 86 -18 99 0 99 c h "
        # The opening runs the other way round, which leaves it unpainted.
        "0 85 m -10 83 -17 77 -17.6 68 c -18 54 -9 41 0 41 c "
        "9 41 18 54 17.6 68 c 17 77 10 83 0 85 c h",
    ),
    ("line", "-16 41 m -8 29 8 28 19 38 c"),
)
HEADSET = _part(
    ("felt", symmetric("0 104 m 18 104 27 92 26.6 72 c 23 72 l 23 90 16 100 0 100 c")),
    ("line", "-23 60 m -22 52 -17 48 -11 48 c"),
    ("ink", oval(-11, 48, 2.8, 2)),
    ("trim", pair(oval(23, 67, 5, 9))),
)
BEANIE = _part(
    ("linen", oval(0, 109, 6)),
    ("trim", symmetric("0 106 m 14 106 21 97 21 84 c 0 84 l")),
    ("felt", symmetric("0 90 m 8 90 16 89 22 87 c 22 77.6 l 16 79.6 8 80.4 0 80.4 c")),
    ("line", pair("4 88 m 4 82.6 l 11 87.6 m 11 82 l 17.4 86 m 17.4 81 l")),
)
HARD_HAT = _part(
    ("trim", symmetric("0 105 m 14 105 23 97 23 82 c 0 82 l")),
    ("trim", symmetric("0 107 m 5 106.6 l 4 90 l 0 90 l")),
    ("trim", symmetric("0 84 m 27 83 l 28 79 l 0 78.6 l")),
)
TOQUE = _part(
    ("linen", symmetric("0 116 m 6 116 10 114 12 110 c 26 116 34 98 19 93 c 19 82 l 0 83 l")),
    ("line", pair("0 91.6 m 19 90.6 l 8 96 m 9 103 l")),
)
SUN_HAT = _part(
    ("linen", symmetric("0 104 m 12 104 17 102 20 88 c 0 88 l")),
    ("linen", symmetric("0 90 m 20 89 l 31 77 l 20 79 10 80 0 80 c")),
    ("trim", symmetric("0 94 m 18.8 93 l 20 88 l 0 89 l")),
)

# The assassin, who has no face to build on.
HOOD = _part(
    ("coat", _SHOULDERS),
    (
        "coat",
        symmetric("0 114 m 14 108 30 92 32 66 c 33 52 30 42 36 33 c 24 22 10 18 0 10 c"),
    ),
    ("ink", symmetric("0 96 m 12 90 22 78 22 64 c 22 48 10 36 0 28 c")),
    (
        "linen",
        symmetric("0 85 m 10 84 16 77 16 67 c 16 61 14 58 10 55 c 8 44 l 5 42 2 41.6 0 41.6 c"),
    ),
    ("ink", pair("2.6 66 m 13 72 l 14 62 6 59 2.6 66 c h")),
    ("ink", symmetric("0 61 m 2.4 55.4 l 0 56 l")),
    ("line", pair("0 50 m 0 42 l 4.2 50 m 4 43 l")),
    ("glint", pair("8 101 m 19 92 26 80 27 64 c")),
    ("linen", oval(0, 12, 3.4)),
)
