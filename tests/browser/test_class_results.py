"""A teacher finds who needs help with which word, and puts the class on the wall."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fits, assert_no_sideways_scroll, layout_faults, resize
from tests.browser.tours.steps import press, visit
from tests.support.classes import Class

MARKUP = "<img src=x onerror=alert(1)>"
CLUE = f'"Why?" asks {MARKUP}, twice'
FIRST_NAMES = ["Amelia", "Ben", "Christopher", "Dev", "Mohammed", "Oluwaseun", "Zoë"]
NAMES = [f"{name} {initial}" for name, initial in product(FIRST_NAMES, "ABCDE")]
PROJECTORS = [(1024, 768), (1366, 650), (1920, 1080)]


@pytest.fixture
def room(site):
    room = Class(site)
    room.ada, room.ben, _ = room.enrol("Ada", "Ben", "Cy")
    room.host.patch(f"{room.path}/members/{room.ben.member}", name=MARKUP)
    room.set = room.give(f"because\t{CLUE}", "don't\tDo not", "February", read_aloud=True)
    room.results = f"{room.path}/sets/{room.set}"
    room.spell(room.ada, room.set, "becuase", "beacuse", "because")
    room.spell(room.ada, room.set, "dont")
    room.spell(room.ada, room.set, "febuarry", "february")
    return room


def test_the_grid_and_the_hardest_words_follow_the_class(page, room):
    visit(page, room.host, room.results)
    expect(page.get_by_role("heading", name="1 of 3 finished")).to_be_visible()
    expect(page.locator("#waiting li")).to_have_text([MARKUP, "Cy"])
    room.spell(room.ben, room.set, "becouse", "becuase")
    expect(page.locator("#begun li")).to_have_text([MARKUP])
    hardest = page.locator("#hardest > li").first
    expect(hardest).to_contain_text("Missed by 2 of 2")
    expect(hardest.locator("li")).to_have_text(
        ["becuase 2 pupils", "becouse 1 pupil", "beacuse 1 pupil"]
    )
    page.get_by_role("gridcell", name="Right after 3 tries").click()
    expect(page.locator("dialog[open] li")).to_have_text(["becuase", "beacuse", "because"])
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_a_large_grid_is_one_tab_stop_and_keeps_its_place(page, site):
    room = Class(site)
    *_, last = room.enrol(*NAMES)
    words = [f"word{a}{b}" for a, b in product("abcde", "abcdefghij")]
    given = room.give(*words)
    visit(page, room.host, f"{room.path}/sets/{given}")
    cells, frame = page.locator("#grid td"), page.locator(".grid-frame")
    expect(cells).to_have_count(35 * 50)
    assert_no_sideways_scroll(page, [(320, 568)])
    page.locator("summary").first.focus()
    for key in ["Tab", "Control+End", "ArrowLeft"]:
        page.keyboard.press(key)
    expect(cells.nth(-2)).to_be_focused()
    expect(page.get_by_role("link", name=NAMES[-1])).to_be_in_viewport()
    expect(page.get_by_role("columnheader", name=words[-1])).to_be_in_viewport()
    place = frame.evaluate("frame => [frame.scrollLeft, frame.scrollTop]")
    room.spell(last, given, words[0])
    expect(cells.nth(-50)).to_have_attribute("aria-label", "Right first time")
    assert frame.evaluate("frame => [frame.scrollLeft, frame.scrollTop]") == place
    assert not layout_faults(page, "large", "Grid", [(320, 568), (1366, 650)])
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name=NAMES[-1])).to_contain_text(words[-2])
    page.keyboard.press("Escape")
    expect(cells.nth(-2)).to_be_focused()
    expect(page.locator("#grid :is(a, td):not([tabindex='-1'])")).to_have_count(1)


@pytest.mark.parametrize(("left_out", "kept"), [("February", 0), ("because", 2)])
def test_a_set_of_the_missed_words_keeps_their_clues(page, room, left_out, kept):
    visit(page, room.host, room.results)
    press(page, "Make a set of the missed words")
    expect(page.get_by_role("checkbox")).to_have_count(2)
    page.get_by_role("checkbox", name=left_out).uncheck()
    page.get_by_label("Due date").fill("2031-01-31")
    press(page, "Give the set")
    expect(page.get_by_role("heading", level=1)).to_have_text("Missed words: Week 1")
    made = room.host.get(f"{room.path}/sets/{page.url.rpartition('/')[2]}")
    assert made["words"] == [room.host.get(room.results)["words"][kept]]
    assert (made["due"], made["read_aloud"]) == ("2031-01-31", True)


def test_a_set_is_changed_and_then_deleted(page, room):
    visit(page, room.host, room.results)
    press(page, "More")
    press(page, "Change this set")
    page.get_by_label("Title").fill(MARKUP)
    page.get_by_role("switch", name="Read each word aloud").uncheck()
    press(page, "Save")
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    assert not room.host.get(room.results)["read_aloud"]
    for name in ["More", "Delete this set", "Delete for good"]:
        press(page, name)
    expect(page).to_have_url(re.compile("/class#sets$"))
    assert room.host.get(f"{room.path}/sets")["sets"] == []


def test_a_race_has_each_word_once_or_warns_and_its_results_have_no_playing(page, room):
    visit(page, room.host, room.results)
    press(page, "More")
    press(page, "Race on these words")
    expect(page.get_by_label("Rounds")).to_have_value("3")
    expect(page.locator("dialog[open] .notice")).to_be_hidden()
    page.get_by_label("Rounds").select_option("4")
    expect(page.get_by_text("There are only 3 words")).to_be_visible()
    press(page, "Open the race")
    page.wait_for_url(re.compile("/races/"))

    race = room.host.get(f"{room.path}/race")["race"]
    path = f"/races/{race['id']}"
    options = room.host.get(path)["options"]
    assert (options["set"], options["rounds"]) == (room.set, 4)
    room.host.put(f"{path}/options", set=room.set, countdown=0)
    room.ada.post("/races/join", code=race["code"])
    room.host.post(f"{path}/start")
    room.host.post(f"{path}/end")
    (kept,) = (
        each for each in room.host.get(f"{room.path}/sets")["sets"] if each["id"] != room.set
    )
    page.goto(f"{room.path}/sets/{kept['id']}")
    expect(page.get_by_role("gridcell", name="Not found")).to_have_count(1)
    press(page, "More")
    expect(page.get_by_role("link", name="Print the report")).to_be_visible()
    expect(page.get_by_role("link", name="Try it yourself")).to_have_count(0)


def test_a_name_leads_to_that_pupil_over_time(page, room):
    later = room.give("February", "island", title="Week 2")
    room.spell(room.ada, later, "febuarry", "february")
    visit(page, room.host, room.results)
    page.get_by_role("grid").get_by_role("link", name="Ada").click()
    expect(page.locator("#missed li")).to_have_text(["February2 times", "because1 time"])
    expect(page.locator("#unfinished li")).to_have_text(["Week 21 of 2"])
    expect(page.locator("#history .number")).to_have_text(["0%", "33%"])
    page.get_by_role("link", name="Week 1").click()
    expect(page).to_have_url(re.compile(f"{room.results}$"))


def test_a_pupil_is_sent_back_to_the_class(page, room):
    for address in [room.results, f"{room.path}/wall", f"{room.path}/pupils/{room.ben.member}"]:
        visit(page, room.ada, address)
        expect(page).to_have_url(re.compile(f"{room.path}$"))


def test_the_wall_shows_how_far_pupils_are_but_not_how_they_did(page, room):
    visit(page, room.host, f"{room.path}/wall")
    expect(page.locator("#names bdi")).to_have_text([MARKUP, "Ada", "Cy"])
    for word in ["because", "dont", "february"]:
        room.spell(room.ben, room.set, word)
    expect(page.get_by_text("2 of 3 finished")).to_be_visible()
    perfect, struggling = (page.locator("#names li").nth(n).inner_html() for n in range(2))
    assert perfect.partition("</bdi>")[2] == struggling.partition("</bdi>")[2]
    assert not re.search(f"because|becuase|February|Do not|{room.ada.card}", page.content())

    room.host.post(f"{room.path}/race")
    expect(page.get_by_text("A race is on!")).to_be_visible()
    room.play(room.ada)
    room.host.delete(room.results)
    expect(page.locator("#names bdi")).to_have_text(["Ada"])
    room.host.patch(room.path, rankings_hidden=True, open=False)
    expect(page.locator("#names li")).to_have_count(0)
    expect(page.locator("#way-in strong")).to_have_text(re.compile("/sign-in$"))


def test_a_class_of_35_can_be_read_on_any_projector(page, site):
    room = Class(site)
    pupils, given = room.enrol(*NAMES), room.give("cat", "dog")
    for word, ahead in [("cat", pupils[::4]), ("dog", pupils[::8])]:
        for pupil in ahead:
            room.spell(pupil, given, word)
    room.host.post(f"{room.path}/race")
    visit(page, room.host, f"{room.path}/wall")
    expect(page.locator("#names li")).to_have_count(35)
    assert_fits(page, "#names li", "#qr", "#announcement", sizes=PROJECTORS)
    for size in PROJECTORS:
        resize(page, size)
        letters = page.locator("#names").evaluate("e => parseFloat(getComputedStyle(e).fontSize)")
        assert letters >= size[1] / 40, size
    assert not layout_faults(page, "large", "Wall", PROJECTORS)
