"""Settings, read once from the environment."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

from webapp.errors import InputError
from webapp.resources import CHECKOUT

# Not 8000 or 5000: once cached, the app would go on answering there in place of other programs.
DEFAULT_PORT = 8725
MAX_URL_LENGTH = 200
SWITCH = {"true": True, "yes": True, "on": True, "1": True} | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


@dataclass(frozen=True)
class Settings:
    instance: Path
    public_url: str | None = None
    database_url: str | None = None
    advisor: bool = True
    proxies: int = 0
    storage_mb: int = 200
    rate_limit_store: str = "memory://"
    # Set by `serve --lan`: where phones on this network reach the server.
    lan_url: str | None = None
    other_lan_urls: tuple[str, ...] = ()

    @classmethod
    def from_env(cls, env: Mapping[str, str] = os.environ) -> "Settings":
        def given(name: str) -> str:
            return env.get(f"SPYMASTER_{name}", "").strip()

        def number(name: str, default: int) -> int:
            text = given(name) or str(default)
            if not (text.isdecimal() and len(text) < 10):
                raise InputError(f"SPYMASTER_{name} must be a whole number, like {default}.")
            return int(text)

        advisor = SWITCH.get(given("ADVISOR").lower() or "true")
        if advisor is None:
            raise InputError("SPYMASTER_ADVISOR must be true or false.")
        return cls(
            instance=Path(given("INSTANCE") or _default_instance()).expanduser().resolve(),
            public_url=_base_url(given("PUBLIC_URL")) if given("PUBLIC_URL") else None,
            database_url=given("DATABASE_URL") or None,
            advisor=advisor,
            proxies=number("PROXIES", cls.proxies),
            storage_mb=number("STORAGE_MB", cls.storage_mb),
            rate_limit_store=given("RATE_LIMIT_STORE") or cls.rate_limit_store,
        )


def _default_instance() -> Path:
    # Flask's own default lies inside the environment, where a reinstall would lose it.
    return CHECKOUT / "instance" if CHECKOUT else user_data_path("spymaster", appauthor=False)


def _base_url(text: str) -> str:
    problem = InputError(
        "SPYMASTER_PUBLIC_URL must be a web address like https://example.org/spymaster/, "
        f"with no ? or # and at most {MAX_URL_LENGTH} characters."
    )
    try:
        url = urlsplit(text)
    except ValueError:
        raise problem from None
    is_web = url.scheme in ("http", "https") and url.hostname
    if not is_web or set(text) & set("?# ") or len(text) > MAX_URL_LENGTH:
        raise problem
    return text.removesuffix("index.html").rstrip("/") + "/"
