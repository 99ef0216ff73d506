"""A lexicon as a file. docs/lexicons.md describes the format."""

import json
import struct
import zlib
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import numpy as np
from msgspec import Meta

from webapp.advisor.deep_lists import DeepList, DeepLists
from webapp.advisor.grammar import Grammar
from webapp.advisor.lexicon import LINK, Bytes, Lexicon
from webapp.errors import InputError
from webapp.language import N_, _

MAGIC = b"SPYMLEX\n"
VERSION = 2
# Magic, version, the CRC-32 of all that follows the prefix, and the length of the JSON header.
PREFIX = struct.Struct("<8sIII")
# What a header of any version says about its lexicon.
HEADER_TYPES = {
    "bits": int,
    "english": bool,
    "calibrated": bool,
    "scale": float,
    "credit": str,
    "keys": list,
    "spellings": dict,
    "forms": dict,
    "synonyms": dict,
}
MAX_SCALE = 2
DAMAGED = N_("This lexicon file is damaged or incomplete.")

Count = Annotated[int, Meta(ge=0, lt=2**31)]


class Header(msgspec.Struct):
    bits: Literal[4, 8]
    english: bool
    calibrated: bool
    scale: Annotated[float, Meta(gt=0, le=MAX_SCALE)]
    credit: str
    keys: Annotated[list[str], Meta(min_length=1)]
    spellings: dict[str, str]
    forms: dict[str, str]
    synonyms: dict[str, str]
    row_bytes: Annotated[int, Meta(gt=0, lt=2**31)]
    # Version 1 has none of the following.
    curve: Annotated[float, Meta(ge=0, le=MAX_SCALE)] = 0.0
    language: str = ""
    grammar: Grammar = msgspec.field(default_factory=Grammar)
    # Only the server reads synonyms, so they have a section that a phone can skip.
    synonym_bytes: Count = 0
    # By audience, each list's card, its length, and the bytes of its reasons.
    deep: dict[str, list[tuple[Annotated[int, Meta(ge=0, lt=2**16)], Count, Count]]] = {}


def encode(lexicon: Lexicon) -> bytes:
    header = {name: getattr(lexicon, name) for name in (*HEADER_TYPES, "curve", "language")}
    synonyms = msgspec.json.encode(lexicon.synonyms)
    header["synonyms"], header["synonym_bytes"] = {}, len(synonyms)
    header["row_bytes"] = lexicon.levels.shape[1]
    header["grammar"] = asdict(lexicon.grammar)
    header["deep"] = {
        audience: [(row, len(each.rows), len(each.reasons)) for row, each in lists.items()]
        for audience, lists in lexicon.deep.lists.items()
    }
    text = json.dumps(header, ensure_ascii=False, separators=(",", ":")).encode()
    # The phone reads two-byte numbers in place, which it can only do from an even offset.
    text += b" " * (len(text) % 2)
    deep = [each for lists in lexicon.deep.lists.values() for each in lists.values()]
    arrays = (lexicon.flags, lexicon.appeal, lexicon.levels, lexicon.links)
    sections = [
        text,
        *(each.rows.astype("<u2").tobytes() for each in deep),
        *(each.levels.tobytes() for each in deep),
        *(each.reasons for each in deep),
        synonyms,
        *(array.tobytes() for array in arrays),
    ]
    body = b"".join(sections)
    return PREFIX.pack(MAGIC, VERSION, zlib.crc32(body), len(text)) + body


def read(path: Path) -> Lexicon:
    # Not mapped: copying over a mapped file kills the process, and Windows forbids it.
    return decode(path.read_bytes())


def decode(data: bytes) -> Lexicon:
    if data[: len(MAGIC)] != MAGIC[: len(data)]:
        raise InputError(_("This is not a lexicon file."))
    if len(data) < PREFIX.size:
        raise InputError(_(DAMAGED))
    version, checksum, header_bytes = PREFIX.unpack_from(data)[1:]
    if version > VERSION:
        raise InputError(_("This lexicon file needs a newer version of Spymaster."))
    body = np.frombuffer(data, np.uint8, offset=PREFIX.size)
    if not version or zlib.crc32(body.data) != checksum:
        raise InputError(_(DAMAGED))
    try:
        header = msgspec.json.decode(body[:header_bytes].data, type=Header)
        return _lexicon(header, body[header_bytes:])
    except (ValueError, RecursionError, msgspec.DecodeError):
        raise InputError(_(DAMAGED)) from None


def _lexicon(header: Header, arrays: Bytes) -> Lexicon:
    """Raises ValueError where the arrays are not what the header says."""
    count = len(header.keys)
    entries = [entry for lists in header.deep.values() for entry in lists]
    length, text = (sum(entry[part] for entry in entries) for part in (1, 2))
    sizes = 2 * length, length, text, header.synonym_bytes, count, count, count * header.row_bytes
    ends = np.cumsum(sizes)
    if ends[-1] > len(arrays):
        raise ValueError
    pairs, strengths, reasons, synonyms, flags, appeal, levels, links = np.split(arrays, ends)
    if len(synonyms):
        header.synonyms = msgspec.json.decode(synonyms.data, type=dict[str, str])
    rows = pairs.view("<u2")
    if max([rows.max(initial=0), *(entry[0] for entry in entries)]) >= count:
        raise ValueError

    deep = DeepLists({audience: {} for audience in header.deep})
    at = said = 0
    for audience, lists in header.deep.items():
        for row, size, size_said in lists:
            span, why = slice(at, at + size), reasons[said : said + size_said].tobytes()
            deep.lists[audience][row] = DeepList(rows[span], strengths[span], why)
            at, said = at + size, said + size_said
    return Lexicon(
        flags=flags,
        appeal=appeal,
        levels=levels.reshape(count, -1),
        links=links.view(LINK),
        deep=deep,
        curve=header.curve,
        language=header.language or "en" * header.english,
        grammar=header.grammar,
        **{name: getattr(header, name) for name in HEADER_TYPES},
    )
