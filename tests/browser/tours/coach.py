"""Tours of the coach with many boards, against the adversary, and on a game played elsewhere."""

from playwright.sync_api import expect

from shared.wordle.store import word_games
from tests.browser.tours.steps import WORD, dialog, press, showing, visit
from tests.support.words import wrong_words


def _hints(page, player, game):
    visit(page, player, f"/wordle?game={game['id']}")
    press(page, "Hint")
    for given, offer in enumerate(("Show a nudge", "Show a letter", "Show a good guess"), 1):
        press(page, offer)
        expect(page.locator(".given")).to_have_count(given)
    yield from dialog(page, "Ask the coach")


def _review(page, player, game):
    visit(page, player, f"/wordle/review?game={game['id']}")
    expect(page.locator("#duel")).to_be_visible(timeout=30_000)
    page.locator(".method summary").click()


def coached_boards(page, site):
    player = site.player()
    game = player.post("/wordle/games", mode="practice", boards=4)
    path = f"/wordle/games/{game['id']}"
    answers = word_games.load(site.redis, game["id"]).answers
    for word in ("roate", "linds"):
        player.post(f"{path}/guesses", word=word)
    yield from _hints(page, player, game)
    yield "Four boards, with hints"
    for word in answers:
        player.post(f"{path}/guesses", word=word)
    _review(page, player, game)
    yield "Review of four boards"


def coached_adversary(page, site):
    player = site.player()
    game = player.post("/wordle/games", mode="adversary", length=4)
    path = f"/wordle/games/{game['id']}"
    yield from _hints(page, player, game)
    for word in wrong_words("zzzz", 10):
        player.post(f"{path}/guesses", word=word)
    player.post(f"{path}/resign")
    _review(page, player, game)
    yield "Review of the adversary"


def played_elsewhere(page, site):
    visit(page, site.player(), "/wordle/review")
    page.locator("[name=list]").select_option("en")
    page.locator("[name=guesses]").fill(f"independent, {WORD}s")
    press(page, "Ask the coach")
    expect(page.locator(".problem")).not_to_be_empty()
    yield "A game played elsewhere"
    page.locator("[name=guesses]").fill(f"independent, {WORD}")
    press(page, "Ask the coach")
    showing(page, "Review another game")
    expect(page.locator("#duel")).to_be_visible()
    yield "Review of a game played elsewhere"


TOURS = [coached_boards, coached_adversary, played_elsewhere]
