"""What the phone app asks of the server it came from."""

from flask import Blueprint

from webapp import photo
from webapp.views.context import phone_url

blueprint = Blueprint("host", __name__)


@blueprint.get("/api/host")
def host() -> dict[str, object]:
    return {"phone_url": phone_url(), "photo": photo.available()}
