"""Bytes to text."""

import codecs

import chardet

from webapp.errors import InputError
from webapp.language import N_, _
from webapp.wordlists.report import excerpt

# What the review page offers, by Python's names. The command line takes any.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": N_("Windows-1252 (Western European)"),
    "cp1250": N_("Windows-1250 (Central European)"),
    "cp1251": N_("Windows-1251 (Cyrillic)"),
    "cp1253": N_("Windows-1253 (Greek)"),
    "cp1254": N_("Windows-1254 (Turkish)"),
    "cp1255": N_("Windows-1255 (Hebrew)"),
    "cp1256": N_("Windows-1256 (Arabic)"),
    "cp1257": N_("Windows-1257 (Baltic)"),
    "cp1258": N_("Windows-1258 (Vietnamese)"),
    "cp874": N_("Windows-874 (Thai)"),
    "mac-roman": "Mac Roman",
    "cp850": N_("MS-DOS 850 (Western European)"),
    "koi8-r": N_("KOI8-R (Russian)"),
    "gb18030": N_("GB 18030 (Simplified Chinese)"),
    "cp950": N_("Big5 (Traditional Chinese)"),
    "cp932": N_("Shift JIS (Japanese)"),
    "cp949": N_("Windows-949 (Korean)"),
}
# What a file is taken to be when nobody says. Among all encodings, short lists are misread.
LIKELY = [
    *("ascii", "utf-8-sig", "utf-16-le", "utf-16-be"),
    *(name for name in ENCODINGS if name not in ("mac-roman", "cp850", "koi8-r")),
]
# For older callers.
GIBBERISH = 0.9


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the name of the encoding it was read in."""
    encoding = encoding or _detected(data)
    if not encoding:
        raise InputError(_("This file is not text. Paste the words instead."))
    name = excerpt(encoding)
    try:
        return data.decode(encoding), _plain_name(codecs.lookup(encoding).name)
    except UnicodeError:
        raise InputError(_("This file is not {name}. Try another encoding.", name=name)) from None
    except (LookupError, ValueError):
        raise InputError(f"There is no encoding called “{name}”. Try utf-8 or cp1252.") from None


def _detected(data: bytes) -> str | None:
    # A page break, DOS's end mark or a terminal's colours would make a short list seem binary.
    text = data.translate(bytes.maketrans(b"\v\f\x1a\x1b", b"    "))
    return chardet.detect(
        text, max_bytes=len(text) or 1, include_encodings=LIKELY, compat_names=False
    )["encoding"]


def _plain_name(codec: str) -> str:
    """As `ENCODINGS` has it. Nobody need choose between a UTF's variants."""
    return "utf-8" if codec == "ascii" else codec.removesuffix("-sig").removesuffix("-le")
