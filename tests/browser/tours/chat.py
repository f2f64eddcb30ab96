"""A tour of posting to a chat."""

from services.gateway.translations.catalog import ENGLISH
from shared.groups.chat import posts
from shared.groups.store import hooks
from shared.groups.wording import Wording
from shared.storage.change import Change
from tests.browser.tours.steps import GROUP, NAME, dialog, named, press, showing, visit
from tests.support.classes import Class


def plant_dead_hook(site, room):
    """One that is off has no job, so this site's real worker sends nothing."""
    hook = hooks.Hook(
        id="dead",
        group=room.id,
        address=f"{site.url}/hooks/X7Q2",
        service="Discord",
        wording=Wording(locale=ENGLISH, patterns={}),
        day=room.made["today"],
        week=room.made["today"],
        off=True,
        trouble=posts.GONE,
    )
    change = Change()
    hooks.save(change, hook, None)
    change.commit(site.redis)


def chat(page, site):
    room = Class(site, GROUP, host=site.player(NAME))
    room.play(*room.enrol("Ada"))
    visit(page, room.host, f"{room.path}/host#settings")
    press(page, "Connect a chat")
    page.locator("dialog[open] input").fill("1234")
    press(page, "Save and send a test")
    page.locator("dialog[open] .problem:not(:empty)").wait_for()
    yield from dialog(page, "Connect a chat")
    plant_dead_hook(site, room)
    page.goto(room.path)
    showing(page, "Results are no longer being posted to your chat.")
    yield "The host is told"
    named(page, "link", "See why").click()
    showing(page, posts.GONE)
    yield "A dead webhook"
    yield from dialog(page, "Stop posting?", "Stop posting")


TOURS = [chat]
