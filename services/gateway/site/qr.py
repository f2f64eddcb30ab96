"""QR codes, of this site's own pages only."""

import re

from flask import Blueprint, Response, request
from limits import parse

from services.gateway.http import qr_codes, rate_limits
from services.gateway.http.addresses import public_url
from services.gateway.http.rate_limits import Limit
from shared.core.errors import Invalid
from shared.core.messages import t

blueprint = Blueprint("qr", __name__)

CODES = Limit("qr", parse("600/minute"), t("That was a lot of QR codes. Wait a moment."))


@blueprint.get("/qr.svg")
def qr() -> Response:
    path = request.args.get("path", "")
    if not re.fullmatch(r"/[!-~]*", path):
        raise Invalid("bad_path", t("A QR code is made for a path on this site, such as /wordle."))
    qr_codes.expect_fits(link := public_url(path))
    rate_limits.hit(CODES, rate_limits.address())
    return Response(qr_codes.svg(link), mimetype="image/svg+xml")
