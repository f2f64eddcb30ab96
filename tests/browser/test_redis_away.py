"""Pages say so when Redis is away or full, and carry on by themselves when it is back."""

import signal

from playwright.sync_api import expect

from tests.browser.board_page import marks, open_game, play
from tests.browser.word_page import WordPage, sign_in
from tests.support import troubles
from tests.support.processes import RedisServer, Stack
from tests.support.races import Room


def test_a_guess_and_a_move_made_while_redis_is_dead_go_through_afterwards(new_page, tolerated):
    tolerated.append("status of 503")
    with RedisServer("--appendonly", "yes") as redis, Stack(redis, "gateway", "ai-quick") as site:
        words, board = WordPage.on(new_page(), site, "abide"), new_page()
        open_game(board, site, "boris")

        redis.kill()
        words.type("crane\n")
        play(board, 0)
        for page in (words.page, board):
            expect(page.locator("#connection")).to_contain_text("The site is having trouble")

        redis.start()
        expect(words.key("c")).to_have_accessible_name("C, absent")
        expect(board.locator("#log li")).to_have_text(["a1", "b2"])
        for page in (words.page, board):
            expect(page.locator("#connection")).to_be_empty()
        assert words.guesses_made() == ["crane"]


def test_on_a_full_redis_pages_show_the_game_say_why_and_keep_the_move(new_page, tolerated):
    tolerated.append("status of 503")
    with RedisServer() as redis, Stack(redis, "gateway", "ai-quick", rate_limits="on") as site:
        words, board = WordPage.on(new_page(), site, "abide"), new_page()
        words.guess("thaws")
        open_game(board, site, "boris")
        play(board, 0)
        expect(marks(board)).to_have_count(2)

        with troubles.full(redis):
            words.reload().type("crane\n")
            board.goto(f"{site.url}/tictactoe")
            expect(board.locator("#log li")).to_have_text(["a1", "b2"])
            play(board, 1)
            for page in (words.page, board):
                expect(page.locator("#connection")).to_contain_text("storage is full")
            words.expect_board("THAWS", "CRANE")

        expect(words.key("c")).to_have_accessible_name("C, absent")
        expect(board.locator("#log li")).to_have_text(["a1", "b2", "b1", "c1"])
        for page in (words.page, board):
            expect(page.locator("#connection")).to_be_empty()


def test_a_lobby_in_which_nothing_happens_stops_saying_that_there_is_trouble(page):
    with RedisServer() as redis, Stack(redis, "gateway") as site:
        room = Room(site)
        sign_in(page, room.host)
        with page.expect_response("**/events*"):
            page.goto(f"{site.url}{room.path}")
        redis.signal(signal.SIGSTOP)
        expect(page.locator("#connection")).to_contain_text("The site is having trouble")
        redis.signal(signal.SIGCONT)
        expect(page.locator("#connection")).to_be_empty()
