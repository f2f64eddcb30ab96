"""Where a race's words come from. No draw here reads or uses up a daily word."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from shared.classroom import homework, library
from shared.core.errors import Invalid
from shared.core.messages import t, tn
from shared.core.pacing import paced
from shared.groups import word_source
from shared.groups.access import as_host
from shared.groups.word_source import OWN
from shared.races.store.races import Options, Race
from shared.site import Site
from shared.words import lists, written
from shared.words.language import Language, language


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    title: str
    language: Language
    words: Sequence[str]
    clues: Mapping[str, str | None] = field(default_factory=dict)
    # Whether the words are as a teacher wrote them, with capitals and fixed signs.
    as_written: bool = False
    any_letters: bool = False
    # Words to draw only when no other is left.
    spared: Collection[str] = ()


def source(site: Site, host_id: str, options: Options) -> Source:
    """It has at least one word."""
    found = _whole(site, host_id, options)
    if options.length:
        fitting = (w for w in paced(found.words) if len(written.letters(w)) == options.length)
        found = replace(found, words=list(fitting))
    if not found.words and options.length:
        detail = tn(
            "This list has no words of {count} letter to race on.",
            "This list has no words of {count} letters to race on.",
            options.length,
        )
        raise Invalid("empty_list", detail)
    if not found.words:
        raise Invalid("empty_list", t("This list has no words to race on."))
    return found


def draw(site: Site, race: Race, words: Source, number: int) -> str:
    """Each word has a turn in a race before any has two; and the room's latest words come last."""
    had = race.recent_words
    in_this_race = had[::-1][: number - 1]
    choices = [word for word in paced(words.words) if word not in in_this_race] or words.words
    choices = [word for word in paced(choices) if word not in words.spared] or choices
    fresh = [word for word in paced(choices) if word not in had]
    return site.rng.choice(fresh or sorted(choices, key=had.index)[: (len(choices) + 1) // 2])


def _whole(site: Site, host_id: str, options: Options) -> Source:
    if options.group:
        host = as_host(site, host_id, options.group)
        group, clues = host.group, word_source.answers(site, host.group)
        return Source(
            group.list or OWN,
            group.name,
            language(group.language),
            list(clues),
            clues,
            any_letters=bool(group.any_letters and group.list is None),
            spared=word_source.planned_words(site, host),
        )
    if options.set:
        word_set, _ = homework.find_as_member(site, host_id, options.set)
        as_host(site, host_id, word_set.group)
        return _written(word_set.title, word_set.language, dict(homework.words_of(site, word_set)))
    if options.library:
        saved, words = library.find(site, host_id, options.library)
        return _written(saved.title, saved.language, dict(words))
    listed = lists.find(site, options.list)
    answers = lists.answers(site, listed, options.length or listed.daily_length)
    return Source(listed.name, listed.title, listed.language, answers)


def _written(title: str, code: str, clues: dict[str, str | None]) -> Source:
    return Source(OWN, title, language(code), list(clues), clues, as_written=True, any_letters=True)
