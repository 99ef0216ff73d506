"""Key cards, and the numbering of all possible keys of a variant.

The numbering is a stored format: printed codes depend on every count and order in
pwa/data/variants.json.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import factorial, prod
from typing import Any, Literal

from webapp.errors import InputError
from webapp.language import _
from webapp.resources import PWA

Side = Literal["a", "b"]


class Role(StrEnum):
    RED = "red"
    BLUE = "blue"
    AGENT = "agent"
    CIVILIAN = "civilian"
    ASSASSIN = "assassin"


# What one cell is: a single role, or in Duet its role for side A and for side B.
Kind = tuple[Role, ...]


@dataclass(frozen=True, eq=False)
class Variant:
    name: str
    rows: int
    # How many cells of each kind a key has, for each possible starting team.
    layouts: Mapping[Role | None, Mapping[Kind, int]]
    columns: int = 5

    def __reduce__(self) -> str:
        # Variants are compared by identity, so a pickle must name the constant and not copy it.
        return self.name.upper()

    @property
    def size(self) -> int:
        return self.rows * self.columns

    @cached_property
    def arrangements(self) -> int:
        """The number of keys with one given starting team."""
        counts = next(iter(self.layouts.values())).values()
        return factorial(self.size) // prod(map(factorial, counts))

    @property
    def key_count(self) -> int:
        return len(self.layouts) * self.arrangements


def _variant(name: str, facts: dict[str, Any]) -> Variant:
    layouts = {
        Role(layout["starts"]) if layout["starts"] else None: {
            tuple(map(Role, kind.split())): count for kind, count in layout["cells"].items()
        }
        for layout in facts["layouts"]
    }
    return Variant(name, facts["rows"], layouts, facts["columns"])


# The phone app reads the same file.
VARIANT_FACTS = json.loads((PWA / "data" / "variants.json").read_bytes())
VARIANTS = {name: _variant(name, facts) for name, facts in VARIANT_FACTS.items()}
CLASSIC, PICTURES, DUET, FAMILY = (
    VARIANTS[name] for name in ("classic", "pictures", "duet", "family")
)


def parse_variant(name: str) -> Variant:
    variant = VARIANTS.get(name.strip().lower())
    if variant is None:
        raise InputError(
            _("There is no such variant. Choose from: {names}.", names=", ".join(VARIANTS))
        )
    return variant


@dataclass(frozen=True)
class Key:
    """The key with this number, counting a variant's keys in dictionary order from 0."""

    variant: Variant
    number: int

    def __post_init__(self) -> None:
        if not 0 <= self.number < self.variant.key_count:
            raise ValueError(f"{self.variant.name} has no key number {self.number}")

    @property
    def starts(self) -> Role | None:
        """The starting team; None in Duet."""
        return list(self.variant.layouts)[self.number // self.variant.arrangements]

    @property
    def sides(self) -> dict[Side, tuple[Role, ...]]:
        """Roles row by row, each side as seen from its own seat. Only Duet has a side B."""
        front, *back = zip(*self._kinds(), strict=True)
        return {"a": front, "b": back[0][::-1]} if back else {"a": front}

    @property
    def cells(self) -> tuple[Role, ...]:
        """Roles row by row; in Duet, those of side A."""
        return self.sides["a"]

    def _kinds(self) -> Iterator[Kind]:
        left = dict(self.variant.layouts[self.starts])
        ways = self.variant.arrangements
        rank = self.number % ways
        for cells_left in range(self.variant.size, 0, -1):
            for kind, count in left.items():
                ways_with_kind_next = ways * count // cells_left
                if rank < ways_with_kind_next:
                    ways = ways_with_kind_next
                    left[kind] -= 1
                    yield kind
                    break
                rank -= ways_with_kind_next
