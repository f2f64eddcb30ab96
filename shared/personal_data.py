"""Everything that the site holds about one player, gathered from each subject."""

from collections.abc import Iterable

from shared.groups import personal_data as groups
from shared.players import devices
from shared.players import store as players
from shared.players.identity import Token
from shared.players.store import Player
from shared.races import personal_data as races
from shared.site import Site
from shared.storage.change import Change
from shared.tictactoe import personal_data as tictactoe
from shared.wordle import personal_data as wordle

SUBJECTS = (races.HOLDINGS, groups.HOLDINGS, tictactoe.HOLDINGS, wordle.HOLDINGS)


def sections(site: Site, player_id: str) -> dict[str, Iterable[object]]:
    return {
        name: read(site, player_id)
        for subject in SUBJECTS
        for name, read in subject.sections.items()
    }


def delete(site: Site, token: Token) -> None:
    """First leaves every table at which somebody is waiting; then all else goes in one step."""

    def erase(change: Change, player: Player) -> None:
        for subject in SUBJECTS:
            subject.erase(site, change, player.id)
        devices.release_recovery_key(change, player)
        players.delete(site.redis, change, player)

    for subject in SUBJECTS:
        subject.leave(site, token.player_id)
    devices.acting(site, token, erase)
