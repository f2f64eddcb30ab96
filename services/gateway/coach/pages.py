"""The coach's reviews. Their scripts read the game's id from the query string."""

from flask import Blueprint, render_template, request

blueprint = Blueprint("review_pages", __name__)


@blueprint.get("/wordle/review")
def word_review() -> str:
    """With no game to review, asks for one that was played elsewhere."""
    has_game = request.args.get("game")
    return render_template("coach/word_review.html" if has_game else "coach/elsewhere.html")


@blueprint.get("/tictactoe/review")
def board_review() -> str:
    return render_template("coach/board_review.html")
