"""One line a request. It names the route and never the address, which may hold a secret."""

import logging
import time

from flask import Blueprint, Response, current_app, g, request

QUIET_ENDPOINTS = {"static", "health.health", "host.host"}
# Devices keep polling a room that has ended, or whose database is away, again and again.
SILENT_ENDPOINTS = {"rooms.poll"}

blueprint = Blueprint("logs", __name__)


def describe_request() -> str:
    rule = request.url_rule
    return f"{request.method} {rule}" if rule else "(no route)"


@blueprint.before_app_request
def start_clock() -> None:
    g.started = time.perf_counter()


@blueprint.after_app_request
def log_request(response: Response) -> Response:
    status = response.status_code
    if request.endpoint in SILENT_ENDPOINTS:
        return response
    if request.endpoint not in QUIET_ENDPOINTS or status >= 400:
        level = logging.WARNING if status == 429 or status >= 500 else logging.INFO
        took = 1000 * (time.perf_counter() - g.started)
        current_app.logger.log(level, "%s %d %.0f ms", describe_request(), status, took)
    return response
