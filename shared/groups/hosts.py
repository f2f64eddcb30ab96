"""Who a group's hosts are. All can do the daily work; only the first has a say over the others."""

from shared.core.errors import Conflict
from shared.core.messages import t
from shared.groups.access import Membership
from shared.groups.store import group as groups
from shared.groups.store import members
from shared.groups.store.group import Group
from shared.groups.store.members import Member
from shared.storage.change import Change

MOST_HOSTS = 20


def add(change: Change, group: Group, member: Member) -> None:
    if member.id in group.hosts:
        return
    if len(group.hosts) >= MOST_HOSTS:
        raise Conflict("too_many_hosts", t("This group has as many hosts as it can have."))
    _promote(change, member)
    groups.save(change, group.next(other_hosts=(*group.other_hosts, member.id)))


def remove(change: Change, asker: Membership, member_id: str) -> None:
    """They stay as an ordinary member."""
    if member_id != asker.member.id:
        asker.expect_first_host()
    elif asker.is_first_host:
        raise Conflict("host_must_stay", t("Hand the group over to somebody first, or delete it."))
    drop(change, asker.group, member_id)


def drop(change: Change, group: Group, member_id: str) -> None:
    """If the first host goes, the next takes their place. Powers pass to nobody by chance."""
    if member_id in group.hosts:
        left = tuple(each for each in group.hosts if each != member_id)
        groups.save(change, group.next(host=left[0] if left else None, other_hosts=left[1:]))


def hand_over(change: Change, group: Group, heir: Member) -> None:
    _promote(change, heir)
    others = tuple(each for each in group.other_hosts if each != heir.id)
    groups.save(change, group.next(host=heir.id, other_hosts=others))


def expect_say_over(asker: Membership, member: Member) -> None:
    if member.id in asker.group.hosts and member.id != asker.member.id:
        asker.expect_first_host()


def _promote(change: Change, member: Member) -> None:
    if member.card:
        raise Conflict("has_card", t("Somebody who has a class card cannot be a host."))
    # A code for a member's place must not turn into a code for a host's.
    members.save(change, member.next(place_code=None), member)
