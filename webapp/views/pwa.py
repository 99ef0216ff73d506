"""The phone app's files, and what it needs to know of this server."""

from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, current_app, request
from flask.blueprints import BlueprintSetupState

from webapp import photo
from webapp.site import build_site
from webapp.views.context import phone_url

# Spelt out, because Windows takes these from its registry and can get JavaScript wrong.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".lex": "application/octet-stream",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

blueprint = Blueprint("pwa", __name__)


@blueprint.record_once
def load(state: BlueprintSetupState) -> None:
    state.app.extensions["site"] = build_site(state.app.config["SETTINGS"], on_server=True)


@blueprint.get("/")
@blueprint.get("/<path:name>")
def file(name: str = "index.html") -> Response:
    data = current_app.extensions["site"].get(name)
    if data is None:
        abort(404, "There is no such page.")
    response = Response(data, mimetype=TYPES.get(PurePosixPath(name).suffix, "text/plain"))
    response.cache_control.no_cache = True
    response.add_etag()
    response.make_conditional(request)
    return response


@blueprint.get("/api/host")
def host() -> dict[str, object]:
    return {"phone_url": phone_url(), "photo": photo.available()}
