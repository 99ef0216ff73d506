"""Reads the fields of a JSON question, and refuses what no table would ask."""

import re
from collections.abc import Mapping, Sequence

from webapp.errors import InputError

MAX_WORDS = 100
MAX_WORD_LENGTH = 100
# Control characters other than white space, and halves of surrogate pairs.
UNWRITABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")

Fields = Mapping[str, object]


def mapping(question: object) -> Fields:
    if not isinstance(question, dict):
        raise InputError("A question must be a JSON object.")
    return question


def text(value: object, name: str) -> str:
    if not isinstance(value, str) or UNWRITABLE.search(value):
        raise InputError(f'A word in "{name}" is not plain text.')
    if len(value) > MAX_WORD_LENGTH:
        raise InputError(f'A word in "{name}" is longer than {MAX_WORD_LENGTH} characters.')
    return value


def word(given: Fields, name: str) -> str:
    value = given.get(name)
    if not isinstance(value, str) or not value.strip():
        raise InputError(f'Give a word as "{name}".')
    return text(value, name)


def words(given: Fields, name: str, required: bool = False) -> list[str]:
    """A list of words, without its empty cells."""
    values = given.get(name)
    if values is None and not required:
        return []
    if not isinstance(values, list) or len(values) > MAX_WORDS:
        raise InputError(f'"{name}" must be a list of at most {MAX_WORDS} words.')
    return [value for value in values if value is not None and text(value, name).strip()]


def choice(given: Fields, name: str, options: Sequence[str], default: str | None = None) -> str:
    """One of the options; unless told otherwise, the first is the default."""
    value = given.get(name)
    if value is None:
        return default or options[0]
    if not isinstance(value, str) or value not in options:
        raise InputError(f'"{name}" must be one of: {", ".join(options)}.')
    return value


def word_pairs(given: Fields, name: str) -> dict[str, str]:
    pairs = given.get(name)
    if pairs is None:
        return {}
    if not isinstance(pairs, dict) or len(pairs) > MAX_WORDS:
        raise InputError(f'"{name}" must be an object with at most {MAX_WORDS} words.')
    return {text(key, name): text(value, name) for key, value in pairs.items()}


def switch(given: Fields, name: str) -> bool:
    value = given.get(name)
    if not isinstance(value, bool | None):
        raise InputError(f'"{name}" must be true or false.')
    return bool(value)


def count(given: Fields, name: str, most: int) -> int:
    value = given.get(name)
    if type(value) is not int or not 0 <= value <= most:
        raise InputError(f'"{name}" must be a whole number from 0 to {most}.')
    return value
