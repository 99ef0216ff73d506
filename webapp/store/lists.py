"""Saved word lists. One token lets its holder use a list; another lets them change it."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import defer

from webapp.errors import InputError
from webapp.models import WordList
from webapp.store import saved
from webapp.store.database import transaction
from webapp.store.errors import EditConflictError
from webapp.store.tokens import is_token, new_token
from webapp.wordlists.words import clean_title

WITHOUT_WORDS = select(WordList).options(defer(WordList.lines))
NO_SUCH_LIST = "There is no such word list. It may have been deleted, or its link cut short."


def save_list(title: str, words: Sequence[str]) -> WordList:
    """Save clean words. In a request, the browser remembers the list as its own."""
    title, lines = clean_title(title), "\n".join(words)
    with transaction(write=True) as session:
        word_list = WordList(
            token=new_token(),
            edit_token=new_token(),
            title=title,
            lines=lines,
            count=len(words),
            charged=saved.charge(session, title + lines),
        )
        session.add(word_list)
        saved.remember(session, word_list.token)
    return word_list


def update_list(token: str, version: int, title: str, words: Sequence[str]) -> None:
    """Replace the list, provided it is still the version that the editor saw."""
    title, lines = clean_title(title), "\n".join(words)
    with transaction(write=True) as session:
        word_list = session.get(WordList, token)
        if not word_list:
            raise InputError(NO_SUCH_LIST)
        if (word_list.title, word_list.lines) != (title, lines):
            if word_list.version != version:
                raise EditConflictError("Someone else changed this list while you were editing.")
            word_list.charged = saved.charge(session, title + lines, already=word_list.charged)
            word_list.title, word_list.lines, word_list.count = title, lines, len(words)
            word_list.version += 1
        saved.remember(session, token)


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
