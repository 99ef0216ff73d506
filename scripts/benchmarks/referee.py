"""How the referee rules on model-labelled pairs. With --show, lists those it does not settle."""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from webapp.game.referee import referee

PAIRS = Path(__file__).with_name("referee-pairs.txt")


def main() -> None:
    groups: dict[str, list[str]] = defaultdict(list)
    for line in PAIRS.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            group, pairs = line.split(":")
            groups[group] += pairs.split()
    for group, listed in groups.items():
        rules = "substring" if group.endswith("spelling") else "word-forms"
        right = "legal" if group.endswith("unrelated") else "illegal"
        verdicts = {
            pair: referee(pair.split("/")[0], pair.split("/")[1:], rules).verdict for pair in listed
        }
        counts = Counter(verdicts.values())
        wrong = len(verdicts) - counts[right] - counts["ask"]
        print(f"{group}: {counts[right]} right, {counts['ask']} asked, {wrong} wrong")
        if "--show" in sys.argv:
            print(*(f"{pair}={verdict}" for pair, verdict in verdicts.items() if verdict != right))


if __name__ == "__main__":
    main()
