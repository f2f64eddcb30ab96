"""What the modes that count in a player's own statistics have in common."""

from shared.site import Site
from shared.storage.change import Change
from shared.wordle.modes import Mode
from shared.wordle.store import word_results
from shared.wordle.store.word_games import WordGame


class Counted(Mode):
    def saving(self, site: Site, change: Change, game: WordGame) -> None:
        if game.ended is not None:
            word_results.add(change, game)
