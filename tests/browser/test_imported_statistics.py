import json

from playwright.sync_api import expect

from tests.browser.checks import BOXES
from tests.browser.tours.steps import press
from tests.browser.word_page import WordPage

SCREEN = {"Played": 412, "Win %": 100, "Current streak": 400, "Best streak": 40}
BARS = [0, 21, 130, 160, 80, 19]


def figures(page):
    return page.locator("dialog[open] .figures dd")


def test_a_streak_that_is_typed_in_carries_on_with_todays_win(page, site):
    words = WordPage.on(page, site, "table")
    press(page, "Statistics")
    press(page, "Bring your statistics")
    for label, value in SCREEN.items():
        page.get_by_label(label, exact=True).fill(str(value))
    for guesses, games in enumerate(BARS[1:], 2):
        page.get_by_label(f"Wins in {guesses} guesses").fill(str(games))
    press(page, "Import")
    expect(page.locator(".problem")).to_contain_text("cannot be more than “Best streak” (40)")
    page.evaluate("new Promise(requestAnimationFrame)")
    problem, buttons = page.evaluate(BOXES, "dialog[open] form.stack > :is(.problem, .actions)")
    assert problem["bottom"] <= buttons["top"]
    page.get_by_label("Best streak").fill("400")
    page.keyboard.press("Enter")
    expect(figures(page)).to_have_text(["412", "100%", "400", "400"])
    page.keyboard.press("Escape")
    words.guess("table")
    expect(figures(page)).to_have_text(["413", "100%", "401", "401"])
    expect(words.result).to_contain_text("412 of these games were imported.")
    page.goto("/")
    expect(page.locator("#streak-1")).to_have_text("401")


def test_pasted_statistics_replace_earlier_ones_and_can_be_removed(page, site):
    player = WordPage.on(page, site, "table").player
    earlier = {"played": 5, "won": 5, "streak": 5, "best_streak": 5}
    player.put("/wordle/statistics/imported", figures=earlier)
    press(page, "Statistics")
    press(page, "Change or remove them")
    expect(page.get_by_label("Win %")).to_have_value("100")
    page.get_by_label("Paste JSON").check()
    saved = {"gamesPlayed": "10", "gamesWon": 9, "currentStreak": 2, "maxStreak": 7}
    page.get_by_role("textbox", name="saved statistics").fill(f"'{json.dumps({'stats': saved})}'")
    expect(page.get_by_label("The last day")).to_have_value("")
    press(page, "Import")
    expect(figures(page)).to_have_text(["10", "90%", "2", "7"])
    press(page, "Change or remove them")
    expect(page.get_by_label("Played", exact=True)).to_have_value("10")
    press(page, "Remove")
    page.get_by_role("dialog", name="Remove the imported").get_by_text("Remove", exact=True).click()
    expect(figures(page)).to_have_text(["0", "–", "0", "0"])
