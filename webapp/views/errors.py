"""The one place where errors become responses: JSON under /api/, a page elsewhere."""

from flask import Blueprint, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from printables.errors import PrintError
from webapp.errors import InputError

TOO_OFTEN = "The server is getting too many requests from here. Wait a little, then try again."
PLAIN_WORDS = {
    404: "There is no such page.",
    413: "That is more than this server takes in one request.",
    500: "Something went wrong on the server. Its log has the details.",
}

blueprint = Blueprint("errors", __name__)


def error_response(message: str, status: int) -> Response:
    if request.path.startswith("/api/"):
        return make_response(jsonify(error=message), status)
    return make_response(render_template("error.html", message=message), status)


@blueprint.app_errorhandler(InputError)
@blueprint.app_errorhandler(PrintError)
def refused(error: ValueError) -> Response:
    return error_response(str(error), 400)


@blueprint.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> Response:
    status = error.code or 500
    is_stock = error.description == type(error).description
    message = PLAIN_WORDS.get(status) if is_stock else None
    response = error_response(message or error.description or error.name, status)
    response.headers.extend((n, v) for n, v in error.get_headers() if n != "Content-Type")
    return response
