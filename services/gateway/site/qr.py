"""QR codes, of this site's own pages only."""

import io
import re

import segno
from flask import Blueprint, Response, request
from limits import parse

from services.gateway.http import rate_limits
from services.gateway.http.addresses import public_url
from services.gateway.http.rate_limits import Limit
from shared.core.errors import Invalid
from shared.core.messages import t, tn

blueprint = Blueprint("qr", __name__)

# Three times the longest link that a page shares. The work grows with the square of it.
LONGEST_LINK = 250
CODES = Limit("qr", parse("600/minute"), t("That was a lot of QR codes. Wait a moment."))


@blueprint.get("/qr.svg")
def qr() -> Response:
    path = request.args.get("path", "")
    if not re.fullmatch(r"/[!-~]*", path):
        raise Invalid("bad_path", t("A QR code is made for a path on this site, such as /wordle."))
    if len(link := public_url(path).encode()) > LONGEST_LINK:
        detail = tn(
            "A QR code holds a link of up to {count} character.",
            "A QR code holds a link of up to {count} characters.",
            LONGEST_LINK,
        )
        raise Invalid("bad_path", detail)
    rate_limits.hit(CODES, rate_limits.address())
    picture = io.BytesIO()
    # Every mask can be read, and trying all eight for the best takes most of the time.
    code = segno.make_qr(link, error="m", mask=2)
    code.save(picture, kind="svg", border=4, light="white", omitsize=True, xmldecl=False)
    return Response(picture.getvalue(), mimetype="image/svg+xml")
