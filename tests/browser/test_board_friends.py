"""The tic-tac-toe page, between people."""

from playwright.sync_api import expect

from tests.browser.board_page import button, cell, marks, open_game, play
from tests.browser.checks import LAN_HOST, assert_accessible, assert_fits
from tests.support.boards import X_WINS, start

NAME = "<b>Ada</b> Longname"


def test_friends_meet_by_link_play_and_have_a_rematch_while_another_watches(new_page, site):
    host, friend, onlooker = new_page(), new_page(), new_page()
    host.goto(site.url.replace("127.0.0.1", LAN_HOST) + "/tictactoe")
    button(host, "Friend").click()
    host.get_by_label("I do").check()
    button(host, "Start").click()
    expect(host.get_by_alt_text("QR code of the link")).not_to_have_js_property("naturalWidth", 0)
    link = host.get_by_role("textbox", name="Link").input_value()
    for page in (friend, onlooker):
        page.goto(link)
        expect(page.locator("#status")).to_contain_text("invites you to play")
    button(friend, "Take the seat").click()
    expect(host.get_by_role("dialog")).to_have_count(0)
    expect(onlooker.locator("#bubble")).to_have_text("You are watching.")
    for page in (host, friend):
        expect(page.locator("#far-seat")).to_contain_text("is here")

    for index, number in enumerate(X_WINS):
        play((host, friend)[index % 2], number)
    expect(host.locator("#status")).to_have_text("You win!")
    expect(marks(onlooker)).to_have_count(5)
    button(host, "Rematch").click()
    button(friend, "Join the rematch").click()
    play(friend, 8)
    expect(cell(host, 8)).to_have_accessible_name("c3, X")


def test_a_friend_who_drops_out_is_shown_as_away_and_names_stay_text(page, local):
    ada = local.player(NAME)
    path = start(ada, "friend")
    page.goto(f"{local.url}/tictactoe?game={path.rpartition('/')[2]}")
    button(page, "Take the seat").click()
    expect(page.locator("#status")).to_have_text(f"{NAME} is away. It is their turn")
    assert_accessible(page)
    assert_fits(page, ".board", ".seat", "#status", "#actions .button:not([hidden])")
    ada.post(f"{path}/presence")
    ada.post(f"{path}/moves", cell=4)
    expect(page.locator("#far-seat")).to_contain_text("is here")
    expect(page).to_have_title("Your turn · Tic-tac-toe · Parlour")


def test_two_people_share_one_device(page, site):
    open_game(page, site, "tipsy")
    button(page, "Friend").click()
    page.get_by_role("radio", name="On this device").check()
    button(page, "Start").click()
    expect(page.locator("#status")).to_have_text("X to move")
    play(page, 8, *X_WINS)
    expect(page.locator("#status")).to_have_text("O wins")
