"""The word game's page. Its script reads the query string and asks the API for the game."""

from typing import NamedTuple

from flask import Blueprint, render_template

from services.gateway.http.languages import say
from shared.core.messages import Message, tc
from shared.words.wordlist import LENGTHS

blueprint = Blueprint("wordle_page", __name__)


class Example(NamedTuple):
    word: str
    letter: str
    marks: str


@blueprint.get("/wordle")
def wordle() -> str:
    # Translators: Any word of five different letters, in capitals. Its first letter is marked.
    correct = _example(tc("example word", "CHAIR"), "g", 0)
    # Translators: Any word of five letters, in capitals. Its middle letter is marked.
    present = _example(tc("example word", "CLOCK"), "y", 0.5)
    # Translators: Any word of five different letters, in capitals. Its last letter is marked.
    absent = _example(tc("example word", "SHELF"), "-", 1)
    return render_template("wordle/page.html", correct=correct, present=present, absent=absent)


@blueprint.get("/wordle/challenges")
def challenges() -> str:
    return render_template("wordle/challenges.html")


def _example(english: Message, mark: str, along: float) -> Example:
    """A word for the help, marked so far `along` it. Only a translation's letters go on tiles."""
    word = "".join(filter(str.isalpha, say(english)))[: LENGTHS[-1]] or str(english)
    place = int(along * (len(word) - 1))
    return Example(word, word[place], (" " * place + mark).ljust(len(word)))
