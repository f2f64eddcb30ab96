"""What the word worker does: tasks that recur, and jobs from the ledger."""

from collections.abc import Callable
from dataclasses import dataclass

from services.word_worker import chat, remote
from shared import personal_data, upgrades
from shared.groups.store import hooks
from shared.jobs.lease import Handler, Lease
from shared.jobs.ledger import Job
from shared.players.personal_data import ERASE
from shared.races import rounds
from shared.site import Site
from shared.wordle import daily_words


@dataclass(frozen=True, slots=True)
class PeriodicTask:
    """Done at start-up and then every so many seconds. Doing it twice must do no harm."""

    work: Callable[[Site], None]
    every: float


def end_round(site: Site, job: Job, lease: Lease) -> None:
    """Ends a race's round when its time is up, though nobody is looking."""
    rounds.call_time(site, job.id, job.version)


def erase_player(site: Site, job: Job, lease: Lease) -> None:
    """Finishes a deletion whose request was cut short, or that of a class's pupils."""
    personal_data.erase(site.making_room(), job)


PERIODIC = {
    "pin-ahead": PeriodicTask(daily_words.pin_ahead, every=600),
    "remote-word": PeriodicTask(remote.refresh, every=60),
    "upgrades": PeriodicTask(upgrades.list_unfinished_games, every=60),
}
HANDLERS = [
    Handler(rounds.DEADLINE, end_round),
    Handler(ERASE, erase_player),
    Handler(hooks.POST, chat.post),
]
