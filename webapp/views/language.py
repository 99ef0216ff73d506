"""Which language a request is answered in."""

from contextlib import ExitStack

from flask import Blueprint, Response, g, request
from markupsafe import Markup, escape

from webapp.language import LANGUAGES, current, speaking

# The phone app sets the same cookie, so one choice holds for it and for the server's pages.
COOKIE = "language"
YEAR = 365 * 24 * 3600

blueprint = Blueprint("language", __name__)


def _wanted() -> str:
    asked = request.args.get("language")
    if asked in LANGUAGES:
        return asked
    if request.path.startswith("/api/"):
        return "en"
    accepted = (tag.partition("-")[0].lower() for tag in request.accept_languages.values())
    choices = (request.cookies.get(COOKIE), *accepted)
    return next((code for code in choices if code in LANGUAGES), "en")


@blueprint.before_app_request
def start_speaking() -> None:
    g.speaking = ExitStack()
    g.speaking.enter_context(speaking(_wanted()))


@blueprint.teardown_app_request
def stop_speaking(_error: BaseException | None) -> None:
    g.pop("speaking", ExitStack()).close()


@blueprint.after_app_request
def remember_choice(response: Response) -> Response:
    if response.mimetype == "text/html":
        response.vary.update(["Accept-Language", "Cookie"])
        if (asked := request.args.get("language")) in LANGUAGES:
            path = f"{request.script_root}/"
            response.set_cookie(COOKIE, asked, max_age=YEAR, path=path, samesite="Lax")
    return response


@blueprint.app_context_processor
def facts() -> dict[str, object]:
    return {"language": current().code, "direction": current().direction, "languages": LANGUAGES}


# A translation is text and so is escaped, but a parameter that is markup, such as a link, stays so.
@blueprint.app_template_global("_")
def say(message: str, /, **names: object) -> Markup:
    return escape(current().catalogue.gettext(message)).format(**current().written(names))


@blueprint.app_template_global("n_")
def say_counted(one: str, many: str, count: int, /, **names: object) -> Markup:
    message = current().catalogue.ngettext(one, many, count)
    return escape(message).format(**current().written({"count": count, **names}))
