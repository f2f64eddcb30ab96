"""A racer's game. The race deals it, keeps its time, and says when its answer may be seen."""

from contextlib import suppress
from functools import partial

from redis import RedisError

from shared.errors import Conflict, Refusal
from shared.play.races import rounds
from shared.play.site import Site
from shared.play.word_modes import Mode, mode_named
from shared.store import racers, races
from shared.store.change import Change
from shared.store.races import Board, Race, Round
from shared.store.word_games import WordGame
from shared.words.wordlist import WordList


class Racing(Mode):
    def accepts(self, site: Site, game: WordGame, folded: str) -> bool:
        if game.group:
            return mode_named("group").accepts(site, game, folded)
        return super().accepts(site, game, folded)

    def alphabet(self, site: Site, game: WordGame) -> WordList | None:
        if game.group:
            return mode_named("group").alphabet(site, game)
        return super().alphabet(site, game)

    def saving(self, site: Site, change: Change, game: WordGame) -> None:
        # Closing a round saves every game in it, so a guess that comes too late for the check
        # below fails on its own game's version.
        found, now = _running(site, game), rounds.clock(site)
        if found is None:
            raise Conflict("game_over", "This round is over.")
        race, current = found
        racers.save_board(change, race.id, game.player, Board.of(game, current, now))
        change.nudge(races.channel(race.id))
        if game.ended is not None:
            change.afterwards.append(partial(_close_if_last, site, race.id))

    def reveals(self, site: Site, game: WordGame) -> bool:
        return _running(site, game) is None


def _running(site: Site, game: WordGame) -> tuple[Race, Round] | None:
    """The game's race and round, unless that round is over. One that is out of time is closed."""
    race = races.load(site.redis, game.race or "")
    if race and race.open_round and rounds.clock(site) >= race.open_round.ends:
        race = rounds.look(site, race.id).race
    if race and race.open_round and race.open_round.serial == game.round:
        return race, race.open_round
    return None


def _close_if_last(site: Site, race_id: str) -> None:
    # The guess is saved, and must be answered as such. If this fails, the next look closes.
    with suppress(RedisError, Refusal):
        if not racers.anybody_playing(site.redis, race_id):
            rounds.look(site, race_id)


mode = Racing()
