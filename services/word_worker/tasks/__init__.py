"""What the word worker does. A module here has `chores`, or job `handlers`, or both."""

from collections.abc import Callable
from dataclasses import dataclass

from shared.site import Site


@dataclass(frozen=True, slots=True)
class Chore:
    """Done at start-up and then every so many seconds. Doing it twice must do no harm."""

    name: str
    work: Callable[[Site], None]
    every: float
