"""Tours of a teacher's roster, sets and library."""

from playwright.sync_api import expect

from tests.browser.tours.steps import (
    CLUE,
    GROUP,
    NAME,
    UNBROKEN,
    WORD,
    dialog,
    named,
    press,
    showing,
    visit,
)
from tests.support.classes import Class


def class_roster(page, site):
    room = Class(site, GROUP, host=site.player(NAME))
    visit(page, room.host, f"{room.path}/class")
    showing(page, "Begin with your pupils")
    yield "A new class"
    room.join("Ada")
    room.join("ليلى")
    press(page, "Add pupils")
    page.locator("#pasted").fill(f"{UNBROKEN}\nAda\n12")
    yield "Pasting names"
    press(page, "Check the list")
    showing(page, "2 names found")
    yield "The names that were taken"
    press(page, "Add 2 pupils")
    named(page, "link", "Print the cards").wait_for()
    page.locator("#picture-sign-in").check()
    showing(page, "Class link")
    yield "Pupils"
    yield from dialog(page, UNBROKEN, UNBROKEN)
    yield from dialog(page, "ليلى", "ليلى")
    press(page, UNBROKEN)
    expect(page.get_by_role("dialog")).to_be_visible()
    yield from dialog(page, f"Remove {UNBROKEN}?", "Remove with all their data")
    page.goto(f"{room.path}/host")
    showing(page, "4 members")
    yield "The host’s tools of a class"


def class_sets(page, site):
    room = Class(site, GROUP, host=site.player(NAME))
    Class(site, UNBROKEN, host=room.host)
    room.enrol("Ada")
    visit(page, room.host, f"{room.path}/class")
    expect(page.locator("#no-sets")).to_be_visible()
    yield "No sets"
    room.host.post("/library", title=GROUP, text=f"word\tclue\n{WORD}\t{CLUE}\nfootball\t")
    room.give("table", title=UNBROKEN)
    press(page, "New set")
    page.locator("#from-library").select_option(index=1)
    expect(page.locator("#list-fields input").first).to_have_value(GROUP)
    page.locator("[type=date]").fill("2040-02-28")
    yield "A new set"
    press(page, "Check the list")
    showing(page, "2 words taken")
    yield "Giving a set"
    press(page, "Give the set")
    expect(page.locator("#set-list li")).to_have_count(2)
    yield "Sets"
    named(page, "radio", "Library").check()
    expect(page.locator("#saved-lists li")).to_be_visible()
    yield "Library"
    yield from dialog(page, GROUP, GROUP)


TOURS = [class_roster, class_sets]
