"""The frozen cases, and boards built from them."""

import json
from pathlib import Path

from webapp.game.decks import deck
from webapp.game.keys import CLASSIC

CASES = Path(__file__).parents[1] / "cases"
KEYS = json.loads((CASES / "keys.json").read_text(encoding="utf-8"))
ENGLISH, RUSSIAN, ODD = (link["words"] for link in KEYS["links"][:3])

EXAMPLE_KEY = next(key for key in deck("example", CLASSIC, 20) if key.starts == "blue")


def example_words():
    """The example game of the rules, laid on a key where blue starts."""
    named = {
        "blue": ["Curry", "Salt", "Fire"],
        "red": ["Lambda", "Space", "Pipe"],
        "civilian": ["Cookie"],
        "assassin": ["String"],
    }
    others = [word for word in ENGLISH if not any(word in words for words in named.values())]
    return [(named[role] or others).pop(0) for role in EXAMPLE_KEY.cells]
