"""How much one address may add in a day to what the site keeps for good, in kilobytes.

Playing and hosting are counted apart, so that nobody's lists can stop their neighbours' games.
"""

import math

from flask import request
from limits import parse

from services.gateway.http import rate_limits
from services.gateway.http.rate_limits import Limit
from shared.core.messages import t
from shared.storage.change import Change

KILOBYTE = 1000

_NETWORK = t("Your network has stored all that it may today. Try again tomorrow.")
_YOU = t("You have stored all that one player may today. Try again tomorrow.")

PLAYING = Limit("kept-playing", parse("100000/day"), _NETWORK)
HOSTING = Limit("kept-hosting", parse("20000/day"), _NETWORK)
# One player cannot use up a school's.
PLAYERS_PART = {
    PLAYING: Limit("kept-playing-by", parse("20000/day"), _YOU),
    HOSTING: Limit("kept-hosting-by", parse("10000/day"), _YOU),
}


def add_records(player_id: str | None, count: int = 1) -> None:
    """For new players, games, challenges and members: a kilobyte each, and what was typed."""
    _spend(PLAYING, player_id, count + (request.content_length or 0) // KILOBYTE)


def add_game(player_id: str) -> None:
    rate_limits.hit(rate_limits.NEW_GAMES, player_id)
    add_records(player_id)


def add_to_group(player_id: str, change: Change) -> None:
    """For what a host is about to store: a list, a day's word, or the group's settings."""
    if kilobytes := math.ceil(change.bytes_added / KILOBYTE):
        _spend(HOSTING, player_id, kilobytes)


def _spend(limit: Limit, player_id: str | None, kilobytes: int) -> None:
    if player_id:
        rate_limits.hit(PLAYERS_PART[limit], player_id, kilobytes)
    rate_limits.hit(limit, rate_limits.address(), kilobytes)
