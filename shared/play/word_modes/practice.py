"""Practice: as many games as one likes, of any length that the list has."""

from shared.errors import Invalid
from shared.ids import new_id
from shared.play import lists
from shared.play.site import Site
from shared.play.word_modes import Mode, Wish
from shared.rules.wordle import USUAL_ATTEMPTS
from shared.store.change import Change
from shared.store.players import Player
from shared.store.word_games import WordGame


class Practice(Mode):
    def begin(self, site: Site, change: Change, player: Player, wish: Wish) -> WordGame:
        words = lists.find(site, wish.list)
        length = wish.length or words.daily_length
        answers = lists.answers(site, words, length)
        if not answers:
            of_length = f" of {length} letters" if length else ""
            raise Invalid("empty_list", f"This list has no words{of_length}.")
        return WordGame(
            id=new_id(),
            player=player.id,
            mode="practice",
            list=words.name,
            language=words.language.code,
            answer=site.rng.choice(answers),
            attempts=wish.attempts or USUAL_ATTEMPTS,
            difficulty=wish.difficulty,
            started=site.timestamp(),
        )


mode = Practice()
