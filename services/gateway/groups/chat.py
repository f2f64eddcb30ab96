"""A group's standings in a chat: posted through the host's webhook, or copied by any member."""

import datetime
from functools import partial
from typing import Literal

from limits import parse
from pydantic import BaseModel, Field, StrictBool

from services.gateway.groups.results import WhichPeriod
from services.gateway.groups.views import host_does, host_of, host_stores, member_of
from services.gateway.http import languages, rate_limits
from services.gateway.http.api import API
from services.gateway.http.bodies import Body, Typed
from services.gateway.http.context import site
from services.gateway.http.rate_limits import Limit
from shared.core.messages import Message, t
from shared.groups import standings
from shared.groups.access import Membership
from shared.groups.chat import addresses, setup
from shared.groups.store.hooks import Hook
from shared.groups.wording import Wording
from shared.storage.change import Change

blueprint = API("group_chat", __name__, url_prefix="/groups/<group_id>", tag="Groups")

TOO_MANY_TESTS = t("That was a lot of tests. Try again in a few minutes.")
GROUPS_TESTS = Limit("chat-tests", parse("10/10 minutes"), TOO_MANY_TESTS)
# A service shuts out a whole site that sends it too many bad addresses.
NETWORKS_TESTS = Limit("network-chat-tests", parse("60/10 minutes"), TOO_MANY_TESTS)

State = Literal["testing", "delayed", "on", "failing", "off"]


class NewWebhook(Body):
    address: Typed = Field(description="A secret. It is never shown again.")


class WebhookSettings(Body):
    names_pupils: StrictBool


class Webhook(BaseModel):
    service: str = Field(description="Slack, Discord, or the name of another host.")
    tail: str = Field(description="The address's last four characters.")
    state: State = Field(description="`delayed` is a test that waits for a word worker to start.")
    trouble: Message | None = Field(description="Why it is `failing` or `off`.")
    delivered: datetime.datetime | None = Field(description="When a message last arrived.")
    names_pupils: bool = Field(description="If not, a table with a pupil in it goes as totals.")


class Chat(BaseModel):
    webhook: Webhook | None


class StandingsText(BaseModel):
    text: str = Field(
        description=f"At most {standings.LONGEST_TEXT:,} characters, and no spoilers."
    )


@blueprint.get("/standings")
@blueprint.input(WhichPeriod, location="query", arg_name="query")
@blueprint.output(StandingsText)
def as_text(group_id: str, query: WhichPeriod) -> StandingsText:
    """The leaderboard as text, to paste into a chat"""
    table = standings.so_far(site(), member_of(group_id), query.period, _wording())
    return StandingsText(text=table.text())


@blueprint.get("/chat")
@blueprint.output(Chat)
def read(group_id: str) -> Chat:
    """Where the results are posted, and how that is going (host)"""
    return _chat(group_id)


@blueprint.put("/chat")
@blueprint.input(NewWebhook, arg_name="body")
@blueprint.output(Chat)
def connect(group_id: str, body: NewWebhook) -> Chat:
    """Post the results to this webhook, in this request's language, beginning with a test (host)"""

    def edit(change: Change, host: Membership) -> None:
        address = addresses.check(body.address, site().settings)
        _count_test(group_id)
        setup.connect(site(), change, host, address, _wording())

    host_stores(group_id, edit)
    return _chat(group_id)


@blueprint.post("/chat/test")
@blueprint.output(Chat)
def send_test(group_id: str) -> Chat:
    """Send a test, and switch the posting on again if it is off (host)"""

    def edit(change: Change, host: Membership) -> None:
        _count_test(group_id)
        setup.ask_for_test(site(), change, host)

    host_does(group_id, edit)
    return _chat(group_id)


@blueprint.patch("/chat")
@blueprint.input(WebhookSettings, arg_name="body")
@blueprint.output(Chat)
def adjust(group_id: str, body: WebhookSettings) -> Chat:
    """Choose whether posts may name the pupils of a roster (host)"""
    host_does(group_id, partial(setup.name_pupils, site(), is_wanted=body.names_pupils))
    return _chat(group_id)


@blueprint.delete("/chat")
@blueprint.output({}, status_code=204)
def disconnect(group_id: str) -> str:
    """Stop posting, and forget the address (host)"""
    host_does(group_id, partial(setup.disconnect, site()))
    return ""


def _wording() -> Wording:
    return Wording.of(languages.current().locale, languages.say)


def _count_test(group_id: str) -> None:
    rate_limits.hit(GROUPS_TESTS, group_id)
    rate_limits.hit(NETWORKS_TESTS, rate_limits.address())


def _chat(group_id: str) -> Chat:
    hook = setup.hook_of(site(), host_of(group_id))
    if hook is None:
        return Chat(webhook=None)
    delivered = hook.delivered
    webhook = Webhook(
        service=hook.service,
        tail=addresses.tail(hook.address),
        state=_state(hook),
        trouble=hook.trouble,
        delivered=datetime.datetime.fromtimestamp(delivered, datetime.UTC) if delivered else None,
        names_pupils=hook.names_pupils,
    )
    return Chat(webhook=webhook)


def _state(hook: Hook) -> State:
    if hook.off:
        return "off"
    if hook.testing:
        return "testing" if setup.has_worker(site()) else "delayed"
    return "failing" if hook.trouble else "on"
