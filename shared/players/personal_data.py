"""How a subject says what it holds about a player. `shared.personal_data` gathers them all."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from shared.site import Site
from shared.storage.change import Change


@dataclass(frozen=True, slots=True)
class Holdings:
    """Each function is given a player's id."""

    # The parts of a player's download, by name.
    sections: Mapping[str, Callable[[Site, str], Iterable[object]]]
    # Gets up from every table at which somebody is waiting, before anything is erased.
    leave: Callable[[Site, str], None] = lambda site, player_id: None
    erase: Callable[[Site, Change, str], None] = lambda site, change, player_id: None
