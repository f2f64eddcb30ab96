"""Hints in both games."""

from pydantic import BaseModel, Field

from services.gateway.http import identity
from services.gateway.http.api import API
from services.gateway.http.bodies import Versioned
from services.gateway.http.context import site
from services.gateway.http.openapi import CoachState
from services.gateway.tictactoe import views as tictactoe_view
from services.gateway.tictactoe.views import BoardGameView
from services.gateway.wordle import views as wordle_view
from services.gateway.wordle.views import WordGameView
from shared.coach import coach_jobs, hints
from shared.coach.store import BoardHint, HintKind, WordHints
from shared.core.messages import Message
from shared.tictactoe import play as tictactoe
from shared.wordle import play as wordle

blueprint = API("hints", __name__, tag="Coach")


class HintRequest(Versioned):
    kind: HintKind | None = Field(None, description="By default, the gentlest not yet given.")


class CoachProgress(BaseModel):
    state: CoachState = Field(
        description="`delayed`: no worker is running. `stalled`: it failed; ask again to retry."
    )
    place: int | None = Field(description="In the queue, from 1.")


class WordHintView(CoachProgress):
    """This turn's hints. Each is null until it has been given."""

    given: tuple[HintKind, ...] = ()
    words_left: int | None = None
    words_on_boards: tuple[int, ...] | None = Field(None, description="0 for a solved board.")
    letter: str | None = Field(None, description="A letter of the answer.")
    letter_place: int | None = Field(None, description="From 0; only once every letter is found.")
    letter_board: int | None = Field(None, description="From 0, where there are many.")
    letter_words: int | None = Field(
        None, description="Against the adversary: how many words left have it, unless all do."
    )
    guess: str | None = None


class BoardHintView(CoachProgress):
    """The hint for this position. All is null until it has been given."""

    cell: int | None = None
    proven: bool | None = None
    comment: Message | None = None


class HintedWordGame(WordGameView):
    hint: WordHintView


class HintedBoardGame(BoardGameView):
    hint: BoardHintView


@blueprint.post("/wordle/games/<game_id>/hint")
@blueprint.input(HintRequest, arg_name="body")
@blueprint.output(HintedWordGame)
def ask_word_hint(game_id: str, body: HintRequest) -> HintedWordGame:
    """Ask for a hint in a word game

    The first request of a turn sets the coach to work. Once `hint.state` is `ready`, each request
    gives one hint and adds it to the game's `hints`. Daily, practice and adversary games only.
    """
    game, found = hints.ask_word(site(), identity.writer().id, game_id, body.kind, body.version)
    return HintedWordGame(**dict(wordle_view.view(site(), game)), hint=_word_view(found))


@blueprint.get("/wordle/games/<game_id>/hint")
@blueprint.output(WordHintView)
def read_word_hint(game_id: str) -> WordHintView:
    """The hints given this turn, and whether the coach is ready"""
    return _word_view(hints.for_word(site(), wordle.find(site(), identity.reader_id(), game_id)))


@blueprint.post("/tictactoe/games/<game_id>/hint")
@blueprint.input(Versioned, arg_name="body")
@blueprint.output(HintedBoardGame)
def ask_board_hint(game_id: str, body: Versioned) -> HintedBoardGame:
    """Ask for a hint against a bot

    The first request in a position sets the coach to work. Once `hint.state` is `ready`, the next
    gives the hint, and the game then counts in no record.
    """
    player = identity.writer()
    game, found = hints.ask_board(site(), player.id, game_id, body.version)
    shown = tictactoe_view.view(site(), game, player)
    return HintedBoardGame(**dict(shown), hint=_board_view(found))


@blueprint.get("/tictactoe/games/<game_id>/hint")
@blueprint.output(BoardHintView)
def read_board_hint(game_id: str) -> BoardHintView:
    """The hint given in this position, and whether the coach is ready"""
    player_id = identity.reader_id()
    return _board_view(hints.for_board(site(), tictactoe.find(site(), game_id), player_id))


def _word_view(found: WordHints | None) -> WordHintView:
    wait = coach_jobs.wait(site(), found)
    view = WordHintView(state=wait.state, place=wait.position)
    if found and found.advice:
        view.given = found.given
        if HintKind.COUNT in found.given:
            view.words_left, view.words_on_boards = found.advice.words_left, found.advice.on_boards
        if HintKind.LETTER in found.given:
            view.letter, view.letter_place = found.advice.letter, found.advice.place
            view.letter_board, view.letter_words = found.advice.board, found.advice.letter_words
        if HintKind.GUESS in found.given:
            view.guess = found.advice.guess
    return view


def _board_view(found: BoardHint | None) -> BoardHintView:
    wait = coach_jobs.wait(site(), found)
    advice = dict(found.advice) if found and found.advice and found.given else {}
    return BoardHintView(state=wait.state, place=wait.position, **advice)
