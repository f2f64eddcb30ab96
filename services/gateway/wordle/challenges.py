"""Challenges. To play one, start a word game with its id."""

from pydantic import BaseModel, Field

from services.gateway.http import addresses, allowances, identity
from services.gateway.http.api import API
from services.gateway.http.bodies import Body, Handle, Typed
from services.gateway.http.context import site
from services.gateway.wordle.history import PageQuery
from shared.core.pacing import paced
from shared.players.identity import names_of
from shared.wordle import challenges
from shared.wordle.rules import Status
from shared.wordle.store.challenges import Challenge

blueprint = API("challenges", __name__, url_prefix="/wordle/challenges", tag="Words")


class NewChallenge(Body):
    word: Typed = Field(description="3 to 11 letters, in the dictionary or not.")
    list: Handle = Field("en", description="Its keyboard and dictionary are used.")
    clue: Typed | None = Field(None, description=f"Up to {challenges.LONGEST_CLUE} characters.")


class ChallengeLink(BaseModel):
    id: str
    url: str


class ChallengeView(ChallengeLink):
    maker: str | None = Field(description="The name of whoever set it.")
    yours: bool
    length: int
    clue: str | None


class OwnChallenge(ChallengeLink):
    word: str
    clue: str | None
    players: int


class OwnChallenges(BaseModel):
    challenges: list[OwnChallenge]
    earlier: int | None


class ChallengeResult(BaseModel):
    name: str
    status: Status
    guesses: int
    attempts: int
    words: tuple[str, ...]


class ChallengeResults(BaseModel):
    results: list[ChallengeResult]


@blueprint.post("")
@blueprint.input(NewChallenge, arg_name="body")
@blueprint.output(ChallengeLink, status_code=201)
def make(body: NewChallenge) -> ChallengeLink:
    """Set a word for others to find"""
    player = identity.writer()
    allowances.add_game(player.id)
    challenge = challenges.make(site(), player.id, body.list, body.word, body.clue)
    return ChallengeLink(id=challenge.id, url=_url(challenge))


@blueprint.get("")
@blueprint.input(PageQuery, location="query", arg_name="query")
@blueprint.output(OwnChallenges)
def own(query: PageQuery) -> OwnChallenges:
    """The challenges that you have set, latest first"""
    page = challenges.made_by(site(), identity.reader_id(), query.before)
    return OwnChallenges(challenges=list(map(_as_its_maker_sees, page.items)), earlier=page.earlier)


@blueprint.get("/<challenge_id>")
@blueprint.output(ChallengeView)
def read(challenge_id: str) -> ChallengeView:
    """A challenge, without its word"""
    player_id = identity.reader_id()
    challenge = challenges.find(site(), challenge_id)
    return ChallengeView(
        id=challenge.id,
        url=_url(challenge),
        maker=names_of(site(), [challenge.maker]).get(challenge.maker),
        yours=challenge.maker == player_id,
        length=len(challenge.word),
        clue=challenge.clue,
    )


@blueprint.get("/<challenge_id>/results")
@blueprint.output(ChallengeResults)
def results(challenge_id: str) -> ChallengeResults:
    """How everybody did on a challenge of yours, best first"""
    rows = [
        ChallengeResult(
            name=name,
            status=game.status,
            guesses=len(game.guesses),
            attempts=game.attempts,
            words=game.guesses,
        )
        for name, game in paced(challenges.results(site(), identity.reader_id(), challenge_id))
    ]
    return ChallengeResults(results=rows)


def _url(challenge: Challenge) -> str:
    return addresses.public_url(f"/wordle?challenge={challenge.id}")


def _as_its_maker_sees(challenge: Challenge) -> OwnChallenge:
    return OwnChallenge(
        id=challenge.id,
        url=_url(challenge),
        word=challenge.word,
        clue=challenge.clue,
        players=challenges.count_players(site(), challenge),
    )
