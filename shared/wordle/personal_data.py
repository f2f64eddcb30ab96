"""What the word game holds about a player: their games, and the challenges that they set."""

from collections.abc import Iterator

from shared.players.personal_data import Holdings
from shared.site import Site
from shared.storage.change import Change
from shared.wordle.store import challenges, word_games
from shared.wordle.store.challenges import Challenge
from shared.wordle.store.word_games import WordGame


def _games(site: Site, player_id: str) -> list[WordGame]:
    """An unfinished practice game is on no list. It names nobody, and expires when idle."""
    return word_games.history(site.redis, player_id)


def _challenges(site: Site, player_id: str) -> Iterator[Challenge]:
    page = challenges.made_by(site.redis, player_id, None)
    yield from page.items
    while page.earlier is not None:
        page = challenges.made_by(site.redis, player_id, page.earlier)
        yield from page.items


def _erase(site: Site, change: Change, player_id: str) -> None:
    for game in _games(site, player_id):
        word_games.delete(change, game)
        if game.challenge:
            challenges.remove_game(change, game.challenge, player_id)
    challenges.forget(site.redis, change, player_id)


HOLDINGS = Holdings({"challenges": _challenges, "word_games": _games}, erase=_erase)
