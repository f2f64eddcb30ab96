"""Takes the next date's word from the operator's feed, calling it as seldom as will do.

Every date has a word from the local list whatever happens here, so a failure costs nothing.
"""

import hashlib
import logging
from contextlib import suppress
from datetime import date, timedelta

from services.word_worker.feed import Feed, NotPublished, Throttled
from services.word_worker.outgoing import RequestFailed
from shared.core import days
from shared.core.errors import NotFound
from shared.site import Site
from shared.storage.change import Change, retry_on_conflict
from shared.storage.keys import DAY
from shared.storage.records import Stale
from shared.wordle import curation, daily_words
from shared.wordle.store import daily, remote_word
from shared.wordle.store.remote_word import FeedLog
from shared.words import lists
from shared.words.wordlist import WordList

log = logging.getLogger(__name__)

FIRST_PAUSE = 60
LONGEST_PAUSE = 2 * 60 * 60
THROTTLED_PAUSE = 60 * 60
LONGEST_THROTTLE = 31 * DAY


def refresh(site: Site) -> None:
    feed = Feed.of(site.settings)
    if feed is None:
        return
    try:
        words = lists.find(site, site.settings.remote_word_list)
    except NotFound:
        log.warning("no remote word: PARLOUR_REMOTE_WORD_LIST names no list")
        return
    day = days.latest_begun(site.now()) + timedelta(days=1)
    # Stale means that another worker is making this call.
    with suppress(Stale):
        if claim := _claim(site, feed, words, day):
            _ask(site, feed, words, day, claim)


def _claim(site: Site, feed: Feed, words: WordList, day: date) -> FeedLog | None:
    """Writes a call down, as a failure, before it is made: so a crash cannot overspend."""
    now, past = site.timestamp(), remote_word.load(site.redis)
    digest = hashlib.sha256(repr((feed.url, feed.headers, feed.path, words.name)).encode())
    same_feed = past.feed == digest.hexdigest()
    same_question = same_feed and past.date == day
    calls = tuple(time for time in past.calls if time > now - DAY)
    if (same_question and past.answered) or (same_feed and now < past.not_before):
        return None
    if len(calls) >= site.settings.remote_word_calls:
        return None
    tries = past.tries + 1 if same_question else 1
    claim = past.next(
        calls=(*calls, now),
        feed=digest.hexdigest(),
        list=words.name,
        date=day,
        tries=tries,
        answered=False,
        not_before=now + min(FIRST_PAUSE * 2 ** (tries - 1), LONGEST_PAUSE),
    )
    _save(site, claim)
    if len(claim.calls) == site.settings.remote_word_calls:
        log.warning("this call to the feed is the last that PARLOUR_REMOTE_WORD_CALLS allows")
    return claim


def _ask(site: Site, feed: Feed, words: WordList, day: date, claim: FeedLog) -> None:
    try:
        word = words.language.spell(feed.word(day, site.now()))
        if not feed.is_dated and _is_the_day_befores(site, words, day, word):
            raise NotPublished("it still gives the word of the day before")
    except RequestFailed as failure:
        level = logging.INFO if isinstance(failure, NotPublished) else logging.WARNING
        log.log(level, "no word from the feed for %s: %s", day, failure)
        if isinstance(failure, Throttled):
            pause = THROTTLED_PAUSE if failure.seconds is None else failure.seconds
            until = site.timestamp() + int(min(pause, LONGEST_THROTTLE)) + 1
            _save(site, claim.next(not_before=max(until, claim.not_before)))
        return

    def settle() -> str | None:
        change = Change()
        remote_word.save(change, claim.next(answered=True))
        fault = _fault(site, words, day, word)
        if fault is None:
            curation.offer(site, change, words, day, _as_listed(words, word))
        change.commit(site.redis)
        return fault

    if fault := retry_on_conflict(settle):
        log.warning("the feed's word for %s is not used: %s", day, fault)
    else:
        log.info("pinned the feed's word for %s", day)


def _fault(site: Site, words: WordList, day: date, word: str) -> str | None:
    if day <= days.latest_begun(site.now()):
        return "the date began while it was being fetched"
    lengths = (words.daily_length,) if words.daily_length else words.lengths
    if len(word) not in lengths or not words.language.is_word(word):
        return "it is not a word of the list's length"
    if not lists.accepts(site, words.name, words.language.code, words.language.fold(word)):
        return "it is not in the dictionary"
    if lists.is_blocked(site, words, word):
        return "it is blocked"
    return None


def _is_the_day_befores(site: Site, words: WordList, day: date, word: str) -> bool:
    before = daily.pinned(site.redis, daily_words.scope_of(words.name), day - timedelta(days=1))
    return before is not None and words.language.fold(before) == words.language.fold(word)


def _as_listed(words: WordList, word: str) -> str:
    """With the list's accents, which a feed may leave off."""
    fold = words.language.fold
    listed = words.answers(len(word))
    return word if word in listed else next((w for w in listed if fold(w) == fold(word)), word)


def _save(site: Site, feed_log: FeedLog) -> None:
    change = Change()
    remote_word.save(change, feed_log)
    change.commit(site.redis)
