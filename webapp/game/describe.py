"""A key as the JSON that the API and the command line share."""

from webapp.game.codes import format_code
from webapp.game.keys import DUET, Key
from webapp.game.links import key_link


def describe_key(key: Key, base: str) -> dict[str, object]:
    return {
        "code": format_code(key),
        "url": key_link(base, key),
        "variant": key.variant.name,
        "columns": key.variant.columns,
        "starts": key.starts,
        **({"sides": key.sides} if key.variant is DUET else {"cells": key.cells}),
    }
