"""Saying things in the reader's language. The English text is a message's id in every catalogue.

The mechanism lives here because the pieces need it and know nothing of the app.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from gettext import NullTranslations

from babel import Locale
from babel.numbers import format_decimal


@dataclass(frozen=True)
class Language:
    code: str
    catalogue: NullTranslations = field(default_factory=NullTranslations)

    @property
    def direction(self) -> str:
        """`ltr` or `rtl`."""
        return Locale.parse(self.code).text_direction

    def written(self, names: dict[str, object]) -> dict[str, object]:
        """A message's parameters, with whole numbers as this language writes them."""
        return {
            name: format_decimal(value, locale=self.code) if type(value) is int else value
            for name, value in names.items()
        }


ENGLISH = Language("en")
_current = ContextVar("language", default=ENGLISH)


def current() -> Language:
    return _current.get()


@contextmanager
def using(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def _(message: str, /, **names: object) -> str:
    """The message in the current language, with its {names} filled in."""
    language = current()
    return language.catalogue.gettext(message).format_map(language.written(names))


def n_(one: str, many: str, count: int, /, **names: object) -> str:
    """The plural form that fits `count`, which the message may use as {count}."""
    language = current()
    message = language.catalogue.ngettext(one, many, count)
    return message.format_map(language.written({"count": count, **names}))


def N_(message: str) -> str:  # noqa: N802
    """Put a constant in the catalogues. Pass it to `_` where it is shown."""
    return message
