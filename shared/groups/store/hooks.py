"""A group's webhook: where its results are posted, and how far the posting has got."""

import datetime

from pydantic import Field

from shared.core.messages import Message
from shared.groups.store import group
from shared.groups.wording import Wording
from shared.jobs import ledger
from shared.jobs.ledger import Job, Queue
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.records import Record

POST = "chat"


class Hook(Record):
    # New with each address, so that the answer from an old address is not taken for its own.
    id: str
    group: str
    # A secret: whoever has it can post to the chat.
    address: str = Field(repr=False)
    service: str
    wording: Wording
    names_pupils: bool = False

    # The first day, and the Monday of the first week, that have still to be posted.
    day: datetime.date
    week: datetime.date
    testing: bool = False
    off: bool = False
    trouble: Message | None = None
    # Tries since the last that worked, and the time of the latest.
    failures: int = 0
    tried: int = 0
    # A request is under way until then, or the service has asked for a pause. Even a test waits.
    not_before: int = 0
    delivered: int | None = None

    @property
    def job(self) -> Job:
        """In the ledger for as long as the hook is on."""
        return Job(POST, f"{self.group} {self.id}", self.version, Queue.WORDS)


def _key(group_id: str) -> str:
    return group.key(group_id, "hook")


def load(redis: Redis, group_id: str) -> Hook | None:
    return Hook.load(redis, _key(group_id))


def of_job(redis: Redis, job: Job) -> Hook | None:
    """None if the hook has gone, or has moved on to another job."""
    hook = load(redis, job.id.partition(" ")[0])
    return hook if hook and hook.job == job else None


def save(change: Change, hook: Hook, before: Hook | None, wait: float = 0) -> None:
    """Replaces the hook's job too, with one that starts in `wait` seconds."""
    change.save(_key(hook.group), hook)
    if before:
        ledger.remove(change, before.job)
    if not hook.off:
        ledger.add_later(change, hook.job, wait)
    if before is None or before.off != hook.off:
        change.nudge(group.channel(hook.group))


def delete(redis: Redis, change: Change, group_id: str) -> None:
    hook = load(redis, group_id)
    change.expect_version(_key(group_id), hook.version if hook else 0)
    if hook:
        ledger.remove(change, hook.job)
        change.write("DEL", _key(group_id))
        change.nudge(group.channel(group_id))
