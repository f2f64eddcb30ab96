"""Reviews of ended games: worked out once, when first asked for, and kept."""

from typing import TypeVar

from shared.coach import coach_jobs
from shared.coach.store import BoardReview, WordReview
from shared.core.errors import Conflict, Forbidden
from shared.core.messages import t
from shared.site import Site
from shared.storage.change import retry_on_conflict
from shared.tictactoe import play as tictactoe
from shared.tictactoe.store.board_games import BoardGame
from shared.wordle import play as wordle
from shared.wordle.store.word_games import WordGame

R = TypeVar("R", WordReview, BoardReview)


def ended_word_game(site: Site, player_id: str, game_id: str) -> WordGame:
    game = wordle.look(site, player_id, game_id)
    if game.ended is None:
        raise _not_over()
    if game.written:
        raise Forbidden("no_review", t("The coach does not review spelling words."))
    if wordle.shown_answer(site, game) is None:
        raise Conflict(
            "game_not_over", t("The review opens when the round has ended for everybody.")
        )
    return game


def ended_board_game(site: Site, game_id: str) -> BoardGame:
    game = tictactoe.find(site, game_id)
    if game.ended is None:
        raise _not_over()
    return game


def ask(site: Site, kind: type[R], game_id: str, player_id: str) -> R:
    def attempt() -> R:
        if review := read(site, kind, game_id, player_id):
            return coach_jobs.resumed(site, review, player_id)
        return coach_jobs.begin(site, kind(id=game_id, owner=player_id))

    return retry_on_conflict(attempt)


def read(site: Site, kind: type[R], game_id: str, player_id: str = "") -> R | None:
    if review := kind.find(site.redis, game_id, player_id):
        review.renew(site.redis)
    return review


def _not_over() -> Conflict:
    return Conflict("game_not_over", t("A game can be reviewed once it has ended."))
