"""How a subject says what it holds about a player. `shared.personal_data` gathers them all."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from shared.site import Site

# The kind of job that erases what a deleted player has left.
ERASE = "erase-player"


@dataclass(frozen=True, slots=True)
class Holdings:
    """Each function is given a player's id, and reads a long history a batch at a time."""

    # The parts of a player's download, by name.
    sections: Mapping[str, Callable[[Site, str], Iterable[object]]]
    # Called once the player is gone, so nothing new can be made for them. It may be stopped at any
    # point and called again, so it deletes an index only after all that the index leads to.
    erase: Callable[[Site, str], None]
