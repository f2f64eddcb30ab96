"""Everything that the site holds about one player: finding it, and deleting it."""

from collections.abc import Iterator
from contextlib import suppress

from shared.core.errors import Conflict, NotFound
from shared.groups import membership
from shared.groups.store import members
from shared.players import devices
from shared.players import store as players
from shared.players.identity import Token
from shared.players.store import Player
from shared.races import rooms
from shared.site import Site
from shared.storage.change import Change
from shared.tictactoe import play as tictactoe
from shared.tictactoe.store import board_games, unfinished_boards
from shared.tictactoe.store.board_games import BoardGame
from shared.wordle.store import challenges, word_games
from shared.wordle.store.challenges import Challenge
from shared.wordle.store.word_games import WordGame


def word_games_of(site: Site, player_id: str) -> list[WordGame]:
    """An unfinished practice game is on no list. It names nobody, and expires when idle."""
    return word_games.history(site.redis, player_id)


def board_games_of(site: Site, player_id: str) -> list[BoardGame]:
    ended = board_games.history(site.redis, player_id)
    return ended + unfinished_boards.load(site.redis, player_id)


def challenges_of(site: Site, player_id: str) -> Iterator[Challenge]:
    page = challenges.made_by(site.redis, player_id, None)
    yield from page.items
    while page.earlier is not None:
        page = challenges.made_by(site.redis, player_id, page.earlier)
        yield from page.items


def delete(site: Site, token: Token) -> None:
    """First leaves every table at which somebody is waiting; then all else goes in one step."""
    rooms.forget(site, token.player_id)
    for game in unfinished_boards.load(site.redis, token.player_id):
        with suppress(Conflict, NotFound):
            tictactoe.resign(site, token.player_id, game.id, None)
    devices.acting(site, token, lambda change, player: _erase(site, change, player))


def _erase(site: Site, change: Change, player: Player) -> None:
    for member in members.all_of_player(site.redis, player.id):
        membership.forget(site, change, member)
    for word_game in word_games_of(site, player.id):
        word_games.delete(change, word_game)
        if word_game.challenge:
            challenges.remove_game(change, word_game.challenge, player.id)
    boards = board_games_of(site, player.id)
    friends = {person for game in boards for person in game.people} - {player.id}
    still_here = players.names(site.redis, list(friends))
    for board in boards:
        # A game with a friend is the friend's too. It keeps an id that now stands for nobody.
        if still_here.keys().isdisjoint(board.people):
            board_games.delete(change, board)
    challenges.forget(site.redis, change, player.id)
    devices.release_recovery_key(change, player)
    players.delete(site.redis, change, player)
