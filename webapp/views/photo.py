"""Reads the words in an uploaded photo of the table. The photo is not kept."""

from dataclasses import asdict

from flask import Blueprint, Response, abort, jsonify, request

from webapp import photo
from webapp.views.queues import PHOTOS

blueprint = Blueprint("photo", __name__)


@blueprint.post("/api/photos")
def read() -> Response:
    if not photo.available():
        abort(404, photo.HOW_TO_INSTALL)
    if (request.content_length or 0) > photo.MAX_PHOTO_BYTES:
        abort(413, photo.too_many_bytes())
    request.max_content_length = photo.MAX_PHOTO_BYTES + 1
    # All of it arrives before it joins the queue, so a stalled upload holds nobody up.
    cells = PHOTOS.run(photo.read_board, request.get_data(cache=False))
    return jsonify(columns=photo.SIDE, cells=[asdict(cell) for cell in cells])
