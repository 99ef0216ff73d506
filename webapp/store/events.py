"""Saved events. A plan is JSON that printing owns and versions; its token is the host's alone."""

import json
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import defer

from webapp.models import Event
from webapp.store import saved
from webapp.store.database import transaction
from webapp.store.tokens import new_token
from webapp.wordlists.words import clean_title

WITHOUT_PLANS = select(Event).options(defer(Event.plan))


def save_event(title: str, plan: dict[str, Any], token: str | None = None) -> str:
    """Returns the token. In a request, the browser remembers the event as its own.

    Saving again under a given token saves nothing more, so a form may safely be sent twice.
    """
    title, token = clean_title(title), token or new_token()
    with transaction(write=True) as session:
        if not session.get(Event, token):
            charged = saved.charge(session, title + json.dumps(plan))
            session.add(Event(token=token, title=title, plan=plan, charged=charged))
        saved.remember(session, token)
    return token


def replace_plan(token: str, old: dict[str, Any], new: dict[str, Any]) -> bool:
    """Whether the event now has the new plan. It does not if someone else has changed the old."""
    with transaction(write=True) as session:
        event = session.get(Event, token)
        if event and event.plan == old:
            saved.charge_again(session, event, event.title + json.dumps(new))
            event.plan = new
        return event is not None and event.plan == new


def find_event(token: str) -> Event | None:
    return saved.find(Event, token)


def delete_event(token: str) -> bool:
    return saved.remove(Event, token)


def my_events() -> list[Event]:
    """The asking browser's events, newest first, without their plans."""
    return saved.remembered(Event, WITHOUT_PLANS)


def all_events() -> list[Event]:
    """Everybody's events, without their plans. For the command line only."""
    with transaction() as session:
        return list(session.scalars(WITHOUT_PLANS.order_by(Event.created)))
