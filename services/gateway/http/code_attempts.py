"""Makes guessing codes useless. Only wrong codes count, so a class that joins at once is safe."""

from collections.abc import Iterator
from contextlib import contextmanager

from limits import parse

from services.gateway.http import rate_limits
from services.gateway.http.rate_limits import Limit
from shared.core.messages import t
from shared.storage.codes import UnknownCode

# One pupil meets their own limit long before they can use up the school's.
OF_PLAYER = Limit(
    "wrong-codes", parse("15/5 minutes"), t("That was a lot of wrong codes. Wait a few minutes.")
)
OF_ADDRESS = Limit(
    "wrong-codes-from",
    parse("300/5 minutes"),
    t("Too many wrong codes came from your network. Wait a few minutes."),
)


@contextmanager
def limited(player_id: str | None) -> Iterator[None]:
    """Goes around whatever looks up a typed code. Past a limit, even a right code is refused."""
    counted = [(OF_PLAYER, player_id)] if player_id else []
    counted.append((OF_ADDRESS, rate_limits.address()))
    for limit, who in counted:
        rate_limits.check(limit, who)
    try:
        yield
    except UnknownCode:
        for limit, who in counted:
            rate_limits.hit(limit, who)
        raise
