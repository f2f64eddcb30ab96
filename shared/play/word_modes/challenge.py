"""Playing a word that somebody set: one game of it for each player."""

from shared.errors import Conflict
from shared.ids import new_id
from shared.play.challenges import find
from shared.play.site import Site
from shared.play.word_modes import Resumed, Wish
from shared.play.word_modes.counted import Counted
from shared.store import challenges, word_games
from shared.store.change import Change
from shared.store.players import Player
from shared.store.word_games import WordGame

MOST_PLAYERS = 5000


class Challenged(Counted):
    def begin(self, site: Site, change: Change, player: Player, wish: Wish) -> WordGame | Resumed:
        challenge = find(site, wish.challenge or "")
        earlier = challenges.game_id(site.redis, challenge.id, player.id)
        if earlier and (game := word_games.load(site.redis, earlier)):
            return Resumed(game)
        game = WordGame(
            id=new_id(),
            player=player.id,
            mode="challenge",
            list=challenge.list,
            language=challenge.language,
            answer=challenge.word,
            difficulty=wish.difficulty,
            started=site.timestamp(),
            challenge=challenge.id,
            clue=challenge.clue,
            any_letters=challenge.any_letters,
        )
        challenges.add_game(change, challenge.id, game, earlier)
        if site.settings.limited and not earlier:
            full = Conflict("challenge_full", f"A challenge takes {MOST_PLAYERS:,} players.")
            challenges.cap_games(change, challenge.id, MOST_PLAYERS, full)
        return game


mode = Challenged()
