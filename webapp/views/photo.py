"""Reads the words in an uploaded photo of the table. The photo is not kept."""

from dataclasses import asdict
from threading import BoundedSemaphore, Lock

from flask import Blueprint, Response, abort, jsonify, request

from webapp import photo

blueprint = Blueprint("photo", __name__)

# Each waiting photo holds one of the server's threads, and other pages need the rest.
MAX_WAITING = 2
BUSY = "Other photos are being read. Try again in a few seconds."

_admitted = BoundedSemaphore(1 + MAX_WAITING)
_reading = Lock()


@blueprint.post("/api/photos")
def read() -> Response:
    if not photo.available():
        abort(404, photo.HOW_TO_INSTALL)
    if (request.content_length or 0) > photo.MAX_PHOTO_BYTES:
        abort(413, photo.TOO_MANY_BYTES)
    request.max_content_length = photo.MAX_PHOTO_BYTES + 1
    if not _admitted.acquire(blocking=False):
        abort(429, BUSY)
    try:
        upload = request.get_data(cache=False)
        with _reading:
            cells = photo.read_board(upload)
    finally:
        _admitted.release()
    return jsonify(columns=photo.SIDE, cells=[asdict(cell) for cell in cells])
