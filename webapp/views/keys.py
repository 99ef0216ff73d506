"""Keys as JSON and as QR codes."""

import qrcode
from flask import Blueprint, Response, request
from qrcode.image.svg import SvgPathFillImage

from webapp.errors import InputError
from webapp.game.codes import parse_code
from webapp.game.decks import MAX_CARD, key_at, random_seed
from webapp.game.describe import describe_key
from webapp.game.keys import parse_variant
from webapp.game.links import key_link
from webapp.views.context import phone_url

blueprint = Blueprint("keys", __name__, url_prefix="/api/keys")


@blueprint.get("")
def draw() -> dict[str, object]:
    seed = request.args.get("seed") or random_seed()
    variant = parse_variant(request.args.get("variant") or "classic")
    try:
        card = int(request.args.get("card") or 1)
    except ValueError:
        raise InputError(f"The card must be a whole number from 1 to {MAX_CARD:,}.") from None
    return describe_key(key_at(seed, variant, card), phone_url() or request.url_root)


@blueprint.get("/<code>")
def read(code: str) -> dict[str, object]:
    return describe_key(parse_code(code), phone_url() or request.url_root)


@blueprint.get("/<code>/qr.svg")
def qr(code: str) -> Response:
    image = qrcode.make(key_link(phone_url(), parse_code(code)), image_factory=SvgPathFillImage)
    return Response(image.to_string(), mimetype="image/svg+xml")
