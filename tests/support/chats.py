"""A group that posts to a mock chat, on a site where the test is the word worker."""

import json

from services.word_worker import chat
from services.word_worker.tasks import HANDLERS
from shared.groups.store import hooks
from shared.jobs import lease, ledger
from shared.storage.change import Change
from tests.support.classes import Class

SECRET = "s3cretT0kenOfTheHook"
LIKE_SLACK = f"/services/T1/B2/{SECRET}"
LIKE_DISCORD = f"/api/webhooks/123/{SECRET}"
(HANDLER,) = [handler for handler in HANDLERS if handler.kind == hooks.POST]


class ChattingGroup(Class):
    def __init__(self, site, server, name="Otters", **options):
        super().__init__(site, name, **options)
        self.server = server

    def connect(self, path=LIKE_SLACK):
        """Gives what the test said."""
        self.host.put(f"{self.path}/chat", address=self.server.url + path)
        return self.posts()

    @property
    def webhook(self):
        return self.host.get(f"{self.path}/chat")["webhook"]

    @property
    def job(self):
        """The hook's job, if the ledger holds it."""
        hook = hooks.load(self.site.redis, self.id)
        is_owed = hook and self.site.redis.zscore(ledger.DUE, hook.job.name)
        return hook.job if is_owed else None

    def start_job(self):
        """Without waiting for its time, which goes by Redis's clock and not the test's."""
        if job := self.job:
            change = Change()
            ledger.add(change, job)
            change.commit(self.site.redis)
            assert lease.perform(self.site.site, HANDLER, job)

    def posts(self, at=None):
        """Sets the clock, works until nothing more is sent, and gives the texts that were."""
        if at:
            self.site.clock.set(at)
        first = len(self.server.calls)
        while True:
            sent = len(self.server.calls)
            self.start_job()
            chat.finish()
            if len(self.server.calls) == sent:
                return [text_of(call) for call in self.server.calls[first:]]
            self.site.clock.advance(seconds=2)


def text_of(call):
    payload = json.loads(call.body)
    return payload.get("text") or payload["content"]
