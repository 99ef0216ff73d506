"""The lists that ship with the app. The PWA reads the same files."""

from webapp.resources import PWA
from webapp.wordlists.words import Words

BUILT_IN = {"general": "General", "programming": "Programming"}


def built_in(name: str) -> Words:
    text = (PWA / "data" / "lists" / f"{name}.txt").read_text(encoding="utf-8")
    return Words(BUILT_IN[name], text.splitlines())
