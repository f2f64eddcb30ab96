"""A group as a member sees it, and what the group routes have in common."""

import datetime
import re
from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel, Field

from services.gateway.http import allowances, identity
from services.gateway.http.addresses import public_url
from services.gateway.http.context import site
from shared.core import days
from shared.core.errors import Invalid
from shared.core.messages import t
from shared.groups import access, membership, scores
from shared.groups.access import Membership
from shared.groups.chat import setup
from shared.groups.store.results import Entry
from shared.storage.change import Change
from shared.wordle.rules import Status

T = TypeVar("T")


class Progress(BaseModel):
    """How a member's game stands, with no letters or colours."""

    status: Status
    guesses: int | None = Field(description="Null while playing.")
    ranked: bool


class MemberName(BaseModel):
    id: str
    name: str


class GroupView(BaseModel):
    id: str
    name: str
    timezone: str
    today: datetime.date
    next_word_at: datetime.datetime
    made: datetime.date
    members: int
    host: bool = Field(description="Whether you are one of its hosts.")
    first_host: bool = Field(description="Whether you can also delete it, or hand it over.")
    host_name: str | None = Field(description="Null if the host has deleted their data.")
    you: MemberName
    your_game: Progress | None = Field(description="Today's.")
    open: bool = Field(description="Whether it takes new members.")
    code: str | None = Field(description="Shown to the host alone, as is `url`.")
    url: str | None
    weekdays_off: tuple[int, ...] = Field(description="Monday is 1, and Sunday 7.")
    dates_off: tuple[datetime.date, ...]
    language: str
    any_letters: bool | None = Field(description="Null until a host has chosen; that counts as no.")
    rankings_hidden: bool
    classroom: bool = Field(description="Whether it has had a roster, a set or a race of its own.")
    picture_sign_in: bool
    posts_to: str | None = Field(description="The chat service that its results are posted to.")
    posting_stopped: bool = Field(description="For a host: whether its webhook was switched off.")


def view(viewer: Membership) -> GroupView:
    group = viewer.group
    host = membership.host_of(site(), group)
    hook = setup.hook_of(site(), viewer)
    return GroupView(
        id=group.id,
        name=group.name,
        timezone=group.timezone,
        today=viewer.today,
        next_word_at=days.next_midnight(site().now(), group.timezone),
        made=group.made,
        members=membership.count(site(), group.id),
        host=viewer.is_host,
        first_host=viewer.is_first_host,
        host_name=host.name if host else None,
        you=MemberName(id=viewer.member.id, name=viewer.member.name),
        your_game=progress(scores.todays_game(site(), viewer)),
        open=group.open,
        code=group.code if viewer.is_host else None,
        url=public_url(f"/groups?code={group.code}") if viewer.is_host else None,
        weekdays_off=group.weekdays_off,
        dates_off=group.dates_off,
        language=group.language,
        any_letters=group.any_letters,
        rankings_hidden=group.rankings_hidden,
        classroom=group.classroom,
        picture_sign_in=group.picture_sign_in,
        posts_to=hook.service if hook and not hook.off else None,
        posting_stopped=bool(hook and hook.off and viewer.is_host),
    )


def progress(entry: Entry | None) -> Progress | None:
    if entry is None:
        return None
    guesses = None if entry.status is Status.PLAYING else entry.guesses
    return Progress(status=entry.status, guesses=guesses, ranked=entry.ranked)


def member_of(group_id: str) -> Membership:
    return access.as_member(site(), identity.reader_id(), group_id)


def host_of(group_id: str) -> Membership:
    return access.as_host(site(), identity.reader_id(), group_id)


def host_does(group_id: str, edit: Callable[[Change, Membership], T]) -> T:
    return access.host_does(site(), identity.writer().id, group_id, edit)


def host_stores(group_id: str, edit: Callable[[Change, Membership], T]) -> T:
    """As `host_does`, for what takes room. Looking after members must never need the allowance."""

    def edit_within_allowance(change: Change, host: Membership) -> T:
        outcome = edit(change, host)
        allowances.add_to_group(host.member.player, change)
        return outcome

    return host_does(group_id, edit_within_allowance)


def date_in_path(text: str) -> datetime.date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return datetime.date.fromisoformat(text)
    except ValueError:
        pass
    raise Invalid("bad_date", t("A date is written like 2027-01-31."))
