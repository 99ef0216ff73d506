"""The PWA as a set of files, the same for this server and for a static host."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from webapp.config import Settings
from webapp.errors import InputError
from webapp.resources import PWA

LEXICON = "lexicon/english.lex"
ADVISOR_FILES = ("js/advisor/", "js/ui/advisor/", "css/advisor.css", LEXICON)
FACTS_SLOT = b'<script id="site" type="application/json">{}</script>'
RELEASE_SLOT = b'{ hash: "", files: [""] }'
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
    paths = (path for path in PWA.rglob("[!.]*") if path.is_file() and path.suffix != ".ts")
    names = (path.relative_to(PWA).as_posix() for path in paths)
    files = {
        name: (PWA / name).read_bytes()
        for name in sorted(names)
        if settings.advisor or not name.startswith(ADVISOR_FILES)
    }

    facts: dict[str, object] = {"server": on_server, "publicUrl": settings.public_url}
    if lexicon := files.get(LEXICON):
        facts["lexicon"] = {"path": LEXICON, "size": len(lexicon), "sha256": _hash(lexicon)}
    if printouts:
        facts["printouts"] = {printout.path: printout.title for printout in printouts}
    facts_json = json.dumps(facts).replace("<", r"\u003c").encode()
    page = files["index.html"].replace(FACTS_SLOT, FACTS_SLOT.replace(b"{}", facts_json))
    files["index.html"] = page

    # The page is cached as "./", since some hosts redirect index.html there.
    cached = [name for name in files if name not in (LEXICON, "sw.js", "index.html")]
    release = {
        "hash": _hash("".join(name + _hash(data) for name, data in files.items()).encode())[:16],
        "files": ["./", *cached],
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

    folder.mkdir(parents=True, exist_ok=True)
    # Deepest first, so that a folder is seen after what was in it.
    for path in sorted(folder.rglob("*"), reverse=True):
        name = path.relative_to(folder).as_posix()
        if name in earlier:
            path.unlink()
        elif any(old.startswith(f"{name}/") for old in earlier) and not any(path.iterdir()):
            path.rmdir()
    record.write_text("".join(f"{name}\n" for name in files))
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return len(files)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
