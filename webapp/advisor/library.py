"""The lexicons on this machine: the built-in ones, and those imported into the data folder."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from webapp.advisor import lexicon_file
from webapp.advisor.board import knows
from webapp.advisor.lexicon import Lexicon
from webapp.errors import InputError
from webapp.files import replace_file
from webapp.language import _
from webapp.resources import PWA

BUILT_IN = "english"
BUILT_IN_PATH = PWA / "lexicon" / "english.lex"
# Every lexicon that comes with the app, by name.
SHIPPED = {BUILT_IN: BUILT_IN_PATH} | {
    path.stem: path for path in sorted(BUILT_IN_PATH.parent.glob("*.lex"))
}
MAX_NAME_LENGTH = 60
NAME = re.compile(rf"[a-z0-9][a-z0-9._-]{{0,{MAX_NAME_LENGTH - 1}}}")
OPEN_AT_ONCE = 8


class UnknownLexiconError(InputError):
    """A name that no lexicon has."""


class Library:
    def __init__(self, instance: Path) -> None:
        self.folder = instance / "lexicons"

    def names(self) -> list[str]:
        return list(dict.fromkeys([*SHIPPED, *self._imported()]))

    def open(self, name: str) -> Lexicon:
        path = self._path(name)
        try:
            status = path.stat()
            return _read(path, status.st_mtime_ns, status.st_size)
        except (InputError, OSError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise InputError(
                _("Cannot open the lexicon {name}. {reason}", name=name, reason=str(reason))
            ) from None

    def usable(self) -> dict[str, Lexicon]:
        """Every lexicon that opens: one damaged file must not take the others with it."""
        opened = {}
        for name in self.names():
            with suppress(InputError):
                opened[name] = self.open(name)
        return opened

    def choose(self, words: list[str]) -> str:
        """The built-in lexicon that knows most of the words, or else an imported one that does."""
        known: dict[str, int] = {}
        for name in self.names():
            best = max(known.values(), default=0)
            if known and (best == len(words) or (name not in SHIPPED and knows(best, len(words)))):
                break
            with suppress(InputError):
                parts = self.open(name).parts
                known[name] = sum(bool(parts(word)) for word in words)
        return max(known, key=known.__getitem__, default=BUILT_IN)

    def check_free(self, name: str, replace: bool) -> None:
        if not NAME.fullmatch(name) or name == BUILT_IN:
            raise InputError(
                f"Choose a name other than {BUILT_IN} with --name: up to {MAX_NAME_LENGTH} "
                "lower-case letters, digits and hyphens."
            )
        if name in self._imported() and not replace:
            raise InputError(f"There is already a lexicon {name}. Use --name or --replace.")

    def save(self, name: str, lexicon: Lexicon, replace: bool = False) -> None:
        self.check_free(name, replace)
        self.folder.mkdir(parents=True, exist_ok=True)
        replace_file(self.folder / f"{name}.lex", lexicon_file.encode(lexicon))

    def remove(self, name: str) -> None:
        if (path := self._path(name)) in SHIPPED.values():
            raise InputError("A built-in lexicon cannot be removed.")
        path.unlink()

    def _imported(self) -> list[str]:
        stems = {path.stem for path in self.folder.glob("*.lex") if path.is_file()}
        return sorted(filter(NAME.fullmatch, stems - {BUILT_IN}))

    def _path(self, name: str) -> Path:
        """Someone's own `german` comes before ours, which may be the newer of the two."""
        if name != BUILT_IN and name in self._imported():
            return self.folder / f"{name}.lex"
        if name not in SHIPPED:
            names = ", ".join(self.names())
            raise UnknownLexiconError(_("No such lexicon. There is: {names}.", names=names))
        return SHIPPED[name]


@lru_cache(OPEN_AT_ONCE)
def _read(path: Path, *version: int) -> Lexicon:
    return lexicon_file.read(path)
