"""The lexicons on this machine: the built-in one, and those imported into the data folder."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from uuid import uuid4

from webapp.advisor import lexicon_file
from webapp.advisor.lexicon import Lexicon
from webapp.errors import InputError
from webapp.resources import PWA

BUILT_IN = "english"
BUILT_IN_PATH = PWA / "lexicon" / "english.lex"
MAX_NAME_LENGTH = 60
NAME = re.compile(rf"[a-z0-9][a-z0-9._-]{{0,{MAX_NAME_LENGTH - 1}}}")
OPEN_AT_ONCE = 8


class UnknownLexiconError(InputError):
    """A name that no lexicon has."""


class Library:
    def __init__(self, instance: Path) -> None:
        self.folder = instance / "lexicons"

    def names(self) -> list[str]:
        stems = {path.stem for path in self.folder.glob("*.lex") if path.is_file()}
        return [BUILT_IN, *sorted(filter(NAME.fullmatch, stems - {BUILT_IN}))]

    def open(self, name: str) -> Lexicon:
        path = BUILT_IN_PATH if name == BUILT_IN else self._existing(name)
        status = path.stat()
        try:
            return _read(path, status.st_mtime_ns, status.st_size)
        except InputError as error:
            raise InputError(f"Cannot open the lexicon {name}. {error}") from None

    def usable(self) -> dict[str, Lexicon]:
        """Every lexicon that opens: one damaged file must not take the others with it."""
        opened = {}
        for name in self.names():
            with suppress(InputError, OSError):
                opened[name] = self.open(name)
        return opened

    def check_free(self, name: str, replace: bool) -> None:
        if not NAME.fullmatch(name) or name == BUILT_IN:
            raise InputError(
                f"Choose a name other than {BUILT_IN} with --name: up to {MAX_NAME_LENGTH} "
                "lower-case letters, digits and hyphens."
            )
        if name in self.names() and not replace:
            raise InputError(f"There is already a lexicon {name}. Use --name or --replace.")

    def save(self, name: str, lexicon: Lexicon, replace: bool = False) -> None:
        self.check_free(name, replace)
        self.folder.mkdir(parents=True, exist_ok=True)
        # Renamed into place, since a running server may have the old file mapped.
        draft = self.folder / f"{uuid4()}.part"
        try:
            draft.write_bytes(lexicon_file.encode(lexicon))
            draft.replace(self.folder / f"{name}.lex")
        finally:
            draft.unlink(missing_ok=True)

    def remove(self, name: str) -> None:
        if name == BUILT_IN:
            raise InputError("The built-in lexicon cannot be removed.")
        self._existing(name).unlink()

    def _existing(self, name: str) -> Path:
        if name not in self.names():
            raise UnknownLexiconError(f"No such lexicon. There is: {', '.join(self.names())}.")
        return self.folder / f"{name}.lex"


@lru_cache(OPEN_AT_ONCE)
def _read(path: Path, *version: int) -> Lexicon:
    return lexicon_file.read(path)
