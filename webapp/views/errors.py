"""The one place where errors become responses: JSON under /api/, a page elsewhere."""

from flask import Blueprint, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from printables.errors import PrintError
from webapp.errors import InputError
from webapp.language import N_, _

TOO_OFTEN = N_("The server is getting too many requests from here. Wait a little, then try again.")
PLAIN_WORDS = {
    404: N_("There is no such page."),
    413: N_("That is more than the {size} KB that this server takes in one request."),
    500: N_("Something went wrong on the server. Its log has the details."),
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
    message = error.description or error.name
    if is_stock and status in PLAIN_WORDS:
        message = _(PLAIN_WORDS[status], size=(request.max_content_length or 0) // 1024)
    response = error_response(message, status)
    response.headers.extend((n, v) for n, v in error.get_headers() if n != "Content-Type")
    return response
