"""A player's statistics, history and calendar of daily words."""

import datetime
from typing import Literal

from pydantic import BaseModel, Field

from services.gateway.http import identity
from services.gateway.http.api import API
from services.gateway.http.bodies import Handle
from services.gateway.http.context import site
from services.gateway.http.openapi import only_if_set
from shared.core import days
from shared.wordle import history
from shared.wordle.importing import actions as importing
from shared.wordle.rules import Difficulty, Status
from shared.wordle.store.word_games import WordGame
from shared.wordle.store.word_results import Series

blueprint = API("word_record", __name__, url_prefix="/wordle", tag="Words")


# Text, as all of a query is.
ManyBoards = Literal["2", "4", "8"]


class DayQuery(BaseModel):
    list: Handle = "en"
    timezone: Handle = Field("UTC", description="An IANA name. It decides which date is today.")


class ListQuery(DayQuery):
    boards: ManyBoards | None = Field(None, description="Games of so many boards, not of one.")

    def series(self, mode: str) -> Series:
        return Series(identity.reader_id(), self.list.lower(), mode, int(self.boards or 1))


class StatisticsQuery(ListQuery):
    mode: Literal["daily", "practice", "challenge", "adversary"] = "daily"


class PageQuery(BaseModel):
    before: int | None = Field(None, ge=0, description="The `earlier` of the page before.")


class HistoryQuery(StatisticsQuery, PageQuery):
    pass


class ArchiveQuery(ListQuery):
    month: str | None = Field(None, pattern=r"^[1-9][0-9]{3}-(0[1-9]|1[0-2])$")


class PersonalBest(BaseModel, from_attributes=True):
    length: int
    difficulty: Difficulty
    guesses: int


class ImportedStatistics(BaseModel, from_attributes=True):
    list: str
    played: int
    won: int
    streak: int
    best_streak: int
    wins_by_guesses: tuple[int, ...] | None
    date: datetime.date = Field(description="When they were imported.")
    last_played: datetime.date = Field(description="The last day that their streak counts.")


class WordStatistics(BaseModel, from_attributes=True):
    played: int
    won: int
    hinted: int = Field(description="How many of the games played had hints.")
    streak: int
    best_streak: int
    wins_by_guesses: tuple[int, ...] = Field(description="Wins in one guess, in two, and so on.")
    bests: list[PersonalBest] | None = only_if_set("Against the adversary: wins without hints.")
    imported: ImportedStatistics | None = only_if_set("The part that came from another game.")


class WordResult(BaseModel):
    id: str
    date: datetime.date = Field(description="A daily word's date; else when the game began.")
    number: int | None
    answer: str
    answers: tuple[str, ...] | None = only_if_set("Where there were many boards.")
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
    series = query.series(query.mode)
    found = WordStatistics.model_validate(history.statistics(site(), series, query.timezone))
    if query.mode == "adversary":
        found.bests = list(map(PersonalBest.model_validate, history.bests(site(), series)))
    if imported := importing.find(site(), series):
        found.imported = ImportedStatistics.model_validate(imported)
    return found


@blueprint.get("/history")
@blueprint.input(HistoryQuery, location="query", arg_name="query")
@blueprint.output(WordHistory)
def finished(query: HistoryQuery) -> WordHistory:
    """Your finished games on one list, in one mode, latest first"""
    series, zone = query.series(query.mode), days.zone(query.timezone)
    page = history.finished_games(site(), series, query.before)
    return WordHistory(games=[_result(game, zone) for game in page.items], earlier=page.earlier)


@blueprint.get("/archive")
@blueprint.input(ArchiveQuery, location="query", arg_name="query")
@blueprint.output(Archive)
def archive(query: ArchiveQuery) -> Archive:
    """A month of daily words, and how you did on each"""
    found = history.archive(site(), query.series("daily"), query.month, query.timezone)
    return Archive.model_validate(found)


def _result(game: WordGame, zone: datetime.tzinfo) -> WordResult:
    return WordResult(
        id=game.id,
        date=game.date or datetime.datetime.fromtimestamp(game.started, zone).date(),
        number=game.number,
        answer=game.answer,
        answers=game.answers,
        status=game.status,
        guesses=len(game.guesses),
        attempts=game.attempts,
        hints=game.hints,
    )
