"""The recipe's ingredients. docs/advisor.md says where each comes from."""

import json
import re
from collections import defaultdict
from functools import cache
from hashlib import sha256
from pathlib import Path

from nltk.corpus import stopwords, wordnet

from webapp.resources import PWA

HERE = Path(__file__).parent
WORDFREQ = "wordfreq by Robyn Speer (CC BY-SA 4.0; includes SUBTLEX by Brysbaert et al.)"
EAT_SHA256 = "da916a651237226ddb2f0056f4e18551792fd6e8b7eba01aa8b98050f27d93fa"


def lines(path: Path) -> list[str]:
    text = path.read_text(encoding="utf-8")
    return [line.strip() for line in text.splitlines() if line.strip() and line[0] != "#"]


def cards() -> list[str]:
    """The words of the built-in lists."""
    lists = sorted((PWA / "data" / "lists").glob("*.txt"))
    return list(dict.fromkeys(line.lower() for path in lists for line in lines(path)))


@cache
def irregular_forms() -> dict[str, set[str]]:
    forms: dict[str, set[str]] = defaultdict(set)
    for part_of_speech in ("noun", "verb", "adj"):
        with wordnet.open(f"{part_of_speech}.exc") as exceptions:
            for form, *bases in map(str.split, exceptions):
                forms[form] |= {base for base in bases if base.isalpha() and wordnet.lemmas(base)}
    return {form: bases for form, bases in forms.items() if bases}


@cache
def card_associates() -> dict[str, list[str]]:
    """Model-labelled associates, strongest first. A card in two lists takes from both in turn."""
    ranked: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for path in sorted((HERE / "associates").glob("*.txt")):
        for line in lines(path):
            card, _, associates = line.lower().partition(":")
            ranked[card.strip()] += enumerate(associates.split())
    return {
        card: list(dict.fromkeys(word for _, word in sorted(pairs)))
        for card, pairs in ranked.items()
    }


def human_associations(path: Path) -> list[tuple[str, str, float]]:
    """The Edinburgh Associative Thesaurus: cue, response, and the share of people who gave it."""
    data = path.read_bytes()
    if sha256(data).hexdigest() != EAT_SHA256:
        raise SystemExit(f"{path} is not the table that docs/advisor.md describes.")
    rows = (line.split("\t") for line in data.decode().splitlines()[1:])
    return [(cue, response, float(strength)) for cue, response, strength in rows]


def offensive_words(node_modules: Path) -> set[str]:
    """What `cuss` rates as maybe or likely profane, and all of `naughty-words`."""
    rated = re.findall(r"^  '?(.+?)'?: [12]", (node_modules / "cuss/index.js").read_text(), re.M)
    return {*rated, *json.loads((node_modules / "naughty-words/en.json").read_bytes())}


def listed_words(name: str) -> set[str]:
    return set(" ".join(lines(HERE / name)).split())


@cache
def stop_words() -> set[str]:
    return set(stopwords.words("english"))


def credit(*others: str) -> str:
    """For inside a generated file, since WordNet's licence must go with every copy."""
    sources = "; ".join([*others, WORDFREQ, "and WordNet"])
    return f"Derived from {sources}. {' '.join(wordnet.license().split())}"
