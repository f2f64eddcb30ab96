"""Looking back on a player's word games: statistics, and the calendar of daily words."""

import calendar
import datetime
from dataclasses import dataclass, replace

from shared.core import days
from shared.site import Site
from shared.storage.paging import Page
from shared.wordle import daily_words
from shared.wordle.rules import Status
from shared.wordle.statistics import Statistics, summarise
from shared.wordle.store import daily_results, word_results
from shared.wordle.store.word_games import WordGame
from shared.words import lists


@dataclass(frozen=True, slots=True)
class ArchiveDay:
    date: datetime.date
    number: int
    status: Status | None
    """None until the player has made a guess, or given up."""


@dataclass(frozen=True, slots=True)
class Archive:
    first: datetime.date
    today: datetime.date
    month: str
    days: list[ArchiveDay]


def statistics(site: Site, player_id: str, list_name: str, mode: str, timezone: str) -> Statistics:
    today = days.today(site.now(), timezone)
    name = lists.find(site, list_name).name
    outcomes = word_results.outcomes(site.redis, player_id, name, mode)
    hinted = word_results.hinted(site.redis, player_id, name, mode)
    if mode != "daily":
        return summarise(outcomes, hinted)
    numbering = daily_words.calendar(site, daily_words.scope_of(name))
    ended = summarise(outcomes, hinted, numbering.number(today))
    unfinished = word_results.unfinished_dates(site.redis, player_id, name)
    abandoned = sum(days.over_everywhere(site.now(), date) for date in unfinished)
    return replace(ended, played=ended.played + abandoned)


def archive(
    site: Site, player_id: str, list_name: str, month: str | None, timezone: str
) -> Archive:
    """The dates of a month, written as 2027-01, that have a word to play; by default this one's."""
    today = days.today(site.now(), timezone)
    scope = daily_words.scope_of(lists.find(site, list_name).name)
    numbering = daily_words.calendar(site, scope)
    start = datetime.date.fromisoformat(f"{month}-01") if month else today.replace(day=1)
    _, length = calendar.monthrange(start.year, start.month)
    in_month = (start.replace(day=day) for day in range(1, length + 1))
    dates = [date for date in in_month if numbering.first <= date <= today]

    games = word_results.on_dates(site.redis, player_id, scope, dates)
    status = {game.date: game.status for game in games if game.guesses or game.resigned}
    found = [ArchiveDay(date, numbering.number(date), status.get(date)) for date in dates]
    return Archive(numbering.first, today, f"{start:%Y-%m}", found)


def finished_games(
    site: Site, player_id: str, list_name: str, mode: str, before: int | None
) -> Page[WordGame]:
    return word_results.history(site.redis, player_id, list_name.lower(), mode, before)


def how_others_did(site: Site, game: WordGame) -> tuple[tuple[int, ...], int]:
    """On an ended game's daily word: how many won in each number of guesses, and how many lost."""
    results = daily_results.others(site.redis, game)
    won_in = tuple(results[guesses] for guesses in range(1, game.attempts + 1))
    return won_in, results[daily_results.UNSOLVED]
