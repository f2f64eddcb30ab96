"""A group with a host, to which a test adds members and games."""

from tests.support.local import answer_of
from tests.support.words import wrong_words


class Classroom:
    def __init__(self, site, name="Year 5", timezone="UTC", host=None):
        self.site = site
        self.host = host or site.player("Teacher")
        self.made = self.host.post("/groups", name=name, timezone=timezone)
        self.id, self.code = self.made["id"], self.made["code"]
        self.path = f"/groups/{self.id}"
        self.host.member = self.made["you"]["id"]

    def join(self, name, player=None):
        player = player or self.site.player()
        player.member = player.post("/groups/join", code=self.code, name=name)["you"]["id"]
        return player

    def set_word(self, word, date=None, **more):
        date = date or self.host.get(self.path)["today"]
        return self.host.put(f"{self.path}/days/{date}", word=word, **more)

    def start(self, player, **options):
        return player.post("/wordle/games", mode="daily", group=self.id, **options)

    def play(self, player, won_in=1, **options):
        return self.finish(player, self.start(player, **options), won_in)

    def finish(self, player, game, won_in=1):
        """Wins in that many guesses; with None, loses."""
        answer = answer_of(self.site, game)
        misses = wrong_words(answer, won_in - 1 if won_in else 6)
        for word in [*misses, answer] if won_in else misses:
            game = player.post(f"/wordle/games/{game['id']}/guesses", word=word)
        return game

    def rows(self, period="all", viewer=None):
        rows = (viewer or self.host).get(f"{self.path}/leaderboard", period=period)["rows"]
        return {row["name"]: row for row in rows}

    def csv(self):
        return self.host.send("GET", f"{self.path}/results.csv")
