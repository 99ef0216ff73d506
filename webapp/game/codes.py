"""A key's code: its number times a prime, in Crockford base 32.

A mistyped character or a swapped pair leaves a remainder, so it is refused. The length tells the
variant, and lengths are two apart, so a dropped or doubled character fits no variant at all.

Variants may share a length and its prime, each counting its keys from its own `first` number.
Family takes a thirty-third of the seven-character codes, and the rest wait for later small games.
"""

import re
import unicodedata
from itertools import islice
from typing import NamedTuple

from webapp.errors import InputError
from webapp.game.keys import VARIANT_FACTS, VARIANTS, Key
from webapp.language import _

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011")
SEPARATORS = re.compile(r"[\s\-‐-―−]")


class CodeError(InputError):
    """Text that is not the code of any key."""


class Format(NamedTuple):
    groups: tuple[int, int, int]
    prime: int


FORMATS = {
    VARIANTS[name]: Format(tuple(facts["code"]["groups"]), facts["code"]["prime"])
    for name, facts in VARIANT_FACTS.items()
}
FIRST_NUMBERS = {VARIANTS[name]: facts["code"]["first"] for name, facts in VARIANT_FACTS.items()}
BY_LENGTH = {sum(form.groups): variant for variant, form in FORMATS.items()}


def format_code(key: Key) -> str:
    groups, prime = FORMATS[key.variant]
    value = (FIRST_NUMBERS[key.variant] + key.number) * prime
    digits = (ALPHABET[value >> 5 * place & 31] for place in reversed(range(sum(groups))))
    return "-".join("".join(islice(digits, size)) for size in groups)


def parse_code(text: str) -> Key:
    digits = SEPARATORS.sub("", unicodedata.normalize("NFKC", text)).upper().translate(LOOKALIKES)
    if len(digits) not in BY_LENGTH:
        raise CodeError(
            _(
                "A code has 7, 9, 11 or 13 letters and digits, and this one has {count}.",
                count=len(digits),
            )
        )
    if set(digits) <= set(ALPHABET):
        value = sum(ALPHABET.index(digit) << 5 * place for place, digit in enumerate(digits[::-1]))
        for variant, (groups, prime) in FORMATS.items():
            number = value // prime - FIRST_NUMBERS[variant]
            if (
                sum(groups) == len(digits)
                and value % prime == 0
                and 0 <= number < variant.key_count
            ):
                return Key(variant, number)
    raise CodeError(_("That code has a typo. Check each character and try again."))
