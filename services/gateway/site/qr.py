"""QR codes, of this site's own pages only."""

import io
import re

import segno
from flask import Blueprint, Response, request

from services.gateway.http.addresses import public_url
from shared.core.errors import Invalid

blueprint = Blueprint("qr", __name__)


@blueprint.get("/qr.svg")
def qr() -> Response:
    path = request.args.get("path", "")
    if not re.fullmatch(r"/[!-~]{0,300}", path):
        raise Invalid("bad_path", "A QR code is made for a path on this site, such as /wordle.")
    picture = io.BytesIO()
    code = segno.make_qr(public_url(path), error="m")
    code.save(picture, kind="svg", border=4, light="white", omitsize=True, xmldecl=False)
    return Response(picture.getvalue(), mimetype="image/svg+xml")
