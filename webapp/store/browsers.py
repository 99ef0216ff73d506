"""Cookies. A browser holds one random name; what it has saved is listed in the database."""

from datetime import timedelta

from flask import Flask, after_this_request, g, has_request_context, request
from flask.sessions import SecureCookieSessionInterface
from werkzeug import Response

from webapp.store.tokens import is_token, new_token

COOKIE = "spymaster_browser"
# The longest that browsers allow. Each use starts it again.
COOKIE_LIFE = timedelta(days=400)


class SessionCookie(SecureCookieSessionInterface):
    """The CSRF cookie follows the request: one server may be reached by HTTP and HTTPS."""

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"


def this_browser(create: bool = False) -> str | None:
    """The name of the browser that is asking, if it has one. A command has none."""
    if not has_request_context():
        return None
    if "browser" not in g:
        name = request.cookies.get(COOKIE, "")
        if not (is_token(name) or create):
            return None
        g.browser = name if is_token(name) else new_token()
        after_this_request(_set_cookie)
    return str(g.browser)


def _set_cookie(response: Response) -> Response:
    response.set_cookie(
        COOKIE,
        g.browser,
        max_age=COOKIE_LIFE,
        path=request.script_root or "/",
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    response.headers["Cache-Control"] = "no-store"
    return response
