"""Seeds. Any text names an endless deck of keys, the same in every release."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterator

from webapp.errors import InputError
from webapp.game.keys import Key, Variant
from webapp.language import _

MAX_SEED_LENGTH = 200
MAX_CARD = 1_000_000


def normalise_seed(text: str) -> str:
    """Seeds that differ only in what a phone's keyboard might change are the same seed."""
    if len(text) > MAX_SEED_LENGTH:
        raise InputError(_("A seed can be at most {limit} characters long.", limit=MAX_SEED_LENGTH))
    if any(unicodedata.category(character) == "Cs" for character in text):
        raise InputError(_("That seed holds bytes that are not text. Type it again."))
    folded = unicodedata.normalize("NFKC", text).casefold()
    seed = unicodedata.normalize("NFKC", folded).strip()
    if not seed:
        raise InputError(_("The seed is empty. Type some text, or leave the seed out."))
    return seed


def random_seed() -> str:
    """A seed that nobody can guess, for a deck that was given none."""
    return secrets.token_hex(10)


def seeded_number(seed: str, purpose: str, position: int) -> int:
    """256 bits that depend on a normalised seed, what they are drawn for, and a position."""
    digest = hashlib.sha256(f"spymaster/1/{purpose}/{position}/{seed}".encode()).digest()
    return int.from_bytes(digest)


def key_at(seed: str, variant: Variant, card: int = 1) -> Key:
    """Card number `card` of the seed's deck, counting from 1."""
    if not 1 <= card <= MAX_CARD:
        raise InputError(_("The card number must be from 1 to {limit}.", limit=MAX_CARD))
    # There are fewer than 2**55 keys, so the remainder's bias is below 2**-200.
    return Key(variant, seeded_number(normalise_seed(seed), variant.name, card) % variant.key_count)


def deck(seed: str, variant: Variant, count: int) -> Iterator[Key]:
    """The first `count` cards of the seed's deck."""
    return (key_at(seed, variant, card) for card in range(1, count + 1))
