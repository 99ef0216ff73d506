"""Where each run of a line stands, by Unicode's bidirectional algorithm."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

from bidi import algorithm as bidi
from bidi.mirror import MIRRORED

from printables.language import current

# Beside brackets, numbers count as right-to-left.
DIRECTIONS = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


def is_right_to_left(text: str) -> bool:
    """By its first letter. On right-to-left paper any will do: a sentence may open with “A4”."""
    if text.isascii():
        return False
    if current().direction == "rtl":
        return any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)
    return bool(bidi.get_base_level(text))


def from_left(runs: Sequence[str], right_to_left: bool) -> list[tuple[str, bool]]:
    """The runs from left to right, each in reading order, and whether it is read backwards."""
    level = int(right_to_left)
    storage = bidi.get_empty_storage() | {"base_level": level, "base_dir": "LR"[level]}
    for run in runs:
        kind = unicodedata.bidirectional(run[0])
        kind = "ON" if kind in ("", "BN", "B", "S") else kind
        # The library orders single characters, so the first stands for its run.
        first = {"ch": run[0], "level": level, "type": kind, "orig": kind}
        storage["chars"].append(first | {"run": run})
    bidi.calc_level_runs(storage)
    bidi.resolve_weak_types(storage)
    _resolve_brackets(storage["chars"], storage["base_dir"])
    bidi.resolve_neutral_types(storage, False)
    bidi.resolve_implicit_levels(storage, False)
    bidi.reorder_resolved_levels(storage, False)
    return [(each["run"], each["level"] % 2 == 1) for each in storage["chars"]]


def _resolve_brackets(runs: list[dict[str, Any]], base: str) -> None:
    """Rule N0: a pair takes one direction. The part of python-bidi that gives levels lacks it."""

    def directions(among: list[dict[str, Any]]) -> list[str]:
        return [DIRECTIONS[run["type"]] for run in among if run["type"] in DIRECTIONS]

    for start, end in sorted(_bracket_pairs([run["ch"] for run in runs])):
        if inside := directions(runs[start:end]):
            before = [base, *directions(runs[:start])][-1]
            runs[start]["type"] = runs[end]["type"] = base if base in inside else before


def _bracket_pairs(characters: list[str]) -> Iterator[tuple[int, int]]:
    awaited: list[tuple[str, int]] = []
    for at, character in enumerate(characters):
        if unicodedata.category(character) == "Ps" and character in MIRRORED:
            awaited.append((MIRRORED[character], at))
        elif (start := dict(awaited).get(character)) is not None:
            awaited = [bracket for bracket in awaited if bracket[1] < start]
            yield start, at
