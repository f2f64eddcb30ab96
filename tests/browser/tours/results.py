"""Tours of a class's results, and its wall."""

from playwright.sync_api import expect

from tests.browser.tours.steps import CLUE, GROUP, NAME, UNBROKEN, WORD, dialog, showing, visit
from tests.support.classes import Class


def class_at_work(site):
    """Between them, the pupils' words are in every state."""
    room = Class(site, GROUP, host=site.player(NAME))
    room.pupils = first, second, _ = room.enrol("Ada", UNBROKEN, "ليلى")
    room.set = room.give(f"{WORD}\t{CLUE}", "independent", "table", title=GROUP, due="2031-01-31")
    room.spell(first, room.set, "informasion", "infermation", WORD)
    room.spell(first, room.set, "independent")
    room.spell(first, room.set, "table")
    room.spell(second, room.set, "informasion", *(f"informatio{last}" for last in "abcde"))
    room.spell(second, room.set, "independant")
    return room


def set_results(page, site):
    room = class_at_work(site)
    visit(page, room.host, f"{room.path}/sets/{room.set}")
    page.locator("summary").nth(1).click()
    yield "Results"
    page.get_by_role("gridcell").first.click()
    yield from dialog(page, "Ada")
    yield "The grid"
    page.locator("#hardest li").last.scroll_into_view_if_needed()
    yield "The hardest words"
    yield from dialog(page, "Make a set of the missed words", "Make a set of the missed words")
    yield from dialog(page, "More", "More")
    yield from dialog(page, "Start a class race", "More", "Race on these words")
    yield from dialog(page, "Change this set", "More", "Change this set")
    yield from dialog(page, GROUP, "More", "Delete this set")
    room.give("plate", title=UNBROKEN, due="2031-01-31")
    page.goto(f"{room.path}/pupils/{room.pupils[0].member}")
    showing(page, "Set by set")
    yield "A pupil"
    page.locator("#history").scroll_into_view_if_needed()
    yield "A pupil’s sets"


def class_wall(page, site):
    room = class_at_work(site)
    room.host.post(f"{room.path}/race", set=room.set)
    visit(page, room.host, f"{room.path}/wall")
    expect(page.locator("#names li")).to_have_count(3)
    yield "A set and a race"
    room.host.delete(f"{room.path}/sets/{room.set}")
    room.host.patch(room.path, picture_sign_in=True)
    room.play(room.pupils[1])
    expect(page.locator(".leader")).to_have_count(1)
    yield "The leaders"


TOURS = [set_results, class_wall]
