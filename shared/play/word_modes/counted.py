"""What the modes that count in a player's own statistics have in common."""

from shared.play.site import Site
from shared.play.word_modes import Mode
from shared.store import word_results
from shared.store.change import Change
from shared.store.word_games import WordGame


class Counted(Mode):
    def saving(self, site: Site, change: Change, game: WordGame) -> None:
        if game.ended is not None:
            word_results.add(change, game)
