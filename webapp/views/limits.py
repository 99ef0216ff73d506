"""Rate limits for each address, set so that 200 people behind one address can play."""

from contextlib import suppress
from typing import Any, NamedTuple

from flask import Flask, abort, current_app
from flask_limiter import Limiter
from limits import parse
from limits.errors import ConfigurationError

from webapp.errors import InputError
from webapp.language import _
from webapp.views.context import client_address
from webapp.views.errors import TOO_OFTEN


class RateLimit(NamedTuple):
    rate: str
    endpoints: tuple[str, ...]


RATE_LIMITS = {
    "advice": RateLimit(
        "2000 per minute",
        ("advisor.advice", "advisor.guesses", "advisor.assessments", "referee.verdicts"),
    ),
    "photos": RateLimit("60 per minute", ("photo.read",)),
    "previews": RateLimit("1200 per minute", ("printing.preview",)),
    "reading lists": RateLimit("400 per minute", ("list_adding.review",)),
    "printing": RateLimit("200 per minute", ("printing.download", "events.download")),
    "saving": RateLimit(
        "1000 per hour", ("list_adding.save", "list_editing.save", "events.save", "events.extend")
    ),
}


def init_app(app: Flask) -> None:
    """Call this once the blueprints are registered."""
    store = app.config["SETTINGS"].rate_limit_store
    try:
        limiter = Limiter(client_address, app=app, storage_uri=store, swallow_errors=True)
    except ConfigurationError:
        raise InputError(
            "SPYMASTER_RATE_LIMIT_STORE must be memory:// or an address like redis://host:6379, "
            "with that store's Python client installed."
        ) from None
    app.extensions["rates"] = limiter
    for name, (rate, endpoints) in RATE_LIMITS.items():
        limit = limiter.shared_limit(rate, scope=name, error_message=lambda: _(TOO_OFTEN))
        for endpoint in app.view_functions.keys() & endpoints:
            view: Any = app.view_functions[endpoint]
            app.view_functions[endpoint] = limit(view)


def spend(rate: str, account: str, cost: int) -> None:
    """Count against a rate that belongs to something other than an address."""
    counter, item = current_app.extensions["rates"].limiter, parse(rate)
    allowed = True
    # As with the other rates, play goes on while a shared store is down.
    with suppress(counter.storage.base_exceptions):
        allowed = counter.hit(item, account, cost=cost)
    if not allowed:
        abort(429, _(TOO_OFTEN))
