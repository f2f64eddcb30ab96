"""Where a race's words come from. No draw here reads or uses up a daily word."""

from shared.core.errors import Invalid
from shared.core.messages import t, tn
from shared.core.pacing import paced
from shared.groups import word_source
from shared.races.store.races import Options, Race
from shared.site import Site
from shared.words import lists
from shared.words.wordlist import WordList


def source(site: Site, host_id: str, options: Options) -> WordList:
    if options.group:
        return word_source.for_race(site, host_id, options.group)
    return lists.find(site, options.list)


def candidates(site: Site, words: WordList, options: Options) -> tuple[str, ...]:
    """The words that may be drawn. There is at least one."""
    length = options.length or words.daily_length
    # A group's words come with all that is blocked already left out.
    answers = words.answers(length) if options.group else lists.answers(site, words, length)
    if not answers and length:
        detail = tn(
            "This list has no words of {count} letter to race on.",
            "This list has no words of {count} letters to race on.",
            length,
        )
        raise Invalid("empty_list", detail)
    if not answers:
        raise Invalid("empty_list", t("This list has no words to race on."))
    return answers


def draw(site: Site, race: Race, words: WordList) -> str:
    """A word that the room has not had lately; from a short list, not its latest words."""
    answers = candidates(site, words, race.options)
    had = race.recent_words
    fresh = [word for word in paced(answers) if word not in had]
    if not fresh:
        fresh = sorted(answers, key=had.index)[: (len(answers) + 1) // 2]
    return site.rng.choice(fresh)
