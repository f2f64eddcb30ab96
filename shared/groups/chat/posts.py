"""Which post a hook owes next, and what the chat's reply means for it.

A try is written down as a failure before it is made, and put right afterwards. So two workers
cannot both make it, and one that dies, or cannot save, leaves a retry and not a flood.
"""

import math
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from http import HTTPStatus

from shared.core import days
from shared.core.errors import Invalid
from shared.core.messages import Message, t
from shared.groups import scores, standings, wording
from shared.groups.chat import addresses, payloads
from shared.groups.chat.addresses import Address
from shared.groups.rules import Period
from shared.groups.standings import Standings
from shared.groups.store import group as groups
from shared.groups.store import hooks, members
from shared.groups.store.group import Group
from shared.groups.store.hooks import Hook
from shared.jobs.ledger import Job
from shared.site import Site
from shared.storage.change import Change, retry_on_conflict
from shared.storage.keys import DAY

# On the next day, in the group's zone: nobody is woken, and late games have been finished.
POSTING_TIME = time(8)
ONE_DAY, ONE_WEEK = timedelta(days=1), timedelta(days=7)
# The rest are in seconds. A hook looks up this often, in case its group's zone has changed.
LONGEST_SLEEP = 60 * 60
# Slack takes one message a second, and our times are rounded down.
BETWEEN_POSTS = 2
# Longer than a request and the saving of its reply can take.
UNDER_WAY = 45
FIRST_PAUSE = 60
LONGEST_PAUSE = DAY // 2
LONGEST_THROTTLE = 7 * DAY
# These take about three days.
MOST_FAILURES = 12

NOT_ALLOWED = t("This site no longer allows that chat server.")
NO_ANSWER = t("The chat could not be reached, or did not answer in time.")
THROTTLED = t("The chat has asked for a pause.")
REDIRECTED = t("The address leads to another, and Parlour does not follow. Copy it again.")
GONE = t(
    "The chat no longer accepts this address. The webhook or its channel may have been deleted."
)


@dataclass(frozen=True, slots=True)
class Post:
    # As it will be once this has been posted.
    hook: Hook
    address: Address
    payload: dict[str, object] = field(repr=False)
    is_test: bool


@dataclass(frozen=True, slots=True)
class Reply:
    # None if there was no answer.
    status: int | None
    pause: float = 0

    @property
    def ok(self) -> bool:
        return self.status is not None and 200 <= self.status < 300


def begin(site: Site, job: Job) -> Post | None:
    """The post to send now, if any. Either way, the hook's next job is in the ledger."""
    hook = hooks.of_job(site.redis, job)
    group = groups.load(site.redis, hook.group) if hook else None
    if hook is None or group is None:
        return None
    now = site.timestamp()
    if now < _earliest(hook):
        _save(site, hook.next(), hook, _earliest(hook) - now)
        return None
    try:
        address = addresses.check(hook.address, site.settings)
    except Invalid:
        _save(site, hook.next(off=True, testing=False, trouble=NOT_ALLOWED), hook)
        return None
    table, after = _next_table(site, group, hook)
    if table is None:
        _save(site, after.next(), hook, _posting_time(group, after.day).timestamp() - now)
        return None
    trying = hook.next(failures=hook.failures + 1, tried=now, not_before=now + UNDER_WAY)
    _save(site, trying, hook, _earliest(trying) - now)
    write = payloads.for_discord if address.like_discord else payloads.for_slack
    return Post(after, address, write(table), hook.testing)


def postpone(site: Site, job: Job) -> None:
    """For a worker that has its hands full."""
    if hook := hooks.of_job(site.redis, job):
        _save(site, hook.next(), hook, site.rng.uniform(1, 10))


def settle(site: Site, post: Post, reply: Reply) -> None:
    """Notes the reply, on top of whatever the host has done meanwhile."""

    def attempt() -> None:
        hook = hooks.load(site.redis, post.hook.group)
        if hook and hook.id == post.hook.id:
            now = site.timestamp()
            settled = _settled(hook, post, reply, now)
            _save(site.making_room(), settled, hook, _earliest(settled) - now)

    retry_on_conflict(attempt)


def _settled(hook: Hook, post: Post, reply: Reply, now: int) -> Hook:
    pause = math.ceil(min(max(reply.pause, 0), LONGEST_THROTTLE))
    hook = hook.next(
        not_before=now + pause + BETWEEN_POSTS, testing=hook.testing and not post.is_test
    )
    # A message that was refused for what it says would be refused again, and block the rest.
    if reply.ok or reply.status == HTTPStatus.BAD_REQUEST:
        hook = hook.replace(day=max(hook.day, post.hook.day), week=max(hook.week, post.hook.week))
    if reply.ok:
        return hook.replace(failures=0, trouble=None, delivered=now)
    trouble, may_pass = _trouble(reply.status)
    if may_pass and hook.failures < MOST_FAILURES:
        return hook.replace(trouble=trouble)
    return hook.replace(trouble=trouble, off=True, testing=False)


def _trouble(status: int | None) -> tuple[Message, bool]:
    """What to tell the host, and whether trying again may help."""
    match status:
        case None | HTTPStatus.REQUEST_TIMEOUT:
            return NO_ANSWER, True
        case HTTPStatus.TOO_MANY_REQUESTS:
            return THROTTLED, True
        case 401 | 403 | 404 | 410:
            return GONE, False
        case _ if 300 <= status < 400:
            return REDIRECTED, False
        case _:
            refused = t("The chat did not take the message (error {status}).", status=str(status))
            return refused, status >= 500


def _next_table(site: Site, group: Group, hook: Hook) -> tuple[Standings | None, Hook]:
    """What is owed first, and the hook moved past it. A day or week with no games is passed by."""
    words = hook.wording
    if hook.testing:
        return Standings([words.say(wording.TEST, group=words.name(group.name))]), hook
    while True:
        if hook.week + ONE_WEEK <= hook.day:
            period, day, hook = Period.WEEK, hook.week, hook.replace(week=hook.week + ONE_WEEK)
        elif _posting_time(group, hook.day) <= site.now():
            period, day, hook = Period.TODAY, hook.day, hook.replace(day=hook.day + ONE_DAY)
        else:
            return None, hook
        if table := _table(site, group, hook, period, day):
            return table, hook


def _table(site: Site, group: Group, hook: Hook, period: Period, day: date) -> Standings | None:
    present = members.present(site.redis, group.id)
    places = [place for place in scores.places(site, group, present, period, day) if place.rank]
    has_pupils = any(place.member.card for place in places)
    is_private = group.rankings_hidden or (has_pupils and not hook.names_pupils)
    write = standings.totals if is_private else standings.final
    return write(group, period, day, places, hook.wording) if places else None


def _posting_time(group: Group, day: date) -> datetime:
    return datetime.combine(day + ONE_DAY, POSTING_TIME, days.zone(group.timezone))


def _earliest(hook: Hook) -> int:
    if not hook.failures:
        return hook.not_before
    pause: int = min(FIRST_PAUSE * 4 ** (hook.failures - 1), LONGEST_PAUSE)
    return max(hook.not_before, hook.tried + pause)


def _save(site: Site, hook: Hook, before: Hook, wait: float = 0) -> None:
    change = Change()
    hooks.save(change, hook, before, min(wait, LONGEST_SLEEP))
    change.commit(site.redis)
