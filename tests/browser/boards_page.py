"""Drives the word page in a game of many boards."""

from playwright.sync_api import expect

from tests.browser.word_page import WordPage

EIGHT = ("table", "crane", "moist", "fudge", "whelp", "vivid", "quirk", "jazzy")
FOUR = EIGHT[:4]


class BoardsPage(WordPage):
    def __init__(self, page):
        super().__init__(page)
        self.boards = page.locator(".one-board")

    @classmethod
    def on(cls, page, site, answers, url=None, **options):
        return super().on(page, site, tuple(answers), url, boards=len(answers), **options)

    def guess(self, *words):
        for word in words:
            with self.page.expect_response("**/guesses") as answered:
                self.type(f"{word}\n")
            assert answered.value.ok, answered.value.text()
            expect(self.page.locator(".current .tile:not(:empty)")).to_have_count(0)

    def play(self, *words):
        """As on another device. Any letters can be played so, whatever the keyboard."""
        for word in words:
            self.player.post(f"{self.path}/guesses", word=word)
        expect(self.page.locator(f".tiles[aria-label*='{words[-1]}']").first).to_be_attached()
