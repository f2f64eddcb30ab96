"""Tours of many boards and the adversary."""

from playwright.sync_api import expect

from shared.words import builtin
from tests.browser.boards_page import EIGHT, FOUR, BoardsPage
from tests.browser.tours.steps import WORD, dialog, named, press, showing, visit
from tests.browser.word_page import WordPage
from tests.support.words import corner, wrong_words

POOR_GUESSES = "mamma puppy fuzzy jiffy vivid queue yummy kayak civic bobby dizzy"


def four_boards(page, site):
    words = BoardsPage.on(page, site, FOUR)
    yield "Four empty boards"
    yield from dialog(page, "How to play", "How to play")
    yield from dialog(page, "Choose a game", "4 boards")
    words.guess("plate", "round", "crane")
    words.type("mo")
    yield "Four boards"
    words.guess("ist", "chair", "speed", "abide", "table")
    yield "Four boards, the last try"
    words.guess("judge")
    expect(words.result.locator(".bars")).to_be_visible()
    yield from dialog(page, "Not this time")
    yield "Four boards, lost"


def eight_boards(page, site):
    words = BoardsPage.on(page, site, EIGHT, mode="practice")
    words.guess("plate", "round", "music", "crane")
    yield "Eight boards"
    words.guess("chair", "speed", "abide", "table", "moist")
    yield "Eight boards, late"
    words.guess("fudge", "whelp", "vivid", "quirk")
    expect(words.result.locator(".bars")).to_be_visible()
    words.result.locator("summary").click()
    yield from dialog(page, "Not this time")
    yield "Eight boards, lost"


def awkward_boards(page, site):
    long = wrong_words(WORD, 11)
    words = BoardsPage.on(page, site, long[:8], mode="practice", length=11)
    words.play(WORD, *long[7:])
    yield "Eight long words"
    hungarian = builtin.load("hu").answers(5)
    words = BoardsPage.on(page, site, hungarian[:4], list="hu")
    words.play(*hungarian[100:700:100], hungarian[1])
    yield "Four rows of keys"
    arabic = builtin.load("ar").answers(5)
    words = BoardsPage.on(page, site, arabic[:2], list="ar")
    words.play(arabic[50], arabic[100], arabic[0])
    yield "Two boards, from the right"


def adversary(page, site):
    player = site.player()
    visit(page, player, "/wordle?mode=adversary&list=en")
    words = WordPage(page).ready()
    showing(page, "Guess 1 of 20")
    yield "The adversary"
    yield from dialog(page, "Choose a game", "The adversary")
    path = f"/wordle/games/{page.url.rpartition('=')[2]}"
    for word in POOR_GUESSES.split():
        player.post(f"{path}/guesses", word=word)
    showing(page, "Guess 12 of 20")
    yield "A long chase"
    corner(site, player, path)
    showing(page, "Words left")
    expect(words.result.locator(".best")).not_to_be_empty()
    yield from dialog(page, "Cornered!")
    press(page, "Statistics")
    showing(page, "Personal bests, without hints")
    yield from dialog(page, "Statistics")
    named(page, "link", "Play again").click()
    showing(page, "Guess 1 of 20")
    words.guess("plate")
    press(page, "Give up")
    press(page, "Give up")
    yield from dialog(page, "Another time, then")
    yield "The adversary got away"


TOURS = [four_boards, eight_boards, awkward_boards, adversary]
