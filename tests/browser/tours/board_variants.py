"""Tours of tic-tac-toe's variants, the Swap2 opening, and the settings for large boards."""

from playwright.sync_api import expect

from tests.browser.board_page import DRAW_BUT_ONE, ULTIMATE_GAME, cell, marks, play
from tests.browser.tours.steps import UNBROKEN, dialog, named, press, showing, visit
from tests.support.boards import GAMES, start


def show(page, player, path):
    visit(page, player, f"/tictactoe?game={path.removeprefix(GAMES + '/')}")
    expect(cell(page, 0)).to_be_visible()


def board_variants(page, site):
    player = site.player("Ada")
    show(page, player, start(player, "tipsy", variant="ultimate", moves=ULTIMATE_GAME[:-3]))
    yield "Ultimate"
    yield from dialog(page, "How to play", "How to play")
    press(page, "New game")
    expect(named(page, "radio", "Ultimate")).to_be_checked()
    yield "New game, ultimate"
    named(page, "radio", "Exact five").check()
    page.locator("#setup").evaluate("dialog => dialog.scrollTo(0, dialog.scrollHeight)")
    yield "New game, exact five"
    show(page, player, start(player, "tipsy", variant="gravity", moves=[38, 31, 39, 37]))
    yield "Gravity"
    show(page, player, start(player, "tipsy", variant="vanishing", moves=[0, 1, 2, 4, 7, 6]))
    yield "Vanishing"
    page.evaluate("localStorage.setItem('parlour.board-draws', '2')")
    show(page, player, start(player, "tipsy", moves=DRAW_BUT_ONE))
    play(page, 8)
    expect(named(page, "button", "Vanishing")).to_be_visible()
    yield "After three draws"


def swap2_and_stones(page, site):
    opener, chooser = site.player(UNBROKEN), site.player("Ada")
    path = start(opener, "friend", variant="exact", opening="swap2")
    chooser.post(f"{path}/join")
    for number in (112, 113, 98):
        opener.post(f"{path}/moves", cell=number)
    show(page, chooser, path)
    showing(page, "Choose a side")
    yield "Choosing a side"
    press(page, "Add two marks")
    play(page, 128)
    expect(marks(page)).to_have_count(4)
    press(page, "Settings")
    named(page, "switch", "Move numbers").check()
    named(page, "switch", "Row 1 at the bottom").check()
    yield from dialog(page, "Settings")
    yield "Adding two marks, numbered"
    press(page, "Settings")
    named(page, "switch", "Stones: X is black, O is white").check()
    page.keyboard.press("Escape")
    play(page, 84)
    expect(page.locator("#log li")).to_have_count(5)
    opener.post(f"{path}/choice", choice="x")
    showing(page, "Your turn")
    yield "Stones"


TOURS = [board_variants, swap2_and_stones]
