"""A key's code: its number times a prime, in Crockford base 32.

A mistyped character or a swapped pair leaves a remainder, so it is refused. The length tells the
variant, and lengths are two apart, so a dropped or doubled character fits no variant at all.
"""

import re
import unicodedata
from typing import NamedTuple

from webapp.errors import InputError
from webapp.game.keys import CLASSIC, DUET, PICTURES, Key

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011")
SEPARATORS = re.compile(r"[\s\-‐-―−]")


class CodeError(InputError):
    """Text that is not the code of any key."""


class Format(NamedTuple):
    groups: tuple[int, int, int]
    prime: int


FORMATS = {
    CLASSIC: Format((3, 3, 3), 83),
    PICTURES: Format((4, 3, 4), 36_112_477),
    DUET: Format((4, 5, 4), 1031),
}
BY_LENGTH = {sum(form.groups): variant for variant, form in FORMATS.items()}


def format_code(key: Key) -> str:
    groups, prime = FORMATS[key.variant]
    value = key.number * prime
    digits = (ALPHABET[value >> 5 * place & 31] for place in reversed(range(sum(groups))))
    return "-".join("".join(next(digits) for _ in range(size)) for size in groups)


def parse_code(text: str) -> Key:
    digits = SEPARATORS.sub("", unicodedata.normalize("NFKC", text)).upper().translate(LOOKALIKES)
    variant = BY_LENGTH.get(len(digits))
    if variant is None:
        raise CodeError(
            f"A code has 9, 11 or 13 letters and digits, and this one has {len(digits)}."
        )
    if set(digits) <= set(ALPHABET):
        value = sum(ALPHABET.index(digit) << 5 * place for place, digit in enumerate(digits[::-1]))
        number, remainder = divmod(value, FORMATS[variant].prime)
        if remainder == 0 and number < variant.key_count:
            return Key(variant, number)
    raise CodeError("That code has a typo. Check each character and try again.")
