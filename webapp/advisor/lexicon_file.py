"""A lexicon as a file. docs/advisor.md describes the format."""

import json
import mmap
import struct
import zlib
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from webapp.advisor.lexicon import LINK, STEPS, Lexicon
from webapp.advisor.tuning import TUNING
from webapp.errors import InputError

MAGIC = b"SPYMLEX\n"
VERSION = 1
# Magic, version, the CRC-32 of all that follows the prefix, and the length of the JSON header.
PREFIX = struct.Struct("<8sIII")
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
DAMAGED = "This lexicon file is damaged or incomplete."


def encode(lexicon: Lexicon) -> bytes:
    header = {name: getattr(lexicon, name) for name in HEADER_TYPES}
    header |= {"row_bytes": lexicon.levels.shape[1], "tuning": asdict(TUNING)}
    text = json.dumps(header, ensure_ascii=False, separators=(",", ":")).encode()
    arrays = (lexicon.flags, lexicon.appeal, lexicon.levels, lexicon.links)
    body = text + b"".join(array.tobytes() for array in arrays)
    return PREFIX.pack(MAGIC, VERSION, zlib.crc32(body), len(text)) + body


def read(path: Path) -> Lexicon:
    if path.stat().st_size == 0:
        raise InputError(DAMAGED)
    with path.open("rb") as file:
        return decode(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


def decode(data: bytes | mmap.mmap) -> Lexicon:
    if len(data) < PREFIX.size or data[: len(MAGIC)] != MAGIC:
        raise InputError("This is not a lexicon file.")
    _, version, checksum, header_bytes = PREFIX.unpack_from(data)
    if version != VERSION:
        raise InputError("This lexicon file needs a newer version of Spymaster.")
    body = np.frombuffer(data, np.uint8, offset=PREFIX.size)
    if zlib.crc32(body.data) != checksum:
        raise InputError(DAMAGED)
    try:
        header = json.loads(body[:header_bytes].tobytes())
    except (ValueError, RecursionError):
        raise InputError(DAMAGED) from None
    arrays = body[header_bytes:]
    if not _is_sound(header):
        raise InputError(DAMAGED)
    count = len(header["keys"])
    rows_end = count * (2 + header["row_bytes"])
    if len(arrays) < rows_end or (len(arrays) - rows_end) % LINK.itemsize:
        raise InputError(DAMAGED)
    flags, appeal, levels, links = np.split(arrays, [count, 2 * count, rows_end])
    described = {name: header[name] for name in HEADER_TYPES}
    return Lexicon(
        flags=flags,
        appeal=appeal,
        levels=levels.reshape(count, -1),
        links=links.view(LINK),
        **described,
    )


def _is_sound(header: Any) -> bool:
    expected = HEADER_TYPES | {"row_bytes": int}
    if not isinstance(header, dict) or any(
        type(header.get(name)) is not kind for name, kind in expected.items()
    ):
        return False
    texts = [
        header["keys"],
        *(header[name].values() for name in ("spellings", "forms", "synonyms")),
    ]
    return bool(
        header["keys"]
        and all(set(map(type, text)) <= {str} for text in texts)
        and header["bits"] in STEPS
        and header["row_bytes"] > 0
        and 0 < header["scale"] <= MAX_SCALE
    )
