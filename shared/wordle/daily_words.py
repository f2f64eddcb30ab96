"""Pins each date's word once: ahead of time by the word worker, or when it is first needed."""

import hmac
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import chain
from random import Random

from shared.core import days
from shared.core.errors import Invalid
from shared.core.messages import t
from shared.core.pacing import paced
from shared.site import Site
from shared.storage import secret
from shared.storage.change import Change, retry_on_conflict
from shared.wordle import drawing
from shared.wordle.rules import MANY_BOARDS
from shared.wordle.store import daily
from shared.wordle.store.daily import Calendar, Scope
from shared.words import lists
from shared.words.wordlist import WordList

# A list's first word is dated this long before it was first offered, so that it has an archive.
ARCHIVE = timedelta(days=30)
DAYS_AHEAD = 3


def scope_of(list_name: str, boards: int = 1) -> Scope:
    return Scope("list", list_name, boards)


def scopes_of(list_name: str) -> list[Scope]:
    return [scope_of(list_name, boards) for boards in (1, *MANY_BOARDS)]


def calendar(site: Site, scope: Scope) -> Calendar:
    """A scope's calendar, which is begun if it has none."""

    def load_or_begin() -> Calendar:
        found = daily.calendar(site.redis, scope)
        if found is None:
            found = Calendar(first=site.now().date() - ARCHIVE)
            change = Change()
            change.save(scope.calendar, found)
            change.commit(site.redis)
        return found

    return retry_on_conflict(load_or_begin)


def list_word(site: Site, words: WordList, day: date) -> str:
    return list_words(site, words, day, 1)[0]


def list_words(site: Site, words: WordList, day: date, boards: int) -> tuple[str, ...]:
    """A list's word for each board on a date. If it has none yet, they are drawn and pinned.

    No draw looks at another number of boards, since a word that was ruled out would be a clue.
    """
    scope = scope_of(words.name, boards)

    def read_or_pin() -> tuple[str, ...]:
        # The calendar is read first, so that its version vouches for all that is read after it.
        loaded = calendar(site, scope)
        if found := daily.pinned(site.redis, scope, day):
            return tuple(found.split())
        change, answers = Change(), lists.answers(site, words, words.usual_length(boards))
        drawn = _draw(site, scope, day, _unused(site, change, scope, day, answers))
        drawn = drawing.first_different(chain(drawn, answers), boards, words)
        daily.pin(change, scope, loaded, day, " ".join(drawn))
        change.commit(site.redis)
        return drawn

    return retry_on_conflict(read_or_pin, tries=50)


def check_playable(day: date, first: date, today: date) -> None:
    if day > today:
        raise Invalid("future_date", t("That day has not begun yet. Come back when it has."))
    if day < first:
        raise Invalid(
            "before_first_date", t("The first word here is that of {date}.", date=str(first))
        )


def pin_ahead(site: Site) -> None:
    latest = days.latest_begun(site.now())
    for words in lists.offered(site):
        if not lists.answers(site, words, words.daily_length):
            continue  # Every word is blocked.
        # The two dates before the latest may still be today somewhere.
        for offset in range(-2, DAYS_AHEAD + 1):
            list_word(site, words, latest + timedelta(days=offset))


def _unused(
    site: Site, change: Change, scope: Scope, day: date, answers: Sequence[str]
) -> Sequence[str]:
    if not answers:
        raise Invalid("empty_list", t("This list has no words left to play."))
    used = daily.used(site.redis, scope)
    unused = [answer for answer in paced(answers) if answer not in used]
    if len(unused) >= scope.boards:
        return unused
    daily.begin_pass(change, scope)
    yesterday = (daily.pinned(site.redis, scope, day - timedelta(days=1)) or "").split()
    fresh = [answer for answer in paced(answers) if answer not in yesterday]
    return fresh if len(fresh) >= scope.boards else answers


def _draw(site: Site, scope: Scope, day: date, choices: Sequence[str]) -> Sequence[str]:
    """Keyed by the secret, so that no past word and no other scope tells of a coming one."""
    seed = hmac.digest(secret.read(site.redis), f"{scope.words} {day}".encode(), "sha256")
    # Some to spare, in case two are spellings of one word.
    return Random(seed).sample(choices, min(2 * scope.boards, len(choices)))
