"""The people at the board: their unfinished games, their records, and whether they are there."""

from shared.core.errors import Forbidden
from shared.site import Site
from shared.tictactoe import play
from shared.tictactoe.roster import Roster
from shared.tictactoe.rules import Side
from shared.tictactoe.store import board_presence, board_records, unfinished_boards
from shared.tictactoe.store.board_games import BoardGame
from shared.tictactoe.store.board_records import Tally


def unfinished_games(site: Site, player_id: str) -> list[BoardGame]:
    return unfinished_boards.load(site.redis, player_id)


def records(site: Site, player_id: str) -> list[Tally]:
    """Smallest board first, and on each board in the roster's order."""
    order = {opponent_id: index for index, opponent_id in enumerate(site.part(Roster))}
    return sorted(
        board_records.load(site.redis, player_id),
        key=lambda each: (each.shape.size, str(each.shape), order.get(each.opponent, len(order))),
    )


def attend(site: Site, player_id: str, game_id: str) -> dict[Side, bool]:
    """Notes that a player is at the board, and says which sides are."""
    side = play.find(site, game_id).side_of(player_id)
    if side is None:
        raise Forbidden("not_your_game", play.ONLY_WATCHING)
    return board_presence.attend(site.redis, game_id, side, int(site.clock()))
