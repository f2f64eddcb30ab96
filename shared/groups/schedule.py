"""Which word a group has on each date, and who knows it."""

from datetime import date, timedelta

from shared.core.errors import Conflict, Invalid
from shared.core.messages import t
from shared.core.pacing import paced
from shared.core.text import tidy
from shared.groups import keyboards, word_source
from shared.groups.access import Membership
from shared.groups.own_list import LONGEST_CLUE
from shared.groups.store import calendar, results, words
from shared.groups.store.calendar import Day
from shared.groups.store.results import Entry
from shared.site import Site
from shared.storage.change import Change
from shared.wordle.rules import Status
from shared.words.language import language

FURTHEST = timedelta(days=2 * 366)
# A host as good as knows a word that is drawn from a shorter list, or that has their own clue.
SHORT_LIST = 100


def planned(site: Site, host: Membership) -> list[Day]:
    """Today and the later days that have a word."""
    return calendar.days(site.redis, host.group.id, host.today)


def set_word(
    site: Site, change: Change, host: Membership, when: date, typed: str, clue: str | None
) -> Day:
    usual = language(host.group.language)
    word = word_source.spelling(usual, typed)
    before = _editable(site, host, when)
    # Whoever knew this very word before still does.
    knew = before.known_to if before and usual.fold(before.word) == usual.fold(word) else ()
    day = Day(
        version=before.version + 1 if before else 1,
        date=when,
        word=word,
        clue=tidy(clue, "clue", LONGEST_CLUE) if clue and clue.strip() else None,
        list=host.group.list or word_source.OWN,
        language=keyboards.language_for(word, usual).code,
        chosen=True,
        known_to=tuple({*knew, host.member.id}),
    )
    calendar.save(change, host.group.id, day)
    return day


def clear(site: Site, change: Change, host: Membership, when: date) -> None:
    """The date will have a word drawn from the list."""
    if day := _editable(site, host, when):
        calendar.delete(change, host.group.id, day)


def reveal(site: Site, change: Change, host: Membership, when: date) -> Day:
    """Shows the host a word, which unranks their game on it unless it has already ended."""
    if before := calendar.load(site.redis, host.group.id, when):
        day = before.shown_to(host.member.id)
    else:
        _check_is_coming(host, when)
        day = _draw(site, change, host, when).replace(known_to=(host.member.id,))
    calendar.save(change, host.group.id, day)
    return day


def start(site: Site, change: Change, player: Membership, when: date) -> Day:
    """The day that a member is beginning. Its first game fixes it."""
    before = calendar.load(site.redis, player.group.id, when)
    if before and before.started:
        return before
    day = before.next() if before else _draw(site, change, player, when)
    day = day.replace(started=True)
    calendar.save(change, player.group.id, day)
    if when == player.today:
        words.use(change, player.group.id, day.word)
    return day


def may_see(viewer: Membership, day: Day, own: Entry | None) -> bool:
    """Whether a member may be shown a day's word, and the others' letters."""
    if viewer.member.id in day.known_to:
        return True
    if own is not None and own.status is not Status.PLAYING:
        return True
    # The host reads the results of any past day on which they can no longer score.
    return viewer.is_host and day.date < viewer.today and not (own and own.ranked)


def visible(site: Site, viewer: Membership, days: list[Day]) -> set[date]:
    dates = [day.date for day in days]
    own = results.entries_of(site.redis, viewer.group.id, viewer.member.id, dates)
    return {day.date for day in days if may_see(viewer, day, own.get(day.date))}


def _editable(site: Site, host: Membership, when: date) -> Day | None:
    day = calendar.load(site.redis, host.group.id, when)
    if day and day.started:
        raise Conflict(
            "day_started", t("Somebody has started that day's word, so it stays as it is.")
        )
    _check_is_coming(host, when)
    return day


def _check_is_coming(host: Membership, when: date) -> None:
    if when < host.today:
        raise Invalid("past_date", t("That day is over. Choose today or a later one."))
    if when > host.today + FURTHEST:
        raise Invalid("too_far_ahead", t("Words can be planned up to two years ahead."))


def _draw(site: Site, change: Change, membership: Membership, when: date) -> Day:
    group, is_own = membership.group, membership.group.list is None
    if when < membership.today and is_own:
        # A pupil could otherwise read the coming words off the days that nobody played.
        raise Invalid("no_word", t("The group had no word on that day."))
    clues = word_source.answers(site, group)
    if not clues:
        raise Invalid("empty_list", t("This group's list has no words left. Tell its host."))
    # A missed day is drawn from the whole list, so that it rules out no coming word.
    choices = (
        list(clues)
        if when < membership.today
        else _unused(site, change, membership, when, list(clues))
    )
    word = site.rng.choice(choices)
    is_obvious = len(clues) < SHORT_LIST or clues[word]
    return Day(
        date=when,
        word=word,
        clue=clues[word] or None,
        list=group.list or word_source.OWN,
        language=group.language,
        known_to=group.hosts if is_obvious else (),
    )


def _unused(
    site: Site, change: Change, membership: Membership, when: date, answers: list[str]
) -> list[str]:
    """Every word has a turn before any has another, and none comes two days running."""
    yesterday = membership.today - timedelta(days=1)
    near = calendar.days(site.redis, membership.group.id, yesterday)
    planned = {day.word for day in near}
    used = words.used(site.redis, membership.group.id)
    if unused := [word for word in paced(answers) if word not in used and word not in planned]:
        return unused
    if when == membership.today:
        words.clear_used(change, membership.group.id)
    adjacent = {day.word for day in near if abs((day.date - when).days) == 1}
    return (
        [word for word in answers if word not in planned]
        or [word for word in answers if word not in adjacent]
        or answers
    )
