"""The home page, and the manifest that lets a phone put the site on its home screen."""

import unicodedata

from flask import Blueprint, Response, render_template

from services.gateway.http import identity
from services.gateway.http.languages import say
from shared.core.messages import t
from shared.wordle.rules import MANY_BOARDS, Mark, score

blueprint = Blueprint("home", __name__)

# Translators: A game in the home page's picture: two guesses, then the hidden word. Choose three
# homely words of your own, in capitals, that share some letters and have one length, from 4 to 6.
PICTURED_GAME = t("CHAIR PLATE TABLE")
PICTURED_LENGTHS = range(4, 7)
# As the `tiles` macro takes them.
SIGNS = {Mark.CORRECT: "g", Mark.PRESENT: "y", Mark.ABSENT: "-"}


@blueprint.get("/")
def home() -> str:
    """Who is returning is told by the cookie alone, so the page has its shape from the start."""
    return render_template(
        "site/home.html",
        pictured_game=_pictured_game(),
        is_returning=identity.claimed_id() not in ("", identity.VISITOR),
        many_boards=MANY_BOARDS,
    )


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    return Response(render_template("site/manifest.json"), mimetype="application/manifest+json")


def _pictured_game() -> list[tuple[str, str]]:
    """Each word with its marks; the English ones, if the translation is not such a game."""
    words = unicodedata.normalize("NFC", say(PICTURED_GAME)).split()
    is_game = len(words) == 3 and len(words[-1]) in PICTURED_LENGTHS
    if not (is_game and all(word.isalpha() and len(word) == len(words[-1]) for word in words)):
        words = PICTURED_GAME.split()
    return [(word, "".join(SIGNS[mark] for mark in score(words[-1], word))) for word in words]
