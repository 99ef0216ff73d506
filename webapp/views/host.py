"""What the phone app asks of the server it came from."""

from flask import Blueprint, request

from webapp import photo
from webapp.network import is_local_only
from webapp.views.context import phone_url, server_url, settings

blueprint = Blueprint("host", __name__)


@blueprint.get("/api/host")
def host() -> dict[str, object]:
    own = server_url()
    # Only the host's own browser is told of the machine's other addresses.
    others = settings().other_lan_urls if is_local_only(request.url_root) else ()
    return {
        "phone_url": phone_url(),
        "public_url": settings().public_url,
        "addresses": [own, *others] if own else [],
        "photo": photo.available(),
    }
