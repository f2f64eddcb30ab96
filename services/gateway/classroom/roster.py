"""A class's pupils and their cards. All of it is for hosts alone."""

from functools import partial

from pydantic import BaseModel, Field

from services.gateway.groups import word_files
from services.gateway.groups.uploads import in_child_process, large_body
from services.gateway.groups.views import host_does, host_of, host_stores
from services.gateway.groups.word_files import LARGEST_UPLOAD, ListPreview, Upload
from services.gateway.http import identity
from services.gateway.http.addresses import public_url
from services.gateway.http.api import API
from services.gateway.http.context import site
from shared import personal_data
from shared.classroom import names, roster, sign_in
from shared.core.pacing import paced
from shared.groups.access import Membership
from shared.groups.store.members import Member
from shared.words.reading.terms import Reading

blueprint = API("roster", __name__, url_prefix="/groups/<group_id>", tag="Classroom")


class Pupil(BaseModel):
    id: str
    name: str
    card: str | None = Field(description="Signs them in, any number of times.")
    url: str | None = Field(description="What their card's QR code holds.")
    pictures: tuple[str, ...] = Field(description="The two that sign them in, if the class may.")
    locked: bool = Field(description="Whether too many wrong pictures have been tried.")


class Roster(BaseModel):
    members: list[Pupil]


class RosterPreview(ListPreview):
    """Each of `words` is a name."""

    known: list[str] = Field([], description="Names that members have already, and keep.")


def pupil_view(member: Member) -> Pupil:
    card = member.card
    return Pupil(
        id=member.id,
        name=member.name,
        card=card.code if card else None,
        # After the #, so that no proxy's log has it.
        url=public_url(f"/sign-in#{card.code}") if card else None,
        pictures=card.pictures if card else (),
        locked=bool(card and sign_in.is_locked(card)),
    )


@blueprint.get("/roster")
@blueprint.output(Roster)
def read(group_id: str) -> Roster:
    """Every member but the hosts, with their card if they have one (host)"""
    pupils = roster.pupils(site(), host_of(group_id).group)
    return Roster(members=list(map(pupil_view, paced(pupils))))


@blueprint.post("/roster/preview")
@large_body(LARGEST_UPLOAD)
@blueprint.input(Upload, arg_name="body")
@blueprint.output(RosterPreview)
def preview(group_id: str, body: Upload) -> RosterPreview:
    """Which names would be taken from a list. Stores nothing (host)"""
    host = host_of(group_id)

    def reading_and_names() -> tuple[Reading, dict[str, str]]:
        reading = _read(host, body)
        return reading, dict.fromkeys(reading.words, "")

    shown = word_files.preview(reading_and_names, has_clues=False)
    known = roster.namesakes(site(), host.group, [each.word for each in shown.words])
    return RosterPreview(**dict(shown), known=[member.name for member in known if member])


@blueprint.post("/roster")
@large_body(LARGEST_UPLOAD)
@blueprint.input(Upload, arg_name="body")
@blueprint.output(Roster)
def enrol(group_id: str, body: Upload) -> Roster:
    """Give each name in a list a place and a card (host)

    A name that a member has already gives that member a card, or leaves them the one they have.
    """
    listed = _read(host_of(group_id), body).words
    enrolled: list[Member] = []
    while rest := listed[len(enrolled) :]:
        enrolled += host_stores(group_id, partial(roster.enrol, site(), names=rest))
    return Roster(members=list(map(pupil_view, paced(enrolled))))


@blueprint.post("/members/<member_id>/card")
@blueprint.output(Pupil)
def give_card(group_id: str, member_id: str) -> Pupil:
    """Give a member a card, or replace a lost one and sign out whoever used it (host)"""
    return pupil_view(
        host_does(group_id, lambda change, host: roster.give_card(site(), change, host, member_id))
    )


@blueprint.delete("/members/<member_id>/card")
@blueprint.output({}, status_code=204)
def take_card(group_id: str, member_id: str) -> str:
    """Take the card from a member who also has a device of their own (host)"""
    host_does(group_id, lambda change, host: roster.take_card(site(), change, host, member_id))
    return ""


@blueprint.post("/members/<member_id>/unlock")
@blueprint.output({}, status_code=204)
def unlock(group_id: str, member_id: str) -> str:
    """Let a pupil try their pictures again (host)"""
    host_does(group_id, lambda change, host: sign_in.unlock(site(), change, host, member_id))
    return ""


@blueprint.delete("/members/<member_id>/data")
@blueprint.output({}, status_code=204)
def erase(group_id: str, member_id: str) -> str:
    """Remove a member with all their data in the group, and all that their card opened (host)"""
    personal_data.delete_member(site(), identity.writer().id, group_id, member_id)
    return ""


def _read(host: Membership, body: Upload) -> Reading:
    return in_child_process(names.read, body.content(), host.group.language, body.choices())
