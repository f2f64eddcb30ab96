"""A player's statistics, history and calendar of daily words."""

import datetime
from typing import Literal

from pydantic import BaseModel, Field

from services.gateway.http import identity
from services.gateway.http.api import API
from services.gateway.http.bodies import Handle
from services.gateway.http.context import site
from shared.core import days
from shared.wordle import history
from shared.wordle.rules import Status
from shared.wordle.store.word_games import WordGame

blueprint = API("word_record", __name__, url_prefix="/wordle", tag="Words")


class ListQuery(BaseModel):
    list: Handle = "en"
    timezone: Handle = Field("UTC", description="An IANA name. It decides which date is today.")


class StatisticsQuery(ListQuery):
    mode: Literal["daily", "practice", "challenge"] = "daily"


class PageQuery(BaseModel):
    before: int | None = Field(None, ge=0, description="The `earlier` of the page before.")


class HistoryQuery(StatisticsQuery, PageQuery):
    pass


class ArchiveQuery(ListQuery):
    month: str | None = Field(None, pattern=r"^[1-9][0-9]{3}-(0[1-9]|1[0-2])$")


class WordStatistics(BaseModel, from_attributes=True):
    played: int
    won: int
    hinted: int = Field(description="How many of the games played had hints.")
    streak: int
    best_streak: int
    wins_by_guesses: tuple[int, ...] = Field(description="Wins in one guess, in two, and so on.")


class WordResult(BaseModel):
    id: str
    date: datetime.date = Field(description="A daily word's date; else when the game began.")
    number: int | None
    answer: str
    status: Status
    guesses: int
    attempts: int
    hints: int


class WordHistory(BaseModel):
    games: list[WordResult]
    earlier: int | None


class ArchiveDay(BaseModel, from_attributes=True):
    date: datetime.date
    number: int
    status: Status | None = Field(description="Null until you have made a guess or given up.")


class Archive(BaseModel, from_attributes=True):
    first: datetime.date
    today: datetime.date
    month: str
    days: list[ArchiveDay]


@blueprint.get("/statistics")
@blueprint.input(StatisticsQuery, location="query", arg_name="query")
@blueprint.output(WordStatistics)
def statistics(query: StatisticsQuery) -> WordStatistics:
    """Your statistics on one list, in one mode"""
    player_id = identity.reader_id()
    found = history.statistics(site(), player_id, query.list, query.mode, query.timezone)
    return WordStatistics.model_validate(found)


@blueprint.get("/history")
@blueprint.input(HistoryQuery, location="query", arg_name="query")
@blueprint.output(WordHistory)
def finished(query: HistoryQuery) -> WordHistory:
    """Your finished games on one list, in one mode, latest first"""
    player_id = identity.reader_id()
    zone = days.zone(query.timezone)
    page = history.finished_games(site(), player_id, query.list, query.mode, query.before)
    return WordHistory(games=[_result(game, zone) for game in page.items], earlier=page.earlier)


@blueprint.get("/archive")
@blueprint.input(ArchiveQuery, location="query", arg_name="query")
@blueprint.output(Archive)
def archive(query: ArchiveQuery) -> Archive:
    """A month of daily words, and how you did on each"""
    player_id = identity.reader_id()
    found = history.archive(site(), player_id, query.list, query.month, query.timezone)
    return Archive.model_validate(found)


def _result(game: WordGame, zone: datetime.tzinfo) -> WordResult:
    return WordResult(
        id=game.id,
        date=game.date or datetime.datetime.fromtimestamp(game.started, zone).date(),
        number=game.number,
        answer=game.answer,
        status=game.status,
        guesses=len(game.guesses),
        attempts=game.attempts,
        hints=game.hints,
    )
