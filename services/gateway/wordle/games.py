"""Playing the word game."""

from typing import Literal, Self

from flask import Response
from pydantic import Field, StrictInt, model_validator

from services.gateway.http import allowances, identity, rate_limits, streams
from services.gateway.http.api import API
from services.gateway.http.bodies import Body, Day, Handle, Typed, Versioned
from services.gateway.http.context import site
from services.gateway.wordle.views import WordGameView, view
from shared.core import days
from shared.core.errors import Invalid
from shared.core.messages import t
from shared.wordle import play as wordle
from shared.wordle.modes import NewGame, Resumed
from shared.wordle.rules import ATTEMPTS, Difficulty
from shared.wordle.store import word_games
from shared.wordle.store.word_games import WordGame
from shared.words.wordlist import LENGTHS

blueprint = API("wordle_games", __name__, url_prefix="/wordle/games", tag="Words")

ONLY_FOR = {
    "length": ("practice", "adversary"),
    "attempts": ("practice",),
    "boards": ("daily", "practice"),
    "date": ("daily",),
    "group": ("daily",),
    "challenge": ("challenge",),
    "set": ("set",),
    "again": ("set",),
}


class NewWordGame(Body):
    mode: Literal["daily", "practice", "challenge", "set", "adversary"]
    list: Handle = "en"
    length: StrictInt | None = Field(None, ge=LENGTHS[0], le=LENGTHS[-1])
    attempts: StrictInt | None = Field(None, ge=ATTEMPTS[0], le=ATTEMPTS[-1])
    boards: Literal[2, 4, 8] | None = Field(None, description="Words at once; five more tries.")
    difficulty: Difficulty = Difficulty.NORMAL
    timezone: Handle = Field("UTC", description="An IANA name. It decides which date is today.")
    date: Day | None = Field(None, description="An earlier date's word.")
    challenge: Handle | None = None
    group: Handle | None = Field(None, description="This group's daily word, not the site's.")
    set: Handle | None = Field(None, description="A class's set. You get your next word of it.")
    again: StrictInt | None = Field(
        None, ge=1, description="The number of a word in the set that you have played, to practise."
    )

    @model_validator(mode="after")
    def _fits_the_mode(self) -> Self:
        for field, modes in ONLY_FOR.items():
            if getattr(self, field) is not None and self.mode not in modes:
                mode = "/".join(modes)
                detail = t("Only a {mode} game takes `{field}`.", mode=mode, field=field)
                raise Invalid("bad_request", detail)
        for field in ("attempts", "group"):
            if self.boards and getattr(self, field) is not None:
                raise Invalid("bad_request", t("Many boards take no `{field}`.", field=field))
        if self.mode == "challenge" and self.challenge is None:
            raise ValueError(t("A challenge game needs the id of its `challenge`"))
        if self.mode == "set" and self.set is None:
            raise ValueError(t("A set's game needs the id of its `set`"))
        return self


class Guess(Versioned):
    word: Typed


class NewDifficulty(Versioned):
    difficulty: Difficulty


@blueprint.post("")
@blueprint.input(NewWordGame, arg_name="body")
@blueprint.output(WordGameView, status_code=201)
@blueprint.doc(responses={200: "The game that you had already begun, in the same form"})
def start(body: NewWordGame) -> tuple[WordGameView, int]:
    """Start a word game, or resume your game on that daily word, challenge or set"""
    player = identity.writer()
    rate_limits.hit(rate_limits.NEW_GAMES, player.id)
    days.zone(body.timezone)
    options = NewGame(**body.model_dump(exclude={"mode"}, exclude_none=True))
    kind = "group" if body.group else body.mode
    begun = wordle.start(site(), player, kind, options, lambda: allowances.add_records(player.id))
    if isinstance(begun, Resumed):
        return view(site(), begun.game), 200
    return view(site(), begun), 201


@blueprint.get("/<game_id>")
@blueprint.output(WordGameView)
def read(game_id: str) -> WordGameView:
    """A word game of yours"""
    return view(site(), wordle.look(site(), identity.reader_id(), game_id))


@blueprint.get("/<game_id>/events")
@blueprint.doc(responses=streams.DOCUMENTED)
def events(game_id: str) -> Response:
    """Follow a word game of yours"""
    here, player_id = site(), identity.reader_id()
    feed = streams.Feed(
        word_games.channel(game_id),
        load=lambda: view(here, wordle.look(here, player_id, game_id)),
        # A game passes to another player along with a place in its group.
        parse=lambda text: view(here, wordle.owned(player_id, WordGame.decode(text))),
    )
    return streams.respond(feed, player_id)


@blueprint.post("/<game_id>/guesses")
@blueprint.input(Guess, arg_name="body")
@blueprint.output(WordGameView)
def guess(game_id: str, body: Guess) -> WordGameView:
    """Make a guess

    A refusal costs no turn: `wrong_length`, `unknown_word`, `repeated_guess` or `ignores_clues`.
    """
    here = site()
    claimed, found = wordle.player_and_game(here, identity.claimed_id(), game_id)
    game = wordle.owned(identity.writer(claimed).id, found)
    return view(here, wordle.guess(here, game, body.word, body.version))


@blueprint.patch("/<game_id>")
@blueprint.input(NewDifficulty, arg_name="body")
@blueprint.output(WordGameView)
def set_difficulty(game_id: str, body: NewDifficulty) -> WordGameView:
    """Change the difficulty, before the first guess"""
    player = identity.writer()
    game = wordle.set_difficulty(site(), player.id, game_id, body.difficulty, body.version)
    return view(site(), game)


@blueprint.post("/<game_id>/resign")
@blueprint.input(Versioned, arg_name="body")
@blueprint.output(WordGameView)
def resign(game_id: str, body: Versioned) -> WordGameView:
    """Give up"""
    return view(site(), wordle.resign(site(), identity.writer().id, game_id, body.version))
