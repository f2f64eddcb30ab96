"""What a host does with a group's webhook. None of it makes a request: the word worker does."""

from datetime import timedelta

from shared.core.errors import NotFound
from shared.core.ids import new_id
from shared.core.messages import t
from shared.groups.access import Membership
from shared.groups.chat.addresses import Address
from shared.groups.rules import monday_of
from shared.groups.store import hooks
from shared.groups.store.hooks import Hook
from shared.groups.wording import Wording
from shared.jobs import heartbeats
from shared.jobs.ledger import Queue
from shared.site import Site
from shared.storage.change import Change

# How far back a hook catches up when it is switched on again.
CATCH_UP = timedelta(days=7)


def hook_of(site: Site, viewer: Membership) -> Hook | None:
    return hooks.load(site.redis, viewer.group.id)


def has_worker(site: Site) -> bool:
    return bool(heartbeats.alive(site.redis, Queue.WORDS))


def connect(site: Site, change: Change, host: Membership, address: Address, words: Wording) -> None:
    """Sets the address, and asks for a test. A new one carries on where the old one had got to."""
    before = hook_of(site, host)
    if before and before.address == address.text:
        hook = before.next(wording=words)
    else:
        hook = Hook(
            version=before.version + 1 if before else 1,
            id=new_id(),
            group=host.group.id,
            address=address.text,
            service=address.service,
            wording=words,
            day=before.day if before else host.today,
            week=before.week if before else monday_of(host.today),
        )
    _save_for_test(change, host, hook, before)


def ask_for_test(site: Site, change: Change, host: Membership) -> None:
    """This also switches a hook on again."""
    hook = _existing(site, host)
    _save_for_test(change, host, hook.next(), hook)


def name_pupils(site: Site, change: Change, host: Membership, is_wanted: bool) -> None:
    hook = _existing(site, host)
    hooks.save(change, hook.next(names_pupils=is_wanted), hook)


def disconnect(site: Site, change: Change, host: Membership) -> None:
    hooks.delete(site.redis, change, host.group.id)


def _existing(site: Site, host: Membership) -> Hook:
    if hook := hook_of(site, host):
        return hook
    raise NotFound("no_chat", t("This group does not post to a chat."))


def _save_for_test(change: Change, host: Membership, hook: Hook, before: Hook | None) -> None:
    if before and before.off:
        since = host.today - CATCH_UP
        day, week = max(hook.day, since), max(hook.week, monday_of(since))
        hook = hook.replace(day=day, week=week, off=False, trouble=None)
    hooks.save(change, hook.replace(testing=True, failures=0), before)
