"""Drawing a link as a QR code."""

import io

import segno

from shared.core.errors import Invalid
from shared.core.messages import tn

# Three times the longest link that a page shares. The work grows with the square of it.
LONGEST_LINK = 250


def expect_fits(link: str) -> None:
    if len(link.encode()) > LONGEST_LINK:
        detail = tn(
            "A QR code holds a link of up to {count} character.",
            "A QR code holds a link of up to {count} characters.",
            LONGEST_LINK,
        )
        raise Invalid("bad_path", detail)


def svg(link: str) -> str:
    """Black on white, of no set size. It holds only shapes, so it is safe inside a page."""
    picture = io.BytesIO()
    # Every mask can be read, and trying all eight for the best takes most of the time.
    code = segno.make_qr(link.encode(), error="m", mask=2)
    code.save(picture, kind="svg", border=4, light="white", omitsize=True, xmldecl=False)
    return picture.getvalue().decode()
