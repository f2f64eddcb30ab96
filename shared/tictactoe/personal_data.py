"""What tic-tac-toe holds about a player: their games."""

from contextlib import suppress

from shared.core.errors import Conflict, NotFound
from shared.players import store as players
from shared.players.personal_data import Holdings
from shared.site import Site
from shared.storage.change import Change
from shared.tictactoe import play
from shared.tictactoe.store import board_games, unfinished_boards
from shared.tictactoe.store.board_games import BoardGame


def _games(site: Site, player_id: str) -> list[BoardGame]:
    ended = board_games.history(site.redis, player_id)
    return ended + unfinished_boards.load(site.redis, player_id)


def _leave(site: Site, player_id: str) -> None:
    for game in unfinished_boards.load(site.redis, player_id):
        with suppress(Conflict, NotFound):
            play.resign(site, player_id, game.id, None)


def _erase(site: Site, change: Change, player_id: str) -> None:
    games = _games(site, player_id)
    friends = {person for game in games for person in game.people} - {player_id}
    still_here = players.names(site.redis, list(friends))
    for game in games:
        # A game with a friend is the friend's too. It keeps an id that now stands for nobody.
        if still_here.keys().isdisjoint(game.people):
            board_games.delete(change, game)


HOLDINGS = Holdings({"board_games": _games}, _leave, _erase)
