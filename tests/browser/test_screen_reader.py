"""What is said, and where the focus goes, for somebody who uses the keyboard and cannot see."""

from playwright.sync_api import expect

from tests.browser.board_page import button, cell, hears, open_game
from tests.browser.tours.steps import press, visit
from tests.browser.word_page import WordPage
from tests.support.boards import FIVE, GAMES
from tests.support.groups import Classroom
from tests.support.races import Room


def test_the_word_page_says_the_game_and_what_happens_to_the_row(page, site):
    words = WordPage.on(page, site, "cat", mode="practice", length=3, attempts=4)
    expect(page.locator("#typing")).to_have_accessible_description(
        "Practice 3 letters. 4 tries left."
    )
    words.type("do")
    words.key("t").click()
    words.type("s")
    page.keyboard.press("Backspace")
    said = page.locator("body > .announcer p")
    expect(said).to_have_text(["T", "The row is full.", "T removed."])


def test_a_suggested_word_is_played_with_enter_alone(page, site):
    words = WordPage.on(page, site, "table")
    words.guess("plate")
    button(page, "Hint").press("Enter")
    button(page, "Show a good guess").press("Enter")
    expect(button(page, "Use it")).to_be_focused()
    page.keyboard.press("Enter")
    hears(page, "is typed. Press Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#board [data-mark]")).to_have_count(10)


def test_a_new_board_game_is_introduced_and_takes_the_focus(page, local):
    open_game(page, local, "boris", **FIVE)
    press(page, "New game")
    page.get_by_role("radio", name="Friend").check()
    page.get_by_label("I do").check()
    button(page, "Start").press("Enter")
    expect(page.get_by_role("dialog", name="Invite a friend")).to_be_visible()
    local.player("Ada").post(f"{GAMES}/{page.url.rpartition('=')[2]}/join")
    hears(page, "15×15, five in a row. X: You. O: Ada. Your turn.")
    expect(cell(page, 112)).to_be_focused()


def test_a_racer_hears_the_round_begin_and_end(page, local):
    room = Room(local, "Ann", "Bo", rounds=2, time_limit=600)
    room.start()
    visit(page, room.racers[0], room.path)
    hears(page, "Round 1 of 2 has begun. It lasts 600 seconds.")
    room.finish(room.racers[0])
    room.end()
    hears(page, f"The round is over. The word was {room.answer.upper()}. You are 1st of 2.")


def test_what_others_do_leaves_the_focus_where_it_is(page, local):
    group = Classroom(local)
    visit(page, group.host, group.path)
    play = page.get_by_role("link", name="Play", exact=True)
    play.focus()
    group.join("Ada")
    expect(page.locator("#about")).to_contain_text("2 members")
    expect(play).to_be_focused()

    room = Room(local, "Ann", host=group.host)
    page.goto(local.url + room.path)
    expect(button(page, "Ann")).to_be_visible()
    room.join("Bo")
    hears(page, "Bo joined.")
    room.start()
    name = page.locator("#boards").get_by_role("button", name="Ann")
    name.focus()
    room.finish(room.racers[0])
    expect(page.locator(".racer[data-status=won]")).to_be_visible()
    expect(name).to_be_focused()
