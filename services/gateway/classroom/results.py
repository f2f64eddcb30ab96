"""A set's results: a grid of pupils by words, for hosts alone."""

from collections.abc import Iterator
from itertools import chain

from flask import Response
from pydantic import BaseModel, Field
from pydantic_core import to_json
from typing_extensions import TypedDict

from services.gateway.groups.results import DOWNLOADS
from services.gateway.groups.views import host_of
from services.gateway.http import identity, rate_limits, spreadsheets, streams
from services.gateway.http.api import API
from services.gateway.http.context import site
from shared.classroom import homework, results
from shared.classroom.store import sets
from shared.classroom.store.sets import WordSet
from shared.classroom.store.sheets import Sheet
from shared.core.pacing import paced
from shared.groups import access, membership
from shared.groups.access import Membership
from shared.groups.store.members import Member
from shared.site import Site

blueprint = API("set_results", __name__, url_prefix="/groups/<group_id>/sets", tag="Classroom")

HEADINGS = ("name", "word", "result", "guesses", "tried")
# In all the grids that one host follows at once, since each stream holds its own in memory.
MOST_LIVE_CELLS = 400_000


class GridCell(TypedDict):
    """`result` is `playing`, `won`, `lost` or `resigned`."""

    result: str
    tried: list[str]


class GridRow(BaseModel):
    member: str
    name: str
    cells: list[GridCell | None] = Field(description="Null until a word is begun.")


class Grid(BaseModel):
    words: list[str]
    rows: list[GridRow] = Field(description="One for each member but the hosts, by name.")


def _words(here: Site, word_set: WordSet) -> list[str]:
    return [word.written for word in homework.words_of(here, word_set)[: word_set.count]]


def _as_json(here: Site, host: Membership, set_id: str) -> Iterator[bytes]:
    """A `Grid`, written a class at a time, since the largest has 200,000 cells."""
    word_set = homework.find(here, host, set_id)
    start = b'{"words":%s,"rows":[' % to_json(_words(here, word_set))
    rows = (
        (b"," if number else b"") + to_json([_row(*each) for each in batch])[1:-1]
        for number, batch in enumerate(results.grid(here, host.group, word_set))
    )
    return chain([start], rows, [b"]}"])


def _row(pupil: Member, sheet: Sheet) -> dict[str, object]:
    cells = [cell and {"result": cell["result"], "tried": cell["tried"]} for cell in sheet]
    return {"member": pupil.id, "name": pupil.name, "cells": cells}


@blueprint.get("/<set_id>/results")
@blueprint.output(Grid)
def read(group_id: str, set_id: str) -> Response:
    """What each pupil tried for each word (host)"""
    return Response(_as_json(site(), host_of(group_id), set_id), mimetype="application/json")


@blueprint.get("/<set_id>/results/events")
@blueprint.doc(responses=streams.DOCUMENTED)
def events(group_id: str, set_id: str) -> Response:
    """Follow the results (host)"""
    here, player_id = site(), identity.reader_id()
    cells = homework.find(here, host_of(group_id), set_id).count * membership.count(here, group_id)

    def load() -> str:
        return b"".join(_as_json(here, access.as_host(here, player_id, group_id), set_id)).decode()

    feed = streams.Feed(
        sets.channel(set_id),
        load=load,
        # A large grid is sent less often, and to fewer tabs.
        gather=min(30.0, 0.5 + cells / 5000),
        most_open=min(streams.STREAMS_PER_PLAYER, max(2, MOST_LIVE_CELLS // cells)),
    )
    return streams.respond(feed, player_id)


@blueprint.get("/<set_id>/results.csv")
@blueprint.doc(responses=spreadsheets.DOCUMENTED)
def download(group_id: str, set_id: str) -> Response:
    """The results as a spreadsheet, a row for each pupil and word (host)"""
    here, host = site(), host_of(group_id)
    rate_limits.hit(DOWNLOADS, host.member.player)
    word_set = homework.find(here, host, set_id)
    words = _words(here, word_set)

    def batches() -> Iterator[list[spreadsheets.Row]]:
        yield [HEADINGS]
        for pupil, sheet in chain.from_iterable(results.grid(here, host.group, word_set)):
            cells = (cell or GridCell(result="", tried=[]) for cell in sheet)
            yield [
                (pupil.name, word, cell["result"], len(cell["tried"]), ", ".join(cell["tried"]))
                for word, cell in zip(words, cells, strict=False)
            ]

    return spreadsheets.respond(f"{host.group.name} {word_set.title}", paced(batches()))
