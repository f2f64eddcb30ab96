"""Ways of working the tic-tac-toe page."""

from playwright.sync_api import expect

from tests.support.boards import GAMES

# X wins the three small boards on the left, and O the one at the top right.
ULTIMATE_GAME = [
    *(41, 53, 60, 10, 32, 15, 37, 30, 9, 27, 18, 63, 45, 54, 20, 78),
    *(74, 70, 39, 36, 29, 6, 2, 24, 55, 21, 73, 66, 19, 75, 72),
]
DRAW_BUT_ONE = [0, 1, 2, 4, 3, 5, 7, 6]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cell(page, number):
    return page.locator(f'[data-cell="{number}"]')


def marks(page):
    return page.locator(".board .mark")


def hears(page, text):
    expect(page.locator("body > .announcer")).to_contain_text(text)


def open_game(page, site, opponent, **options):
    """Starts a game as this page's player, who is X unless they say otherwise, and shows it."""
    page.request.get(site.url)
    options = {"opponent": opponent, "first": "me"} | options
    game = page.request.post(f"{site.url}/api/v1{GAMES}", data=options).json()
    page.goto(f"{site.url}/tictactoe?game={game['id']}")
    expect(cell(page, 0)).to_be_visible()
    return f"{GAMES}/{game['id']}"


def play(page, *numbers):
    for number in numbers:
        expect(page.locator(".board")).not_to_have_attribute("data-mover", "")
        cell(page, number).click()
