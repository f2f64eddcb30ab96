"""A group with a roster and sets of words, through the API."""

from tests.support.client import Client
from tests.support.groups import Classroom


def with_card(site, card):
    """A device that has signed in with a pupil's card."""
    signed_in = Client(site.url).post("/players/sign-in", code=card)
    pupil = Client(site.url, signed_in["token"])
    pupil.id, pupil.name, pupil.card = signed_in["id"], signed_in["name"], card
    return pupil


class Class(Classroom):
    def enrol(self, *names):
        """Gives each pupil signed in on a device of their own."""
        listed = self.host.post(f"{self.path}/roster", text="\n".join(["Name", *names]))["members"]
        pupils = [with_card(self.site, each["card"]) for each in listed]
        for pupil, each in zip(pupils, listed, strict=True):
            pupil.member, pupil.pictures = each["id"], each["pictures"]
        return pupils

    def give(self, *words, title="Week 1", **more):
        """Each of `words` may have a tab and a clue after it. Gives the set's id."""
        text = "\n".join(["word\tclue", *words])
        return self.host.post(f"{self.path}/sets", title=title, text=text, **more)["id"]

    def spell(self, pupil, set_id, *guesses):
        """Guesses at the pupil's next word, or at the one in play."""
        game = pupil.post("/wordle/games", mode="set", set=set_id)
        for word in guesses:
            game = pupil.post(f"/wordle/games/{game['id']}/guesses", word=word)
        return game

    def grid(self, set_id):
        rows = self.host.get(f"{self.path}/sets/{set_id}/results")["rows"]
        return {row["name"]: row["cells"] for row in rows}

    def second_host(self, name="Assistant"):
        host = self.join(name)
        self.host.put(f"{self.path}/hosts/{host.member}")
        return host

    def card_for(self, member):
        """A device that has signed in with the card that a member is now given."""
        given = self.host.post(f"{self.path}/members/{member.member}/card")
        pupil = with_card(self.site, given["card"])
        pupil.member, pupil.pictures = given["id"], given["pictures"]
        return pupil

    def race(self, *pupils, **options):
        """Opens a class race, which these pupils join. Gives its path."""
        made = self.host.post(f"{self.path}/race", **{"countdown": 0} | options)
        for pupil in pupils:
            pupil.post("/races/join", code=made["code"])
        return f"/races/{made['id']}"
