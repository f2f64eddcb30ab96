"""What the site's operator can do for a group whose host is gone or locked out."""

from contextlib import suppress

from shared.codes import Kind
from shared.errors import NotFound
from shared.play.groups import membership, places
from shared.play.site import Site
from shared.store import codes, nicknames
from shared.store.change import Change, persistently
from shared.store.codes import UnknownCode
from shared.store.groups import group as groups
from shared.store.groups import members
from shared.store.groups.group import Group
from shared.store.groups.members import Member


def name_host(site: Site, code_or_id: str, nickname: str) -> tuple[Group, Member]:
    def attempt() -> tuple[Group, Member]:
        group, change = _find(site, code_or_id), Change()
        for member in members.present(site.redis, group.id):
            if nicknames.plain(member.name) == nicknames.plain(nickname):
                membership.hand_over(change, group, member)
                change.commit(site.redis)
                return group, member
        raise NotFound("unknown_member", f"Nobody in {group.name} is called {nickname[:40]}.")

    return persistently(attempt)


def offer_hosts_place(site: Site, code_or_id: str) -> str:
    def attempt() -> str:
        group, change = _find(site, code_or_id), Change()
        if group.host is None:
            raise NotFound("no_host", f"{group.name} has no host. Give a member's nickname.")
        groups.unchanged(change, group)
        code = places.offer(site, change, membership.find(site, group, group.host))
        change.commit(site.redis)
        return code

    return persistently(attempt)


def _find(site: Site, code_or_id: str) -> Group:
    group_id = code_or_id.strip()
    with suppress(UnknownCode):
        group_id = codes.find(site.redis, Kind.GROUP, code_or_id)
    if group := groups.load(site.redis, group_id):
        return group
    raise NotFound("unknown_group", "No group has that code or id. Try `parlour groups list`.")
