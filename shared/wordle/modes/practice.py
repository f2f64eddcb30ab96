"""Practice: as many games as one likes, of any length that the list has."""

from collections.abc import Sequence

from shared.core.errors import Invalid
from shared.core.ids import new_id
from shared.core.messages import t, tn
from shared.players.store import Player
from shared.site import Site
from shared.storage.change import Change
from shared.wordle.modes import CountedMode, NewGame
from shared.wordle.rules import USUAL_ATTEMPTS
from shared.wordle.store import practised
from shared.wordle.store.word_games import WordGame
from shared.words import lists

# Trying a few words at random nearly always finds a new one, without reading all that were met.
SAMPLE = 8


class PracticeMode(CountedMode):
    def begin(self, site: Site, change: Change, player: Player, options: NewGame) -> WordGame:
        words = lists.find(site, options.list)
        length = options.length or words.daily_length
        answers = lists.answers(site, words, length)
        if not answers and length:
            detail = tn(
                "This list has no words of {count} letter.",
                "This list has no words of {count} letters.",
                length,
            )
            raise Invalid("empty_list", detail)
        if not answers:
            raise Invalid("empty_list", t("This list has no words."))
        answer = _draw(site, player.id, words.name, answers)
        practised.add(site.redis, change, player.id, words.name, answer)
        return WordGame(
            id=new_id(),
            player=player.id,
            mode="practice",
            list=words.name,
            language=words.language.code,
            answer=answer,
            any_letters=not words.has_dictionary(len(answer)) or None,
            attempts=options.attempts or USUAL_ATTEMPTS,
            difficulty=options.difficulty,
            started=site.timestamp(),
        )


def _draw(site: Site, player_id: str, list_name: str, answers: Sequence[str]) -> str:
    """A word that the player has not met; once they have met all, one from the older half."""
    sample = site.rng.choices(answers, k=SAMPLE)
    if unmet := practised.unmet(site.redis, player_id, list_name, sample):
        return unmet[0]
    met = practised.oldest_first(site.redis, player_id, list_name)
    if unmet := sorted(set(answers).difference(met)):
        return site.rng.choice(unmet)
    offered = set(answers)
    by_age = [word for word in met if word in offered]
    return site.rng.choice(by_age[: (len(by_age) + 1) // 2])
