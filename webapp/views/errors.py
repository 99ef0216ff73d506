"""The one place where errors become responses: JSON under /api/, a page elsewhere."""

from flask import Blueprint, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from printables.errors import PrintError
from webapp.errors import InputError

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
    return error_response(error.description or error.name, error.code or 500)
