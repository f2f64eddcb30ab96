"""A set's results: a grid of pupils by words, for hosts alone."""

from collections.abc import Iterator, Sequence

from flask import Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from services.gateway.groups.results import DOWNLOADS
from services.gateway.groups.views import host_of
from services.gateway.http import identity, rate_limits, spreadsheets, streams
from services.gateway.http.api import API
from services.gateway.http.context import site
from shared.classroom import homework, results
from shared.classroom.store import sets
from shared.core.pacing import paced
from shared.groups import access, membership
from shared.groups.access import Membership
from shared.site import Site

blueprint = API("set_results", __name__, url_prefix="/groups/<group_id>/sets", tag="Classroom")

HEADINGS = ("name", "word", "result", "guesses", "tried")


class GridCell(TypedDict):
    """`result` is `playing`, `won`, `lost` or `resigned`."""

    result: str
    tried: list[str]


class GridRow(BaseModel):
    member: str
    name: str
    cells: Sequence[GridCell | None] = Field(description="Null until a word is begun.")


class Grid(BaseModel):
    words: list[str]
    rows: list[GridRow] = Field(description="One for each member but the hosts, by name.")


def grid(here: Site, host: Membership, set_id: str) -> Grid:
    word_set = homework.find(here, host, set_id)
    rows = [
        GridRow.model_construct(member=pupil.id, name=pupil.name, cells=sheet)
        for pupil, sheet in paced(results.grid(here, host.group, word_set))
    ]
    words = homework.words_of(here, word_set)[: word_set.count]
    return Grid(words=[word.written for word in words], rows=rows)


@blueprint.get("/<set_id>/results")
@blueprint.output(Grid)
def read(group_id: str, set_id: str) -> Grid:
    """What each pupil tried for each word (host)"""
    return grid(site(), host_of(group_id), set_id)


@blueprint.get("/<set_id>/results/events")
@blueprint.doc(responses=streams.DOCUMENTED)
def events(group_id: str, set_id: str) -> Response:
    """Follow the results (host)"""
    here, player_id = site(), identity.reader_id()
    count = homework.find(here, host_of(group_id), set_id).count
    feed = streams.Feed(
        sets.channel(set_id),
        load=lambda: grid(here, access.as_host(here, player_id, group_id), set_id),
        # A large grid is sent less often.
        gather=min(30.0, 0.5 + count * membership.count(here, group_id) / 5000),
    )
    return streams.respond(feed, player_id)


@blueprint.get("/<set_id>/results.csv")
@blueprint.doc(responses=spreadsheets.DOCUMENTED)
def download(group_id: str, set_id: str) -> Response:
    """The results as a spreadsheet, a row for each pupil and word (host)"""
    host = host_of(group_id)
    rate_limits.hit(DOWNLOADS, host.member.player)
    title, found = homework.find(site(), host, set_id).title, grid(site(), host, set_id)

    def batches() -> Iterator[list[spreadsheets.Row]]:
        yield [HEADINGS]
        for row in paced(found.rows):
            cells = (cell or GridCell(result="", tried=[]) for cell in row.cells)
            yield [
                (row.name, word, cell["result"], len(cell["tried"]), ", ".join(cell["tried"]))
                for word, cell in zip(found.words, cells, strict=False)
            ]

    return spreadsheets.respond(f"{host.group.name} {title}", batches())
