"""What the coach holds about a player: hints and reviews, which are found through their games.

They can be worked out again from the games, so they are no part of a download.
"""

from shared.coach.store import BoardHint, BoardReview, WordHints, WordReview
from shared.players.personal_data import Holdings
from shared.site import Site
from shared.storage.change import Change
from shared.tictactoe.store import board_games
from shared.wordle.store import word_games


def _erase(site: Site, player_id: str) -> None:
    for games in word_games.of_player(site.redis, player_id):
        change = Change()
        for game in games:
            change.write("DEL", WordHints.key_of(game.id, player_id))
            change.write("DEL", WordReview.key_of(game.id, player_id))
        change.commit(site.redis)
    for boards in board_games.of_player(site.redis, player_id):
        change = Change()
        for board in boards:
            change.write("DEL", BoardHint.key_of(board.id, player_id))
            if board.involved == {player_id}:
                change.write("DEL", BoardReview.key_of(board.id, player_id))
        change.commit(site.redis)


HOLDINGS = Holdings({}, _erase)
