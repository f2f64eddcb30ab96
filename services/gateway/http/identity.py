"""Who sent this request: a program with a bearer token, or a browser with a cookie.

A page view stores nothing. It gives the browser a visitor's cookie, and the visitor's first write
turns that into a player.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar
from urllib.parse import urlsplit

from flask import Response, g, request

from services.gateway.http import addresses, allowances, languages, rate_limits
from services.gateway.http.context import site
from shared.core.errors import Forbidden, Unidentified
from shared.core.messages import t
from shared.players import devices, identity
from shared.players.identity import Token
from shared.players.store import Player
from shared.storage.change import Change
from shared.storage.keys import DAY
from shared.storage.records import Stale

T = TypeVar("T")

COOKIE = "parlour"
COOKIE_LIFE = 400 * DAY
VISITOR = "visitor"


def writer(claimed: Player | None = None) -> Player:
    """The player who is making a change. Every route that writes calls this first.

    `claimed` is the record of `claimed_id`, from a route that has read it along with another.
    """
    token = _token()
    if token is None:
        raise _unidentified()
    if "Authorization" not in request.headers:
        refuse_other_sites()
    is_new = token.player_id == VISITOR
    player = register(token.secret) if is_new else _recognised(token, claimed)
    rate_limits.hit(rate_limits.WRITES, player.id)
    return player


def claimed_id() -> str:
    """Who the request says that it is from. Nothing has checked that yet."""
    token = _token()
    return token.player_id if token else ""


def reader() -> Player | None:
    """The player who is looking at things of their own; None for a visitor, who has none yet."""
    token = _token()
    if token is None:
        raise _unidentified()
    return None if token.player_id == VISITOR else _recognised(token)


def reader_id() -> str:
    """As `reader`. A visitor's id is empty, and so owns nothing."""
    player = reader()
    return player.id if player else ""


def onlooker() -> Player | None:
    """Whoever is looking at something public, if we know them."""
    if "Authorization" in request.headers:
        return reader()
    with suppress(Unidentified):
        return reader()
    return None


def asker() -> str | None:
    """Who is trying a code. That needs no identity, and must work on a signed-out device."""
    if is_browser():
        refuse_other_sites()
    with suppress(Unidentified):
        return reader_id() or None
    return None


def is_browser() -> bool:
    return COOKIE in request.cookies and "Authorization" not in request.headers


def register(secret: str) -> Player:
    token = Token.first(secret)
    rate_limits.hit(rate_limits.NEW_PLAYERS, rate_limits.address())
    allowances.add_records(None)
    try:
        player = identity.register(site(), token, say=languages.say)
    except Stale:
        player = _recognised(token)
    sign_in(token)
    return player


def sign_in(token: Token | None) -> None:
    """Makes this browser that player's device; or, with None, a new visitor."""
    g.cookie = token or Token(VISITOR, identity.new_secret())


def current_token() -> Token | None:
    signed_in: Token | None = g.get("cookie")
    return signed_in or _token()


def as_this_device(edit: Callable[[Change, Player, Token], T]) -> T:
    """For a route that has called `writer`."""
    token = current_token()
    assert token is not None
    return devices.acting(site(), token, lambda change, player: edit(change, player, token))


def refuse_other_sites() -> None:
    """A browser sends our cookie with some requests that other sites' pages make."""
    origin = request.headers.get("Origin")
    if fetched_from := request.headers.get("Sec-Fetch-Site"):
        ours = fetched_from in ("same-origin", "none")
    else:
        hosts = (request.host, urlsplit(addresses.public_url()).netloc)
        ours = origin is None or origin.partition("://")[2] in hosts
    if not ours:
        raise Forbidden(
            "cross_site",
            t(
                "This request came from another site. If Parlour is behind a proxy, its host "
                "needs to set PARLOUR_PUBLIC_URL."
            ),
        )
    # Forms can be posted across sites without asking; JSON cannot.
    if request.content_type and not request.is_json:
        raise Forbidden("cross_site", t("With a cookie, send Content-Type: application/json."))


def set_cookie(response: Response, is_page: bool) -> None:
    token: Token | None = g.get("cookie")
    if token is None and is_page:
        # Each page view renews the cookie's life, or gives a first one.
        token = _cookie() or Token(VISITOR, identity.new_secret())
    if token is not None:
        response.set_cookie(
            COOKIE,
            str(token),
            max_age=COOKIE_LIFE,
            path=request.script_root or "/",
            secure=addresses.is_secure(),
            httponly=True,
            samesite="Lax",
        )


def _token() -> Token | None:
    header = request.headers.get("Authorization")
    if header is None:
        return _cookie()
    scheme, _, text = header.partition(" ")
    token = Token.parse(text.strip()) if scheme.lower() == "bearer" else None
    return token if token and token.player_id != VISITOR else None


def _cookie() -> Token | None:
    return Token.parse(request.cookies.get(COOKIE, ""))


def _recognised(token: Token, claimed: Player | None = None) -> Player:
    player = identity.recognise(site(), token, claimed)
    if player is not None:
        return player
    if "Authorization" in request.headers:
        raise _unidentified()
    sign_in(None)
    raise Unidentified("signed_out", t("This device was signed out. Try again as a new player."))


def _unidentified() -> Unidentified:
    if is_browser():
        sign_in(None)
    return Unidentified(
        "unidentified",
        t(
            "We do not know who you are. In a browser, allow cookies and reload. In a program, "
            "send the token from POST /api/v1/players as `Authorization: Bearer TOKEN`."
        ),
    )
