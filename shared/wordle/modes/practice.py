"""Practice: as many games as one likes, of any length that the list has."""

from collections.abc import Iterator, Sequence

from shared.core.ids import new_id
from shared.players.store import Player
from shared.site import Site
from shared.storage.change import Change
from shared.wordle import drawing
from shared.wordle.modes import CountedMode, NewGame
from shared.wordle.rules import attempts_for
from shared.wordle.store import practised
from shared.wordle.store.word_games import WordGame
from shared.words import lists

# Trying a few words at random nearly always finds a new one, without reading all that were met.
SAMPLE = 8


class PracticeMode(CountedMode):
    def begin(self, site: Site, change: Change, player: Player, options: NewGame) -> WordGame:
        words, boards = lists.find(site, options.list), options.boards
        offered = drawing.answers(site, words, options.length or words.usual_length(boards))
        choices = _freshest_first(site, player.id, words.name, offered, boards)
        answers = drawing.first_different(choices, boards, words)
        practised.add(site.redis, change, player.id, words.name, answers)
        return WordGame(
            id=new_id(),
            player=player.id,
            mode="practice",
            list=words.name,
            language=words.language.code,
            answer=answers[0],
            answers=answers if boards > 1 else None,
            any_letters=not words.has_dictionary(len(answers[0])) or None,
            attempts=options.attempts or attempts_for(boards),
            difficulty=options.difficulty,
            started=site.timestamp(),
        )


def _freshest_first(
    site: Site, player_id: str, list_name: str, answers: Sequence[str], wanted: int
) -> Iterator[str]:
    """Words that the player has not met, then the older half of those met, then the rest."""
    sample = site.rng.choices(answers, k=SAMPLE * wanted)
    yield from practised.unmet(site.redis, player_id, list_name, sample)
    offered = set(answers)
    met = practised.oldest_first(site.redis, player_id, list_name)
    by_age = [word for word in met if word in offered]
    half = (len(by_age) + 1) // 2
    for words in (sorted(offered.difference(met)), by_age[:half], by_age[half:]):
        yield from site.rng.sample(words, min(len(words), 2 * wanted))
