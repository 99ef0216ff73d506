"""The app's languages: English, and one for each gettext catalogue in webapp/locale."""

import io
from contextlib import AbstractContextManager
from functools import cache
from gettext import GNUTranslations

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from printables.language import ENGLISH, N_, Language, _, current, n_, using
from webapp.errors import InputError
from webapp.resources import PACKAGE

__all__ = ["LANGUAGES", "N_", "_", "current", "n_", "parse_language", "read_catalogue", "speaking"]

CATALOGUES = PACKAGE / "locale"


def _own_name(code: str) -> str:
    name = Locale.parse(code).get_language_name() or code
    return name[0].upper() + name[1:]


# Each language's name in that language, by its code.
LANGUAGES = {
    code: _own_name(code) for code in ["en", *sorted(path.stem for path in CATALOGUES.glob("*.po"))]
}


def parse_language(text: str) -> str:
    """The code of one of our languages. A region is ignored: `pt-BR` is `pt`."""
    code = text.strip().lower().replace("_", "-").partition("-")[0]
    if code not in LANGUAGES:
        raise InputError(
            _("There is no such language. Choose from: {codes}.", codes=", ".join(LANGUAGES))
        )
    return code


def read_catalogue(code: str) -> Catalog:
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return read_po(file)


@cache
def _language(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    compiled = io.BytesIO()
    write_mo(compiled, read_catalogue(code))
    return Language(code, GNUTranslations(io.BytesIO(compiled.getvalue())))


def speaking(code: str) -> AbstractContextManager[None]:
    """Within this block, `_` and `n_` answer in that language, here and in `printables`."""
    return using(_language(parse_language(code)))
