"""Where a web form gets its words. A list is named by its built-in name or its token."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from webapp.errors import InputError
from webapp.language import LANGUAGES, _, current
from webapp.store.errors import StorageError
from webapp.store.lists import NO_SUCH_LIST, find_list, my_lists, words_of
from webapp.wordlists.builtin import BUILT_IN, LIST_LANGUAGES, TRANSLATED, built_in
from webapp.wordlists.limits import MAX_MIXED_LISTS
from webapp.wordlists.words import Words, check_mix_size, mix


class ListChoice(NamedTuple):
    name: str
    title: str
    size: int
    # Known only for a built-in list.
    language: str | None = None
    has_glossary: bool = False


def _spoken() -> str:
    return current().code if current().code in LIST_LANGUAGES.values() else "en"


def built_in_choices(passed: Sequence[str] = ()) -> list[ListChoice]:
    """A translated list is offered only in its own language, unless it is in `passed`."""
    choices = []
    for name, title in BUILT_IN.items():
        language = LIST_LANGUAGES[name]
        if language == _spoken() or name not in TRANSLATED or name in passed:
            shown = title if language == _spoken() else f"{title} ({LANGUAGES[language]})"
            choices.append(ListChoice(name, shown, len(built_in(name).words), language))
    return choices


def by_language(choices: Sequence[ListChoice]) -> tuple[list[ListChoice], list[ListChoice]]:
    """The lists to offer first, and the built-in ones in other languages, to fold away."""
    spoken = _spoken()
    return (
        [choice for choice in choices if choice.language in (None, spoken)],
        [choice for choice in choices if choice.language not in (None, spoken)],
    )


def list_choices(passed: Sequence[str] = ()) -> list[ListChoice]:
    """The built-in lists, this browser's, and those in `passed` that exist. Never fails."""
    choices = {choice.name: choice for choice in built_in_choices(passed)}
    with suppress(StorageError):
        for own in my_lists():
            choices[own.token] = ListChoice(own.token, own.title, own.count, None, own.has_glossary)
        for token in passed[:MAX_MIXED_LISTS]:
            if token not in choices and (shared := find_list(token)):
                choices[token] = ListChoice(
                    token, shared.title, shared.count, None, shared.has_glossary
                )
    return list(choices.values())


def find_words(name: str) -> Words | None:
    if name in BUILT_IN:
        return built_in(name)
    saved = find_list(name)
    return words_of(saved) if saved else None


def chosen_words(names: Sequence[str]) -> Words:
    """The title and words of the chosen lists, mixed. For older callers."""
    check_mix_size(names)
    found = [find_words(name) for name in dict.fromkeys(names)]
    if None in found:
        raise InputError(_(NO_SUCH_LIST))
    return mix(filter(None, found))
