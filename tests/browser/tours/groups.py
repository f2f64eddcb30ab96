"""Tours of groups and races."""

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
from tests.support.groups import Classroom
from tests.support.races import Room


def classroom(site):
    room = Classroom(site, GROUP, host=site.player(NAME))
    room.set_word(WORD, clue=CLUE)
    room.members = [room.join(name) for name in (UNBROKEN, "Ada", "ليلى")]
    for won_in, member in zip((2, None), room.members, strict=False):
        room.play(member, won_in)
    return room


def group_member(page, site):
    room = classroom(site)
    visit(page, site.player(), f"/groups?code={room.code}")
    yield from dialog(page, f"Join {GROUP}")
    page.goto(room.path)
    showing(page, "This page is not open to you")
    yield "An outsider"
    visit(page, room.members[0], "/groups")
    showing(page, "Found in 2")
    yield "Groups"
    yield from dialog(page, "Make a group", "Make a group")
    page.goto(room.path)
    showing(page, f"The word was {WORD.upper()}.")
    yield "A group"
    yield from dialog(page, "Change nickname", "Change nickname")
    yield from dialog(page, f"Leave {GROUP}?", "Leave")
    visit(page, room.members[2], f"/wordle?group={room.id}")
    showing(page, GROUP)
    yield "A group’s word"


def group_host(page, site):
    room = classroom(site)
    visit(page, room.host, f"{room.path}/host")
    showing(page, "4 members")
    yield "Members"
    yield from dialog(page, f"Join {GROUP}", "Link and QR code")
    yield from dialog(page, UNBROKEN, UNBROKEN)
    yield from dialog(
        page, "Give a place back", UNBROKEN, "Lost their device: give their place back"
    )
    yield from dialog(page, "Hand the group over?", UNBROKEN, "Make them the host")
    yield from dialog(page, "Add another host?", UNBROKEN, "Add them as another host")
    named(page, "radio", "Words").check()
    showing(page, "From the list")
    yield "Words"
    yield from dialog(page, "Tomorrow", "Tomorrow")
    yield from dialog(page, "Set a word", "Set a word for a later date")
    yield from dialog(page, "Choose a list", "Choose one of ours")
    press(page, "Use your own list")
    page.locator("dialog[open] textarea").fill(
        f"word\tclue\n{WORD}\t{CLUE}\n{UNBROKEN}\tlong\nthe ball\t{UNBROKEN} football"
    )
    yield "Pasting a list"
    press(page, "Check the list")
    showing(page, "2 left out")
    yield from dialog(page, "Your own list")
    named(page, "radio", "Results").check()
    showing(page, "50")
    yield "Results"
    named(page, "radio", "Settings").check()
    yield from dialog(page, "Add a holiday", "Add a holiday")
    press(page, "Add a holiday")
    press(page, "Add")
    expect(page.locator("#holidays li")).to_be_visible()
    yield "A group’s settings"


def race(page, site):
    room = Room(site, UNBROKEN, NAME, "Ada", "ليلى", rounds=2, length=11, time_limit=600)
    visit(page, room.host, "/races")
    showing(page, "Your rooms")
    yield "Races"
    page.goto(room.path)
    showing(page, "4 racers")
    yield "Lobby"
    yield from dialog(page, "Invite racers", "Invite")
    yield from dialog(page, "The next race", "Options")
    yield from dialog(page, "Rename or remove", UNBROKEN)
    visit(page, room.racers[0], room.path)
    showing(page, f"You’re in, {UNBROKEN}")
    yield "A racer in the lobby"
    room.start()
    room.finish(room.racers[1], 3)
    showing(page, "3 of 4 still playing")
    yield "A racer’s board"
    room.finish(room.racers[0], 2)
    showing(page, "Waiting for the others.")
    yield "A racer has finished"
    visit(page, room.host, room.path)
    yield from dialog(page, "End the round?", "End the round")
    yield "A round"
    room.end()
    showing(page, "Next round")
    yield "Between rounds"
    room.start()
    room.finish(room.racers[2], 1)
    room.end()
    showing(page, "Final results")
    yield "Podium"


def projector(page, site):
    room = Room(site, UNBROKEN, NAME, "Ada", "ليلى", rounds=2, length=11, time_limit=600)
    visit(page, room.host, f"{room.path}/projector")
    showing(page, "4 racers")
    yield "Lobby"
    room.start()
    for won_in, racer in enumerate(room.racers[:3], start=2):
        room.finish(racer, won_in)
    showing(page, "1 of 4 still playing")
    yield "A round"
    room.end()
    showing(page, "Next round")
    yield "Between rounds"
    room.start()
    room.end()
    showing(page, "Final results")
    yield "Podium"


TOURS = [group_member, group_host, race, projector]
