"""A tour of bringing statistics from another game."""

from playwright.sync_api import expect

from tests.browser.tours.steps import named, press, showing, visit


def importing_statistics(page, site):
    visit(page, site.player(), "/you")
    press(page, "Statistics")
    expect(named(page, "button", "Bring your statistics")).to_be_visible()
    yield "Nothing imported"
    press(page, "Bring your statistics")
    typed = {"played": 19999, "win_percent": 99, "streak": 14000, "best_streak": 12000}
    for name, value in (typed | {f"bar{n}": 3300 for n in range(1, 7)}).items():
        page.locator(f"[name={name}]").fill(str(value))
    yield "Typing"
    press(page, "Import")
    expect(page.locator("dialog[open] .problem")).not_to_be_empty()
    yield "Figures that make no sense"
    named(page, "radio", "Paste JSON").check()
    yield "Pasting"
    named(page, "radio", "Type them in").check()
    page.locator("[name=streak]").fill("11000")
    press(page, "Import")
    showing(page, "Change or remove them")
    yield "Imported"
    press(page, "Change or remove them")
    expect(named(page, "button", "Remove")).to_be_visible()
    yield "Changing"


TOURS = [importing_statistics]
