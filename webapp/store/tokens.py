"""Unguessable names for lists, events and browsers."""

import re
import secrets

TOKEN = re.compile(r"[0-9a-f]{32}")


def new_token() -> str:
    # Hex never starts with a hyphen, which a command line would take for an option.
    return secrets.token_hex(16)


def is_token(text: str) -> bool:
    return bool(TOKEN.fullmatch(text))


def token_in(link: str) -> str | None:
    """The token in a link, or the text itself if it is one."""
    found = TOKEN.findall(link) if "/" in link or is_token(link.strip()) else []
    return found[-1] if found else None
