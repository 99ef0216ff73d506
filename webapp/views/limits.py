"""Rate limits for each address, set so that 200 people behind one address can play."""

from typing import Any, NamedTuple

from flask import Flask
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address
from limits.errors import ConfigurationError

from webapp.errors import InputError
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
    "saving": RateLimit("1000 per hour", ("list_adding.save", "list_editing.save", "events.save")),
}


def init_app(app: Flask) -> None:
    """Call this once the blueprints are registered."""
    store = app.config["SETTINGS"].rate_limit_store
    try:
        limiter = Limiter(get_remote_address, app=app, storage_uri=store, swallow_errors=True)
    except ConfigurationError:
        raise InputError(
            "SPYMASTER_RATE_LIMIT_STORE must be memory:// or an address like redis://host:6379, "
            "with that store's Python client installed."
        ) from None
    for name, (rate, endpoints) in RATE_LIMITS.items():
        limit = limiter.shared_limit(rate, scope=name, error_message=TOO_OFTEN)
        for endpoint in app.view_functions.keys() & endpoints:
            view: Any = app.view_functions[endpoint]
            app.view_functions[endpoint] = limit(view)
