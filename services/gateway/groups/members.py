"""A group's members, and what its host can do about them."""

from flask import Response
from pydantic import BaseModel, Field

from services.gateway.groups.views import GroupView, host_does, member_of, view
from services.gateway.http import identity, streams
from services.gateway.http.addresses import public_url
from services.gateway.http.api import API
from services.gateway.http.bodies import Body, Handle, Typed
from services.gateway.http.context import site
from shared.core.pacing import paced
from shared.groups import access, hosts, membership, place_codes
from shared.groups.access import Membership
from shared.groups.store import group as groups
from shared.groups.store.members import Standing
from shared.players.identity import is_pupil
from shared.site import Site
from shared.storage.change import Change

blueprint = API("group_members", __name__, url_prefix="/groups/<group_id>", tag="Groups")


class MemberView(BaseModel):
    id: str
    name: str
    host: bool
    standing: Standing
    has_card: bool
    card_only: bool = Field(description="Whether their card is their only way in.")


class Members(BaseModel):
    members: list[MemberView] = Field(description="The host also sees those who were removed.")


class Nickname(Body):
    name: Typed


class Heir(Body):
    member: Handle


class PlaceCode(BaseModel):
    code: str = Field(description="The member joins with this on their new device. It works once.")
    url: str
    seconds: int = Field(description="How long it works.")


def _members(here: Site, viewer: Membership) -> Members:
    group = viewer.group
    return Members(
        members=[
            MemberView(
                id=m.id,
                name=m.name,
                host=m.id in group.hosts,
                standing=m.standing,
                has_card=bool(m.card),
                card_only=is_pupil(m.player),
            )
            for m in paced(membership.listed(here, viewer))
        ]
    )


@blueprint.get("/members")
@blueprint.output(Members)
def read(group_id: str) -> Members:
    """The group's members, by name"""
    return _members(site(), member_of(group_id))


@blueprint.get("/members/events")
@blueprint.doc(responses=streams.DOCUMENTED)
def events(group_id: str) -> Response:
    """Follow who is in the group"""
    here, player_id = site(), identity.reader_id()
    feed = streams.Feed(
        groups.channel(group_id),
        load=lambda: _members(here, access.as_member(here, player_id, group_id)),
        gather=0.5,
    )
    return streams.respond(feed, player_id)


@blueprint.patch("/members/<member_id>")
@blueprint.input(Nickname, arg_name="body")
@blueprint.output(Members)
def rename(group_id: str, member_id: str, body: Nickname) -> Members:
    """Rename a member (host), or yourself unless the host has named you"""
    membership.rename(site(), identity.writer().id, group_id, member_id, body.name)
    return _members(site(), member_of(group_id))


@blueprint.delete("/members/<member_id>")
@blueprint.output(Members)
def remove(group_id: str, member_id: str) -> Members:
    """Remove a member, who cannot then join again (host)"""
    host_does(group_id, lambda change, host: membership.remove(site(), change, host, member_id))
    return _members(site(), member_of(group_id))


@blueprint.post("/members/<member_id>/readmit")
@blueprint.output(Members)
def readmit(group_id: str, member_id: str) -> Members:
    """Let a removed member join again, and have their results back (host)"""
    host_does(group_id, lambda change, host: membership.readmit(site(), change, host, member_id))
    return _members(site(), member_of(group_id))


@blueprint.post("/members/<member_id>/place-code")
@blueprint.output(PlaceCode, status_code=201)
def offer_place(group_id: str, member_id: str) -> PlaceCode:
    """Make a code that gives a member who lost their device their place back (host)"""

    def offer(change: Change, host: Membership) -> str:
        member = membership.find(site(), host.group, member_id)
        hosts.expect_say_over(host, member)
        return place_codes.offer(site(), change, member)

    code = host_does(group_id, offer)
    return PlaceCode(
        code=code, url=public_url(f"/groups?code={code}"), seconds=place_codes.CODE_LIFE
    )


@blueprint.put("/host")
@blueprint.input(Heir, arg_name="body")
@blueprint.output(GroupView)
def hand_over(group_id: str, body: Heir) -> GroupView:
    """Make another member the first host, and stay as an ordinary member (first host)"""

    def hand(change: Change, host: Membership) -> None:
        host.expect_first_host()
        hosts.hand_over(change, host.group, membership.find(site(), host.group, body.member))

    host_does(group_id, hand)
    return view(member_of(group_id))


@blueprint.put("/hosts/<member_id>")
@blueprint.output(Members)
def add_host(group_id: str, member_id: str) -> Members:
    """Make a member one more host (host)"""

    def add(change: Change, host: Membership) -> None:
        hosts.add(change, host.group, membership.find(site(), host.group, member_id))

    host_does(group_id, add)
    return _members(site(), member_of(group_id))


@blueprint.delete("/hosts/<member_id>")
@blueprint.output(Members)
def remove_host(group_id: str, member_id: str) -> Members:
    """Make a host an ordinary member: yourself (host), or another (first host)"""
    host_does(group_id, lambda change, host: hosts.remove(change, host, member_id))
    return _members(site(), member_of(group_id))
