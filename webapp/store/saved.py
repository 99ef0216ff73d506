"""What lists and events share: the cap on storage, and the browsers that remember them."""

from typing import TypeVar

from sqlalchemy import Select, delete, func, select
from sqlalchemy.orm import Session

from webapp.models import Bookmark, Event, Saved, WordList
from webapp.store.browsers import this_browser
from webapp.store.database import current_database, transaction
from webapp.store.errors import CapReachedError
from webapp.store.tokens import is_token

MAX_BROWSERS = 20
# Charged for each list or event on top of its text: its row, indexes and bookmarks.
OVERHEAD_BYTES = 4096

Item = TypeVar("Item", bound=Saved)


def charge(session: Session, text: str, already: int = 0) -> int:
    """The bytes to count for saving this text, in place of `already`. Needs the write lock."""
    cap = current_database().cap_bytes
    if cap is None:
        return 0
    size = len(text.encode()) + OVERHEAD_BYTES
    used = sum(session.scalar(select(func.sum(kind.charged))) or 0 for kind in (WordList, Event))
    if size > already and used - already + size > cap:
        raise CapReachedError(
            "This server's storage is full. Delete a list or an event that you no longer need, "
            "or ask whoever runs it for more room."
        )
    return size


def remember(session: Session, token: str) -> None:
    """Add this to the asking browser's own. Only the latest few browsers keep their claim."""
    browser = this_browser(create=True)
    if browser and not session.get(Bookmark, (browser, token)):
        claims = select(Bookmark).filter_by(token=token).order_by(Bookmark.created.desc())
        for oldest in session.scalars(claims.offset(MAX_BROWSERS - 1)).all():
            session.delete(oldest)
        session.add(Bookmark(browser=browser, token=token))


def remembered(kind: type[Item], query: Select[Item]) -> list[Item]:
    """The asking browser's own, newest first. With no cookie the database is not asked."""
    if not (browser := this_browser()):
        return []
    own = query.join(Bookmark, Bookmark.token == kind.token).where(Bookmark.browser == browser)
    with transaction() as session:
        return list(session.scalars(own.order_by(kind.created.desc())))


def find(kind: type[Item], token: str) -> Item | None:
    if not is_token(token):
        return None
    with transaction() as session:
        return session.get(kind, token)


def remove(kind: type[Saved], token: str) -> bool:
    """Whether there was anything to delete."""
    if not is_token(token):
        return False
    with transaction(write=True) as session:
        if item := session.get(kind, token):
            session.delete(item)
            session.execute(delete(Bookmark).filter_by(token=token))
        return item is not None
