"""What lists and events share: the cap on storage, and the browsers that remember them."""

import hmac
import logging
from typing import TypeVar

from flask import current_app, has_request_context, request
from sqlalchemy import Select, delete, func, select, true
from sqlalchemy.event import listens_for
from sqlalchemy.orm import Session

from webapp.language import _
from webapp.models import Bookmark, Event, Saved, WordList
from webapp.network import household
from webapp.store.browsers import this_browser
from webapp.store.database import current_database, transaction
from webapp.store.errors import CapReachedError
from webapp.store.tokens import is_token

MAX_BROWSERS = 20
# Charged for each list or event on top of its text: its row, indexes and bookmarks.
OVERHEAD_BYTES = 4096
# One address may fill a tenth of the storage. On a small server that would not hold the largest
# list, so there its share is this much, or half of the storage if that is less.
SHARES = 10
SMALLEST_SHARE_BYTES = 4 * 1024 * 1024

Item = TypeVar("Item", bound=Saved)

log = logging.getLogger(__name__)


def charge(session: Session, text: str, already: int = 0, paid_by: str | None = None) -> int:
    """The bytes to count for saving this text, in place of `already`. Needs the write lock."""
    cap = current_database().cap_bytes
    if cap is None:
        return 0
    size = len(text.encode()) + OVERHEAD_BYTES
    if size <= already:
        return size
    if _used(session) - already + size > cap:
        log.warning("Storage is full: a save was refused. SPYMASTER_STORAGE_MB sets its size.")
        raise CapReachedError(
            _(
                "This server's storage is full. Delete a list or an event that you no longer "
                "need, or ask whoever runs it for more room."
            )
        )
    share = max(cap // SHARES, min(SMALLEST_SHARE_BYTES, cap // 2))
    if (payer := _payer()) and _used(session, payer) - already * (paid_by == payer) + size > share:
        raise CapReachedError(
            _(
                "Your network has filled its share of this server's storage. Delete a list or an "
                "event that you no longer need."
            )
        )
    return size


def charge_again(session: Session, item: Saved, text: str) -> None:
    """Count an item's new text. Whoever makes it larger pays for it."""
    size = charge(session, text, item.charged, item.payer)
    if size > item.charged:
        item.payer = _payer()
    item.charged = size


def storage_is_full() -> bool:
    """Whether under a hundredth of the storage is free, or no room for even a small list."""
    cap = current_database().cap_bytes
    with transaction() as session:
        return cap is not None and cap - _used(session) < max(cap // 100, 2 * OVERHEAD_BYTES)


def _used(session: Session, payer: str | None = None) -> int:
    sums = (
        select(func.sum(kind.charged)).where(kind.payer == payer if payer else true())
        for kind in (WordList, Event)
    )
    return sum(session.scalar(query) or 0 for query in sums)


def _payer() -> str | None:
    """Stands for the asking address, which is not stored. A command has none."""
    if not (has_request_context() and (address := request.remote_addr)):
        return None
    return keyed_hash(household(address))


@listens_for(Saved, "before_insert", propagate=True)
def _note_payer(_mapper: object, _connection: object, item: Saved) -> None:
    item.payer = _payer()


def keyed_hash(text: str) -> str:
    """A token that only this server can make from the text."""
    return hmac.new(str(current_app.secret_key).encode(), text.encode(), "sha256").hexdigest()[:32]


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
        # The row is not read, so that a damaged one can be deleted too.
        if found := session.scalar(select(kind.token).filter_by(token=token)):
            session.execute(delete(kind).filter_by(token=token))
            session.execute(delete(Bookmark).filter_by(token=token))
        return found is not None
