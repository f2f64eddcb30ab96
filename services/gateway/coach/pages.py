"""The coach's reviews. Their scripts read the game's id from the query string."""

from flask import Blueprint, render_template

blueprint = Blueprint("review_pages", __name__)


@blueprint.get("/wordle/review")
def word_review() -> str:
    return render_template("coach/word_review.html")


@blueprint.get("/tictactoe/review")
def board_review() -> str:
    return render_template("coach/board_review.html")
