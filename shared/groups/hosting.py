"""Making a group, changing its settings, and ending it."""

import hmac
from collections.abc import Collection
from datetime import date

from shared.core import days
from shared.core.codes import Kind
from shared.core.errors import Conflict, Forbidden, Invalid
from shared.core.ids import digest, new_id
from shared.core.messages import t, tn
from shared.core.pacing import paced
from shared.core.text import tidy
from shared.groups.access import Membership, host_does, membership_in
from shared.groups.attachments import Attachments
from shared.groups.store import calendar, hooks, members, results, words
from shared.groups.store import group as groups
from shared.groups.store.group import Group
from shared.groups.store.members import Member
from shared.players import store as players
from shared.players.identity import refuse_pupil
from shared.players.store import Player
from shared.site import Site
from shared.storage import codes
from shared.storage.change import Change, retry_on_conflict
from shared.wordle.daily_words import ARCHIVE
from shared.words import lists

LONGEST_TITLE = 80
MOST_GROUPS = 100
MOST_DATES_OFF = 2000


class WrongPassword(Forbidden):
    def __init__(self) -> None:
        super().__init__(
            "wrong_password", t("Making a group here takes a password. Ask whoever runs this site.")
        )


def check_password(site: Site, offered: str | None) -> None:
    wanted = site.settings.group_password
    if wanted and not hmac.compare_digest(digest(offered or ""), digest(wanted.get_secret_value())):
        raise WrongPassword


def make(
    site: Site,
    change: Change,
    player: Player,
    name: str,
    timezone: str,
    nickname: str | None = None,
    list_name: str = "en",
) -> Membership:
    refuse_pupil(player.id)
    today, word_list = days.today(site.now(), timezone), lists.find(site, list_name)
    group_id = new_id()
    nickname = player.name if nickname is None else tidy(nickname)
    host = Member(id=new_id(), group=group_id, player=player.id, name=nickname)
    group = Group(
        id=group_id,
        name=title(name),
        timezone=timezone,
        host=host.id,
        code=codes.reserve(change, Kind.GROUP, group_id),
        made=today,
        first=today - ARCHIVE,
        list=word_list.name,
        language=word_list.language.code,
    )
    cap_groups(site, change, player.id)
    players.expect_present(change, player.id)
    groups.save(change, group)
    members.save(change, host, None)
    return membership_in(site, group, host)


def title(name: str) -> str:
    return tidy(name, "group_name", LONGEST_TITLE)


def cap_groups(site: Site, change: Change, player_id: str) -> None:
    if site.settings.limited:
        detail = tn(
            "One player can be in {count} group. Leave one first.",
            "One player can be in {count} groups. Leave one first.",
            MOST_GROUPS,
        )
        members.cap_groups(change, player_id, MOST_GROUPS, Conflict("too_many_groups", detail))


def adjust(
    change: Change,
    host: Membership,
    *,
    name: str | None = None,
    timezone: str | None = None,
    is_open: bool | None = None,
    weekdays_off: Collection[int] | None = None,
    dates_off: Collection[date] | None = None,
    **switches: bool | None,
) -> None:
    """Whatever is None stays as it is. `switches` are named as the group's fields are."""
    group = host.group
    dates = tuple(sorted(set(group.dates_off if dates_off is None else dates_off)))
    weekdays = tuple(sorted(set(group.weekdays_off if weekdays_off is None else weekdays_off)))
    if len(dates) > MOST_DATES_OFF:
        detail = tn(
            "A group can name {count} date as a day off.",
            "A group can name {count} dates as days off.",
            MOST_DATES_OFF,
        )
        raise Invalid("too_many_dates", detail)
    adjusted = group.next(
        name=group.name if name is None else title(name),
        timezone=group.timezone if timezone is None else days.zone(timezone).key,
        open=group.open if is_open is None else is_open,
        weekdays_off=weekdays,
        dates_off=dates,
        **{switch: is_on for switch, is_on in switches.items() if is_on is not None},
    )
    groups.save(change, adjusted)


def change_code(change: Change, host: Membership) -> None:
    codes.release(change, Kind.GROUP, host.group.code)
    groups.save(change, host.group.next(code=codes.reserve(change, Kind.GROUP, host.group.id)))


def delete_as_host(site: Site, player_id: str, group_id: str) -> None:
    def edit(change: Change, host: Membership) -> None:
        host.expect_first_host()
        delete(site, change, host.group)

    host_does(site.making_room(), player_id, group_id, edit)


def delete_as_operator(site: Site, group_id: str) -> None:
    def attempt() -> None:
        if group := groups.load(site.redis, group_id):
            change = Change()
            delete(site, change, group)
            change.commit(site.making_room().redis)

    retry_on_conflict(attempt)


def delete(site: Site, change: Change, group: Group) -> None:
    """The games that were played in it stay with their players."""
    every_day = calendar.days(site.redis, group.id)
    calendar.expect_count(change, group.id, len(every_day))
    for day in paced(every_day):
        calendar.delete(change, group.id, day)
    results.delete_all(change, group.id, [day.date for day in every_day])
    words.delete_list(change, group.id)
    words.clear_used(change, group.id)
    hooks.delete(site.redis, change, group.id)
    for attachment in site.part(Attachments):
        attachment.delete_group(site, change, group)
    members.delete_all(site.redis, change, group.id)
    codes.release(change, Kind.GROUP, group.code)
    groups.delete(change, group)
