"""Headers for every response."""

from flask import Blueprint, Response, request

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'; img-src 'self' blob:"
    ),
    "Permissions-Policy": "camera=(self), geolocation=(), microphone=()",
    # Edit links and seeds are in addresses, so no address is ever passed on.
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}

blueprint = Blueprint("headers", __name__)


@blueprint.after_app_request
def add_headers(response: Response) -> Response:
    response.headers.update(SECURITY_HEADERS)
    # Not no-store, which would stop the Back button bringing back what was typed.
    response.headers.setdefault("Cache-Control", "private, no-cache")
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=15552000"
    return response
