"""Drives the word page as a player would."""

from playwright.sync_api import expect

from tests.support.local import with_answer

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def sign_in(page, player, url=None):
    """Makes the browser this player's device."""
    page.context.add_cookies([{"name": "parlour", "value": player.token, "url": url or player.url}])


class WordPage:
    def __init__(self, page):
        self.page = page
        self.rows = page.locator("#board .tiles")
        self.toast = page.locator(".toast")
        self.result = page.locator("dialog.result")

    @classmethod
    def on(cls, page, site, answer, url=None, **options):
        """Opens a new player's daily game, or another kind, with a chosen answer."""
        self = cls(page)
        self.player = site.player()
        self.game = self.player.post("/wordle/games", **{"mode": "daily"} | options)
        self.path = with_answer(site, self.game, answer)
        sign_in(page, self.player, url)
        query = f"?game={self.game['id']}" if options else ""
        return self.visit(f"{url or site.url}/wordle{query}")

    def visit(self, address):
        self.page.goto(address)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        expect(self.key("Enter")).to_be_attached()
        return self

    def key(self, name):
        return self.page.locator(f".key[data-key='{name}']")

    def type(self, text):
        self.page.keyboard.type(text)

    def guess(self, *words):
        for word in words:
            row = self.page.locator("#board .tiles:has([data-mark])").count()
            self.type(f"{word}\n")
            expect(self.rows.nth(row).locator("[data-mark]")).to_have_count(len(word))

    def expect_board(self, *words):
        """These rows, typed or guessed, and only empty ones below."""
        expect(self.rows).to_have_text([*words, *[""] * (self.rows.count() - len(words))])

    def guesses_made(self):
        return [guess["word"] for guess in self.player.get(self.path)["guesses"]]

    def shared(self):
        """What Share copies once the game has ended. The page needs the CLIPBOARD permissions."""
        expect(self.page.locator("#ending")).to_be_visible()
        self.page.get_by_role("button", name="Share").last.click()
        expect(self.toast).to_contain_text("Copied")
        return self.page.evaluate("navigator.clipboard.readText()")

    def choose_setting(self, label):
        self.page.get_by_role("button", name="Settings").click()
        self.page.get_by_label(label).first.check()
        self.page.keyboard.press("Escape")
