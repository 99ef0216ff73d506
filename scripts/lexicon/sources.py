"""The recipe's ingredients. docs/lexicons.md says where each comes from."""

import json
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from nltk.corpus import stopwords, wordnet

from webapp.game.words import card_name
from webapp.resources import PWA

HERE = Path(__file__).parent
WORDFREQ = "wordfreq by Robyn Speer (CC BY-SA 4.0; includes SUBTLEX by Brysbaert et al.)"


def lines(path: Path) -> list[str]:
    text = path.read_text(encoding="utf-8")
    return [line.strip() for line in text.splitlines() if line.strip() and line[0] != "#"]


def cards(language: str = "en") -> list[str]:
    """The words of a language's built-in lists, in lower case."""
    paths = sorted((PWA / "data" / "lists").glob("*.txt"))
    lists = [path for path in paths if (path.stem.partition("-")[2] or "en") == language]
    return list(dict.fromkeys(card_name(line).lower() for path in lists for line in lines(path)))


@cache
def irregular_forms() -> dict[str, set[str]]:
    forms: dict[str, set[str]] = defaultdict(set)
    for part_of_speech in ("noun", "verb", "adj"):
        with wordnet.open(f"{part_of_speech}.exc") as exceptions:
            for form, *bases in map(str.split, exceptions):
                forms[form] |= {base for base in bases if base.isalpha() and wordnet.lemmas(base)}
    return {form: bases for form, bases in forms.items() if bases}


def naughty_words(node_modules: Path, language: str) -> set[str]:
    return set(json.loads((node_modules / "naughty-words" / f"{language}.json").read_bytes()))


def profane_words(node_modules: Path) -> set[str]:
    """The English words that `cuss` rates as maybe or likely profane."""
    text = (node_modules / "cuss/index.js").read_text(encoding="utf-8")
    return set(re.findall(r"^  '?(.+?)'?: [12]", text, re.M))


def listed_words(path: Path) -> set[str]:
    return set(" ".join(lines(path)).split()) if path.exists() else set()


@cache
def stop_words() -> set[str]:
    return set(stopwords.words("english"))


def credit(*others: str) -> str:
    """For inside a generated file, since WordNet's licence must go with every copy."""
    sources = "; ".join([*others, WORDFREQ, "and WordNet"])
    return f"Derived from {sources}. {' '.join(wordnet.license().split())}"
