"""Pages say so when Redis is away, and carry on by themselves when it is back."""

from playwright.sync_api import expect

from tests.browser.board_page import open_game, play
from tests.browser.word_page import WordPage
from tests.support.processes import RedisServer, Stack


def test_a_guess_and_a_move_made_while_redis_is_dead_go_through_afterwards(new_page, tolerated):
    tolerated.append("status of 503")
    with RedisServer("--appendonly", "yes") as redis, Stack(redis, "gateway", "ai-quick") as site:
        words, board = WordPage.on(new_page(), site, "abide"), new_page()
        open_game(board, site, "boris")

        redis.kill()
        words.type("crane\n")
        play(board, 0)
        for page in (words.page, board):
            expect(page.locator("#connection")).not_to_be_empty()

        redis.start()
        expect(words.key("c")).to_have_accessible_name("C, absent")
        expect(board.locator("#log li")).to_have_text(["a1", "b2"])
        for page in (words.page, board):
            expect(page.locator("#connection")).to_be_empty()
        assert words.guesses_made() == ["crane"]
