"""What a lexicon knows beyond its vectors. pwa/js/advisor/deep-lists.js is the phone's twin."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

GENERAL, PROGRAMMERS = "general", "programmers"
# A level of this much stands for a similarity of 1.
FULL_LEVEL = 200


class DeepList(NamedTuple):
    """The words that suggest one card, strongest first, and how strongly."""

    rows: NDArray[np.uint16]
    levels: NDArray[np.uint8]
    # For each word with a known reason: a line feed, its key, a tab and the reason, in UTF-8.
    reasons: bytes = b""

    def reason(self, key: str) -> str | None:
        _, found, rest = self.reasons.partition(f"\n{key}\t".encode())
        return rest.partition(b"\n")[0].decode(errors="replace") if found else None


NOTHING = DeepList(np.zeros(0, np.uint16), np.zeros(0, np.uint8))


@dataclass(eq=False)
class DeepLists:
    # By audience, then by the card's row. An audience falls back on the general lists.
    lists: dict[str, dict[int, DeepList]] = field(default_factory=dict)

    def of(self, row: int | None, audience: str = GENERAL) -> DeepList | None:
        if row is None:
            return None
        return self.lists.get(audience, {}).get(row) or self.lists.get(GENERAL, {}).get(row)

    def mentioning(self, row: int | None) -> DeepList:
        """For a word with no list: the cards whose lists have it, as links run both ways."""
        if row is None:
            return NOTHING
        cards, ends, rows, levels = self._joined
        at = np.flatnonzero(rows == row)
        return DeepList(cards[np.searchsorted(ends, at, side="right")], levels[at])

    @cached_property
    def _joined(
        self,
    ) -> tuple[NDArray[np.uint16], NDArray[np.intp], NDArray[np.uint16], NDArray[np.uint8]]:
        general = self.lists.get(GENERAL, {})
        lists = [NOTHING, *general.values()]
        return (
            np.array(list(general), np.uint16),
            np.cumsum([len(each.rows) for each in general.values()], dtype=np.intp),
            np.concatenate([each.rows for each in lists]),
            np.concatenate([each.levels for each in lists]),
        )
