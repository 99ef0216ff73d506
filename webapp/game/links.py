"""Links: `BASE#CODE`, or `BASE#CODE&words=...` with the table's words.

Everything follows the `#`, so no key reaches a request log. `pwa/js/game/links.js` is the twin.
"""

import zlib
from base64 import urlsafe_b64encode
from collections.abc import Sequence
from urllib.parse import unquote

from webapp.game.codes import format_code, parse_code
from webapp.game.keys import Key

MAX_WORD_LENGTH = 40


def key_link(base: str | None, key: Key, words: Sequence[str] = ()) -> str:
    """The link to a key. With no base it is the bare text, which the app's scanner reads.

    `words` run row by row, in Duet as seen from side A.
    """
    code = format_code(key)
    fragment = f"{code}&words={_pack_words(code, words)}" if words else code
    return f"{base}#{fragment}" if base else fragment


def parse_key(text: str) -> Key:
    """The key in a typed code or a pasted link, where an address bar may have escaped it."""
    return parse_code(unquote(text.rpartition("#")[2].partition("&")[0]))


def _pack_words(code: str, words: Sequence[str]) -> str:
    # Base 64 takes under half the room of percent signs outside ASCII. The checksum covers the
    # code too, so a link that was cut or spliced is refused.
    text = "\n".join(words).encode()
    checksum = zlib.crc32(code.encode() + text).to_bytes(4)
    return urlsafe_b64encode(checksum + text).decode().rstrip("=")
