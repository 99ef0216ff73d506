"""Bytes to text."""

import codecs
import math

import charset_normalizer

from webapp.errors import InputError
from webapp.wordlists.report import excerpt

# What the review page offers, by Python's names. The command line takes any.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows-1252 (Western European)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp1257": "Windows-1257 (Baltic)",
    "cp1258": "Windows-1258 (Vietnamese)",
    "cp874": "Windows-874 (Thai)",
    "mac-roman": "Mac Roman",
    "cp850": "MS-DOS 850 (Western European)",
    "koi8-r": "KOI8-R (Russian)",
    "gb18030": "GB 18030 (Simplified Chinese)",
    "cp950": "Big5 (Traditional Chinese)",
    "cp932": "Shift JIS (Japanese)",
    "cp949": "Windows-949 (Korean)",
}
# Given every encoding to choose from, the library misreads short Western European lists.
# The order counts too: by its own ranking, one invisible character can make UTF-8 lose.
LIKELY = ["utf_8", "utf_16", "cp1252"]
# The library's score for Cyrillic, Greek, Hebrew or Chinese read as Windows-1252 is above this.
GIBBERISH = 0.9


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the name of the encoding it was read in."""
    if not encoding:
        matches = charset_normalizer.from_bytes(data, cp_isolation=LIKELY, threshold=math.inf)
        match = min(matches, key=lambda match: LIKELY.index(match.encoding), default=None)
        if match is None or (match.encoding == "cp1252" and match.chaos > GIBBERISH):
            raise InputError(
                "This file is not UTF-8, UTF-16 or Windows-1252 text. "
                "Choose its encoding, or save it as UTF-8."
            )
        return str(match), codecs.lookup(match.encoding).name
    try:
        return data.decode(encoding), codecs.lookup(encoding).name
    except UnicodeError:
        raise InputError(f"This file is not {excerpt(encoding)}. Try another encoding.") from None
    except (LookupError, ValueError):
        raise InputError(
            f"There is no encoding called “{excerpt(encoding)}”. Try utf-8 or cp1252."
        ) from None
