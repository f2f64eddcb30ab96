"""Games made directly in the store, through the site's own actions."""

from shared.players import identity
from shared.players.identity import Token
from shared.players.store import Player
from shared.site import Site
from shared.wordle import play as wordle
from shared.wordle.modes import NewGame
from shared.wordle.store.word_games import WordGame

# Plurals may be guessed and are never answers, so each game lasts all six turns.
MISSES = ("carts", "lions", "dumps", "hawks", "bikes", "frogs")


def new_player(site: Site) -> tuple[Player, str]:
    token = Token.first(identity.new_secret())
    return identity.register(site, token), str(token)


def new_word_game(
    site: Site, player: Player, kind: str = "practice", **options: object
) -> WordGame:
    game = wordle.start(site, player, kind, NewGame(**options))  # type: ignore[arg-type]
    if not isinstance(game, WordGame):
        raise RuntimeError("The player had begun this game already.")
    return game
