"""Hints in both games.

Asking starts the coach's work, and asking again once it is ready hands the hint over. Only then is
the game marked as hinted: so a hint that came too late costs nothing, and no worker ever changes a
game under a player who is about to move in it.
"""

from shared.errors import Conflict, Forbidden
from shared.play import tictactoe, wordle
from shared.play.coaching import errands
from shared.play.site import Site
from shared.rules.tictactoe import CLASSIC
from shared.store.board_games import BoardGame
from shared.store.change import Change, persistently
from shared.store.coaching import BoardHint, HintKind, Stage, WordHints
from shared.store.due import Queue
from shared.store.word_games import WordGame


def ask_word(
    site: Site, player_id: str, game_id: str, kind: HintKind | None, version: int | None
) -> tuple[WordGame, WordHints]:
    """With no `kind`, asks for the gentlest hint that this turn has not had."""

    def attempt() -> tuple[WordGame, WordHints]:
        game = wordle.find(site, player_id, game_id)
        if game.kind not in ("daily", "practice"):
            raise Forbidden("no_hints", "There are no hints in challenges, groups or races.")
        game.expect(version)
        if game.ended is not None:
            raise Conflict("game_over", "This game is over. Its review is open instead.")
        hints = WordHints.find(site.redis, game.id, player_id)
        if hints is None or not suits_word(hints, game):
            turn, difficulty = len(game.guesses), game.difficulty
            asked = WordHints(id=game.id, owner=player_id, turn=turn, difficulty=difficulty)
            return game, errands.begin(site, asked, hints)
        if hints.stage is not Stage.READY:
            return game, errands.resumed(site, hints, player_id)

        wanted = kind or next((each for each in HintKind if each not in hints.given), None)
        if wanted is None or wanted in hints.given:
            return game, hints
        hints = hints.next(given=(*hints.given, wanted))
        change = Change()
        hints.save(change)
        return wordle.save(site, change, game.next(hints=game.hints + 1)), hints

    return persistently(attempt)


def for_word(site: Site, game: WordGame) -> WordHints | None:
    hints = WordHints.find(site.redis, game.id, game.player)
    return hints if hints and suits_word(hints, game) else None


def suits_word(hints: WordHints, game: WordGame) -> bool:
    same = (hints.turn, hints.difficulty) == (len(game.guesses), game.difficulty)
    return same and game.ended is None


def ask_board(
    site: Site, player_id: str, game_id: str, version: int | None
) -> tuple[BoardGame, BoardHint]:
    def attempt() -> tuple[BoardGame, BoardHint]:
        game, side = tictactoe.seated(site, player_id, game_id, version)
        if game.seat(side.other).bot is None:
            raise Forbidden("no_hints", "There are no hints in a game with a friend.")
        if side is not game.board.turn:
            raise Conflict("not_your_turn", "Ask for a hint when it is your turn.")
        hint = BoardHint.find(site.redis, game.id, player_id)
        if hint is None or not suits_board(hint, game):
            queue = Queue.QUICK if game.shape == CLASSIC else Queue.DEEP
            asked = BoardHint(id=game.id, owner=player_id, queue=queue, moves=game.moves)
            return game, errands.begin(site, asked, hint)
        if hint.stage is not Stage.READY or hint.given:
            return game, errands.resumed(site, hint, player_id)

        hint = hint.next(given=True)
        change = Change()
        hint.save(change)
        return tictactoe.save(site, change, game, game.next(counts=False)), hint

    return persistently(attempt)


def for_board(site: Site, game: BoardGame, player_id: str) -> BoardHint | None:
    hint = BoardHint.find(site.redis, game.id, player_id)
    return hint if hint and suits_board(hint, game) else None


def suits_board(hint: BoardHint, game: BoardGame) -> bool:
    return hint.moves == game.moves and game.ended is None
