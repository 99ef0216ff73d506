"""Noticing a client that has gone, or has stalled, under waitress and under gunicorn."""

import select
import socket
from wsgiref.types import WSGIEnvironment

from flask import Blueprint, request

STALL_SECONDS = 10

blueprint = Blueprint("clients", __name__)


def has_gone(environ: WSGIEnvironment) -> bool:
    if ask_waitress := environ.get("waitress.client_disconnected"):
        return bool(ask_waitress())
    if not (connection := environ.get("gunicorn.socket")):
        return False
    events = select.poll()
    events.register(connection, select.POLLIN)
    try:
        # A closed connection is ready to be read, and has nothing in it. This looks below any TLS.
        return bool(events.poll(0)) and not socket.socket.recv(connection, 1, socket.MSG_PEEK)
    except OSError:
        return True


@blueprint.before_app_request
def limit_silence() -> None:
    """Gunicorn leaves the body for the view to read, and would wait for it for ever."""
    _set_timeout(STALL_SECONDS)


@blueprint.teardown_app_request
def allow_a_slow_download(_error: BaseException | None) -> None:
    _set_timeout(None)


def _set_timeout(seconds: int | None) -> None:
    if connection := request.environ.get("gunicorn.socket"):
        connection.settimeout(seconds)
