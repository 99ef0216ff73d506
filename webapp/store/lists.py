"""Saved word lists. One token lets its holder use a list; another lets them change it."""

from collections.abc import Mapping, Sequence

from sqlalchemy import select
from sqlalchemy.orm import defer

from webapp.errors import InputError
from webapp.language import N_, _
from webapp.models import WordList, meaning_lines
from webapp.store import saved
from webapp.store.database import transaction
from webapp.store.errors import EditConflictError
from webapp.store.tokens import is_token, new_token
from webapp.wordlists.words import Words, clean_title

WITHOUT_WORDS = select(WordList).options(defer(WordList.lines), defer(WordList.meanings))
NO_SUCH_LIST = N_("There is no such word list. It may have been deleted, or its link cut short.")


def save_list(
    title: str,
    words: Sequence[str],
    glossary: Mapping[str, str] | None = None,
    draft: str | None = None,
) -> WordList:
    """Save clean words. In a request, the browser remembers the list as its own.

    `draft` is a token for the form that sent them. Sent twice, the same form saves one list.
    """
    title, lines = clean_title(title), "\n".join(words)
    meanings = meaning_lines(words, glossary or {})
    edit_token = saved.keyed_hash("\0".join([draft, title, lines, meanings])) if draft else None
    with transaction(write=True) as session:
        word_list = session.scalar(select(WordList).filter_by(edit_token=edit_token))
        if not word_list:
            word_list = WordList(
                token=new_token(),
                edit_token=edit_token or new_token(),
                title=title,
                lines=lines,
                meanings=meanings,
                count=len(words),
                charged=saved.charge(session, title + lines + meanings),
            )
            session.add(word_list)
        saved.remember(session, word_list.token)
    return word_list


def update_list(
    token: str,
    version: int,
    title: str,
    words: Sequence[str],
    glossary: Mapping[str, str] | None = None,
) -> None:
    """Replace the list, provided it is still the version that the editor saw.

    With no `glossary`, the words that stay keep their meanings.
    """
    title, lines = clean_title(title), "\n".join(words)
    with transaction(write=True) as session:
        word_list = session.get(WordList, token)
        if not word_list:
            raise InputError(_(NO_SUCH_LIST))
        meanings = meaning_lines(words, word_list.glossary if glossary is None else glossary)
        if (word_list.title, word_list.lines, word_list.meanings) != (title, lines, meanings):
            if word_list.version != version:
                raise EditConflictError(_("Someone else changed this list while you were editing."))
            saved.charge_again(session, word_list, title + lines + meanings)
            word_list.title, word_list.lines, word_list.meanings = title, lines, meanings
            word_list.count = len(words)
            word_list.version += 1
        saved.remember(session, token)


def words_of(word_list: WordList) -> Words:
    return Words(word_list.title, word_list.words, word_list.glossary)


def find_list(token: str) -> WordList | None:
    return saved.find(WordList, token)


def find_list_to_edit(edit_token: str) -> WordList | None:
    if not is_token(edit_token):
        return None
    with transaction() as session:
        return session.scalar(select(WordList).filter_by(edit_token=edit_token))


def delete_list(token: str) -> bool:
    return saved.remove(WordList, token)


def my_lists() -> list[WordList]:
    """The asking browser's lists, newest first, without their words."""
    return saved.remembered(WordList, WITHOUT_WORDS)


def all_lists() -> list[WordList]:
    """Everybody's lists, without their words. For the command line only."""
    with transaction() as session:
        return list(session.scalars(WITHOUT_WORDS.order_by(WordList.created)))
