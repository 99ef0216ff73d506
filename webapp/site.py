"""The PWA as a set of files, the same for this server and for a static host."""

import hashlib
import json
from collections.abc import Sequence
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import NamedTuple

from babel import Locale

from webapp.config import Settings
from webapp.errors import InputError
from webapp.files import replace_files
from webapp.language import LANGUAGES, read_catalogue
from webapp.resources import PWA

# For older callers. The site offers every lexicon that it finds.
LEXICON = "lexicon/english.lex"
ADVISOR_FILES = ("js/advisor", "data/advisor", "lexicon/")
# Served as they are in the source; the rest is what scripts/build.js made.
SOURCES = ("data", "icons", "lexicon", "manifest.webmanifest", "sw.js")
# A phone has these inside its scripts, or keeps them only when asked, or never needs them.
NOT_PRECACHED = (
    *("data/lists/", "data/lists.json", "data/variants.json", "data/advisor.json", "lexicon/"),
    *("css/app.css", "css/parts.css", "licences.txt", "sw.js", "index.html"),
)
FACTS_SLOT = b'<script id="site" type="application/json">{}</script>'
RELEASE_SLOT = b'{ hash: "", files: [""], ofLanguages: [""] }'
# Lists what an export wrote, so that the next one may replace it and nothing else.
EXPORT_RECORD = ".spymaster-files"


class Printout(NamedTuple):
    """A ready-made PDF that an exported site offers."""

    path: str
    title: str
    data: bytes


def build_site(
    settings: Settings, *, on_server: bool, printouts: Sequence[Printout] = ()
) -> dict[str, bytes]:
    """Every file by its path, with the page's facts and the worker's file list filled in."""
    files = _read(PWA / "dist", ("",)) | _read(PWA, SOURCES)
    files |= _lists_by_language(files)
    files |= {f"data/messages-{code}.json": _messages(code) for code in LANGUAGES if code != "en"}
    if not settings.advisor:
        files = {name: data for name, data in files.items() if not name.startswith(ADVISOR_FILES)}

    facts: dict[str, object] = {
        "server": on_server,
        "publicUrl": settings.public_url,
        "languages": LANGUAGES,
    }
    if settings.advisor:
        facts["lexicons"] = {
            Path(name).stem: {"path": name, "size": len(data), "sha256": _hash(data)}
            for name, data in files.items()
            if name.endswith(".lex")
        }
    if printouts:
        facts["printouts"] = {printout.path: printout.title for printout in printouts}
    facts_json = _json(facts).replace(b"<", rb"\u003c")
    page = files["index.html"].replace(FACTS_SLOT, FACTS_SLOT.replace(b"{}", facts_json))
    files["index.html"] = page

    cached = [name for name in files if not name.startswith(NOT_PRECACHED)]
    endings = tuple(f"-{code}.json" for code in LANGUAGES if code != "en")
    release = {
        "hash": _hash("".join(name + _hash(data) for name, data in files.items()).encode())[:16],
        # The page is cached as "./", since some hosts redirect index.html there.
        "files": ["./", *(name for name in cached if not name.endswith(endings))],
        "ofLanguages": [name for name in cached if name.endswith(endings)],
    }
    files["sw.js"] = files["sw.js"].replace(RELEASE_SLOT, json.dumps(release).encode())
    return files | {printout.path: printout.data for printout in printouts}


def export_site(settings: Settings, folder: Path, printouts: Sequence[Printout] = ()) -> int:
    """Write the static site, replacing an earlier export. Returns the number of files."""
    # GitHub Pages would otherwise run the files through Jekyll.
    files = build_site(settings, on_server=False, printouts=printouts) | {".nojekyll": b""}
    record = folder / EXPORT_RECORD
    earlier = set(record.read_text().splitlines()) if record.is_file() else set()
    for name in files.keys() - earlier - {".nojekyll"}:
        if (folder / name).exists():
            raise InputError(f"{folder / name} is in the way. Export to a new or empty folder.")
    names = "".join(f"{name}\n" for name in files).encode()
    replace_files(folder, {EXPORT_RECORD: names} | files, earlier)
    return len(files)


def _read(folder: Path, beginnings: tuple[str, ...]) -> dict[str, bytes]:
    names = (
        path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*") if path.is_file()
    )
    return {
        name: (folder / name).read_bytes() for name in sorted(names) if name.startswith(beginnings)
    }


def _lists_by_language(files: dict[str, bytes]) -> dict[str, bytes]:
    """The built-in lists as one file a language, so that a phone keeps only its own."""
    joined: dict[str, dict[str, list[str]]] = {}
    for entry in json.loads(files["data/lists.json"]):
        words = files[f"data/lists/{entry['name']}.txt"].decode().splitlines()
        joined.setdefault(f"data/lists-{entry['language']}.json", {})[entry["name"]] = words
    return {name: _json(lists) for name, lists in joined.items()}


@cache
def _messages(code: str) -> bytes:
    """The phone's part of a catalogue, in the shape that pwa/js/game/messages.js describes."""
    catalogue = read_catalogue(code)
    plural_form = c2py(catalogue.plural_expr)
    return _json(
        {
            "language": code,
            "direction": Locale.parse(code).text_direction,
            "plurals": "".join(str(plural_form(count)) for count in range(200)),
            "messages": {
                message.id[0] if message.pluralizable else message.id: message.string
                for message in catalogue
                if message.string
                and not message.fuzzy
                and any(path.startswith("pwa/") for path, _line in message.locations)
            },
        }
    )


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
