"""The lists that ship with the app. The PWA reads the same index and files."""

import json

from webapp.resources import PWA
from webapp.wordlists.words import Words

_INDEX = json.loads((PWA / "data" / "lists.json").read_text(encoding="utf-8"))
# Each list's title and language, by its name.
BUILT_IN: dict[str, str] = {each["name"]: each["title"] for each in _INDEX}
LIST_LANGUAGES: dict[str, str] = {each["name"]: each["language"] for each in _INDEX}
TRANSLATED = {each["name"] for each in _INDEX if "translates" in each}


def built_in(name: str) -> Words:
    text = (PWA / "data" / "lists" / f"{name}.txt").read_text(encoding="utf-8")
    return Words(BUILT_IN[name], text.splitlines())


def default_list(language: str = "en", variant: str = "classic") -> str:
    """The built-in list to deal from when none is chosen: in that language, if there is one."""
    name = {"pictures": "pictures", "family": "kids"}.get(variant, "general")
    return f"{name}-{language}" if f"{name}-{language}" in BUILT_IN else name
