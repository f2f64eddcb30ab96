"""The word game's page. Its script reads the query string and asks the API for the game."""

from flask import Blueprint, render_template

blueprint = Blueprint("wordle_page", __name__)


@blueprint.get("/wordle")
def wordle() -> str:
    return render_template("wordle/page.html")


@blueprint.get("/wordle/challenges")
def challenges() -> str:
    return render_template("wordle/challenges.html")
