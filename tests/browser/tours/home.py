"""Tours of the home page, for a newcomer, a player with much going on, and a pupil."""

from datetime import date, timedelta

from playwright.sync_api import expect

from shared.wordle.store import word_games
from tests.browser.tours.steps import GROUP, NAME, UNBROKEN, WORD, dialog, press, showing, visit
from tests.support.boards import start
from tests.support.classes import Class
from tests.support.groups import Classroom
from tests.support.words import play


def home_knows_you(page, site):
    page.goto("/")
    yield "A newcomer"
    page.locator("[name=code]").fill("BCD FGH")
    press(page, "Next")
    showing(page, "That code does not work. Check it for a slip, or ask for a new one.")
    yield "A wrong code"

    player, room = site.player(NAME), Class(site, GROUP)
    page.locator("[name=code]").fill(player.post("/players/me/link-code")["code"])
    yield from dialog(page, "Switch this device?", "Next")

    room.join("Ada", player)
    today = date.fromisoformat(room.made["today"])
    for days, title in [(-3, UNBROKEN), (1, WORD), (9, "Ada"), (-20, WORD)]:
        room.give("ball", "word", title=title, due=f"{today + timedelta(days)}")
    for _ in range(6):
        Classroom(site, "Ada", host=player)
    play(site, player, won_in=4)
    game = player.post("/wordle/games", mode="daily", boards=2)
    for word in word_games.load(site.redis, game["id"]).all_answers:
        player.post(f"/wordle/games/{game['id']}/guesses", word=word)
    player.post(f"{start(site.player(UNBROKEN), 'friend', first='opponent')}/join")
    visit(page, player, "/")
    showing(page, "Your unfinished games")
    yield "A returning player"
    page.locator("#groups").evaluate("section => section.scrollIntoView()")
    yield "Groups and homework"

    (pupil,) = room.enrol("Maximiliana")
    room.race()
    visit(page, pupil, "/")
    showing(page, "Your class is racing!")
    expect(page.locator("#not-you")).to_contain_text("Maximiliana")
    yield "A pupil"


TOURS = [home_knows_you]
