"""Tours of what a pupil sees."""

from datetime import date, timedelta

from playwright.sync_api import expect

from shared.classroom.pictures import PICTURES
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
from tests.browser.word_page import WordPage
from tests.support.classes import Class

LONGEST = "independent-table"


def pupil_signs_in(page, site):
    room = Class(site, GROUP, host=site.player(NAME))
    ada, *_ = room.enrol("Ada", UNBROKEN, "ليلى")
    room.host.patch(room.path, picture_sign_in=True)
    page.goto("/sign-in")
    showing(page, "Type the code on your card")
    yield "Typing a card"
    visit(page, room.host, f"/sign-in#{ada.card}")
    showing(page, "Hello, Ada")
    yield "A card"
    yield from dialog(page, "Switch this device?", "That’s me")
    page.context.clear_cookies()
    page.goto(f"/groups?code={room.code}")
    showing(page, "Tap your name")
    yield "Names"
    press(page, "Ada")
    first, second = (named(page, "button", PICTURES[each][1]) for each in ada.pictures)
    second.click()
    yield "Pictures"
    first.click()
    showing(page, "Those are not your pictures. Look at your card.")
    yield "Wrong pictures"
    first.click()
    second.click()
    showing(page, "Nothing is due. Play today’s word!")
    yield "A class with nothing due"
    for screen, address in [("Home", "/"), ("You", "/you"), ("Groups", "/groups")]:
        page.goto(address)
        expect(page.locator("#not-you")).to_contain_text("Ada")
        yield screen
    page.goto("/tictactoe")
    expect(page.locator(".board [data-cell='0']")).to_be_visible()
    yield "Tic-tac-toe"


def pupil_homework(page, site):
    room = Class(site, GROUP, host=site.player(NAME))
    (pupil,) = room.enrol(UNBROKEN)
    room.host.patch(room.path, rankings_hidden=True)
    today = date.fromisoformat(room.made["today"])
    over = room.give("ball", "word", title="Ada")
    room.spell(pupil, over, "long", "ball")
    room.spell(pupil, over, "word")
    room.give("table", title=GROUP, due=f"{today + timedelta(9)}")
    words = f"{LONGEST}\t{CLUE}", "Ada ball\tWhat a library is full of"
    current = room.give(*words, title=WORD, due=f"{today}", read_aloud=True)
    visit(page, pupil, room.path)
    page.locator("#class-work summary").click()
    yield "What is due"
    # A guess made on the page would be announced, and be taken for unmarked English.
    room.spell(pupil, current, "informationplate")
    board = WordPage(page).visit(f"/wordle?set={current}")
    expect(page.locator("#subtitle")).to_have_text(WORD)
    board.type("independentta")
    yield "The longest word and clue"
    board.visit(f"/wordle?game={room.spell(pupil, current, LONGEST)['id']}")
    expect(named(page, "link", "Next word")).to_be_visible()
    yield "A word is found"
    page.keyboard.press("Enter")
    expect(board.rows.first.locator(".tile")).to_have_count(len("Adaball"))
    board.type("adab")
    yield "Two words in one"
    board.type("all\n")
    named(page, "link", "See how you did").click()
    showing(page, "You finished. Well done!")
    yield "A set is finished"
    visit(page, room.join("Ada"), room.path)
    expect(page.locator("#somebody-else")).to_be_visible()
    yield "A member without a card"


def pupil_races(page, site):
    room = Class(site, GROUP, host=site.player(NAME))
    (pupil,) = room.enrol("Ada")
    words = room.give(f"{LONGEST}\t{CLUE}", title=WORD)
    race = room.host.post(f"{room.path}/race", set=words, countdown=0)
    path = f"/races/{race['id']}"
    visit(page, room.host, path)
    showing(page, "Open your class’s page and tap Join")
    press(page, "Options")
    page.locator("[name=rounds]").select_option("3")
    expect(page.locator("#repeats")).to_be_visible()
    yield from dialog(page, "The next race")
    page.goto(f"{path}/projector")
    showing(page, "Nobody yet")
    yield "A class’s lobby"
    visit(page, pupil, room.path)
    showing(page, "Your class is racing!")
    yield "A race is announced"
    press(page, "Join")
    showing(page, "You’re in, Ada")
    room.host.post(f"{path}/start")
    WordPage(page).ready().type("independentta")
    yield "A racer’s clue"
    visit(page, room.host, f"{path}/projector")
    expect(page.locator("#clue")).to_be_visible()
    yield "A clue on the projector"
    room.host.post(f"{path}/end")
    showing(page, "Final results")
    yield "The word on the projector"
    visit(page, pupil, path)
    showing(page, "Back to your class")
    yield "The end of a class race"


TOURS = [pupil_signs_in, pupil_homework, pupil_races]
