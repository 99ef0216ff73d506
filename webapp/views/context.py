"""What every view may ask about the running app."""

import json

from flask import current_app, request

from webapp.config import Settings
from webapp.errors import InputError
from webapp.network import household, is_local_only


def settings() -> Settings:
    current: Settings = current_app.config["SETTINGS"]
    return current


def server_url() -> str | None:
    """Where a phone reaches this server, if it can."""
    return settings().lan_url if is_local_only(request.url_root) else request.url_root


def phone_url() -> str | None:
    """Where QR codes send a phone: the published app, else this server, else nowhere."""
    return settings().public_url or server_url()


def client_address() -> str:
    """Whose share a request counts against."""
    return household(request.remote_addr or "")


def json_body() -> object:
    """The request's JSON, whatever content type it claims."""
    try:
        return json.loads(request.get_data())
    except (ValueError, RecursionError):
        raise InputError("The request's body is not valid JSON.") from None
