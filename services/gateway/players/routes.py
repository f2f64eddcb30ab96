"""Players."""

from pydantic import BaseModel, Field

from services.gateway.http import allowances, identity, languages, rate_limits
from services.gateway.http.api import API
from services.gateway.http.bodies import Body, Typed
from services.gateway.http.context import site
from shared.players.identity import Token, is_pupil, new_secret, register, rename
from shared.players.store import Player

blueprint = API("players", __name__, url_prefix="/players", tag="Players")


class NewPlayer(Body):
    name: Typed | None = Field(None, description="Up to 40 characters. Left out, one is made up.")


class NewName(Body):
    name: Typed | None = Field(None, description="Left out, it stays; a visitor is given one.")


class PlayerWithToken(BaseModel):
    id: str
    name: str
    token: str = Field(description="Shown only this once.")


class Me(BaseModel):
    """Both are null for a browser that has not yet played."""

    id: str | None
    name: str | None
    pupil: bool = Field(False, description="Whether you are signed in with a class card.")


@blueprint.post("")
@blueprint.input(NewPlayer, arg_name="body")
@blueprint.output(PlayerWithToken, status_code=201)
@blueprint.doc(security=[])
def create(body: NewPlayer) -> PlayerWithToken:
    """Make a player"""
    rate_limits.hit(rate_limits.NEW_PLAYERS, rate_limits.address())
    allowances.add_records(None)
    token = Token.first(new_secret())
    player = register(site(), token, body.name, languages.say)
    return PlayerWithToken(id=player.id, name=player.name, token=str(token))


@blueprint.get("/me")
@blueprint.output(Me)
def me() -> Me:
    """Who you are"""
    player = identity.reader()
    return _me(player) if player else Me(id=None, name=None)


@blueprint.patch("/me")
@blueprint.input(NewName, arg_name="body")
@blueprint.output(Me)
def change_name(body: NewName) -> Me:
    """Change your name"""
    player = identity.writer()
    if body.name is not None:
        player = rename(site(), player, body.name)
    return _me(player)


def _me(player: Player) -> Me:
    return Me(id=player.id, name=player.name, pupil=is_pupil(player.id))
