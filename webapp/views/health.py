"""Whether storage works, and the answer to any request that needs it when it does not."""

from flask import Blueprint, Response, jsonify

from webapp.store.errors import StorageError
from webapp.store.saved import storage_is_full
from webapp.views.errors import error_response

blueprint = Blueprint("health", __name__)


@blueprint.get("/health")
def health() -> Response:
    try:
        # A full server still deals and prints, so it must not be taken out of service.
        response = jsonify(status="ok", **({"storage": "full"} if storage_is_full() else {}))
    except StorageError as error:
        response = jsonify(status="degraded", error=str(error))
        response.status_code = 503
    response.cache_control.no_store = True
    return response


@blueprint.app_errorhandler(StorageError)
def unavailable(error: StorageError) -> Response:
    return error_response(str(error), 503)
