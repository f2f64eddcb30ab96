"""What a teacher prints. These pages hold their data, so they are for hosts alone."""

import datetime
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from babel.dates import format_date
from babel.numbers import format_decimal, format_percent
from flask import Blueprint, Response, request, stream_template

from services.gateway.classroom.roster import pupil_view
from services.gateway.groups.results import DOWNLOADS
from services.gateway.groups.views import host_of
from services.gateway.http import languages, qr_codes, rate_limits
from services.gateway.http.addresses import public_url
from services.gateway.http.context import site
from shared.classroom import homework, results, roster
from shared.classroom.pictures import PICTURES
from shared.classroom.store.sheets import Cell
from shared.core.pacing import paced
from shared.groups import membership
from shared.groups.access import Membership
from shared.wordle.rules import Status
from shared.words import written
from shared.words.language import reads_right_to_left

blueprint = Blueprint("paper", __name__, url_prefix="/groups/<group_id>")

# As many columns as fit beside the names on an upright sheet.
WORDS_TO_A_TABLE = 17
PIECES_TO_A_WRITE = 500


@dataclass(frozen=True, slots=True)
class Blank:
    """A word on a worksheet. `boxes` has None for each letter, and the signs as they are."""

    clue: str | None
    boxes: list[str | None]
    direction: str


@dataclass(frozen=True, slots=True)
class Row:
    """A pupil in a report, with a sign for each word."""

    name: str
    done: int
    signs: list[str]


@dataclass(slots=True)
class Tally:
    """How one word went. Every figure is a number of pupils."""

    word: str
    tried: int = 0
    first_time: int = 0
    misspellings: Counter[str] = field(default_factory=Counter)

    def add(self, cell: Cell | None) -> None:
        """A word that has only been opened says nothing yet, and a repeated slip counts once."""
        if cell and (cell["tried"] or cell["result"] != Status.PLAYING):
            is_won = cell["result"] == Status.WON
            slips = cell["tried"][:-1] if is_won else cell["tried"]
            self.tried += 1
            self.first_time += is_won and not slips
            self.misspellings.update(dict.fromkeys(slips).keys())


@blueprint.get("/print/cards")
def cards(group_id: str) -> Response:
    host = _printer(group_id)
    if member_id := request.args.get("member"):
        members = [membership.find(site(), host.group, member_id)]
    else:
        members = roster.pupils(site(), host.group)
    pupils = [pupil_view(member) for member in paced(members) if member.card]
    if pupils:
        # All are of one length, and a page that has begun can no longer be refused.
        qr_codes.expect_fits(pupils[0].url or "")
    without = len(members) - len(pupils)
    return _page("cards", host, pupils=pupils, without=without, pictures=PICTURES)


@blueprint.get("/print/poster")
def poster(group_id: str) -> Response:
    host = _printer(group_id)
    group = host.group
    if not any(pupil.card for pupil in roster.pupils(site(), group)):
        way, path = "joining", f"/groups?code={group.code}"
    elif group.picture_sign_in:
        way, path = "pictures", f"/sign-in?class={group.code}"
    else:
        # With the group's code, a pupil who has a card would join a second time.
        way, path = "cards", "/sign-in"
    qr_codes.expect_fits(link := public_url(path))
    return _page("poster", host, way=way, link=link)


@blueprint.get("/sets/<set_id>/print/worksheet")
def worksheet(group_id: str, set_id: str) -> Response:
    host = _printer(group_id)
    word_set = homework.find(site(), host, set_id)
    words = homework.words_of(site(), word_set)
    blanks = [_blank(*word) for word in words]
    return _page("worksheet", host, word_set=word_set, words=words, blanks=blanks)


@blueprint.get("/sets/<set_id>/print/report")
def report(group_id: str, set_id: str) -> Response:
    host = _printer(group_id)
    word_set = homework.find(site(), host, set_id)
    words = homework.words_of(site(), word_set)[: word_set.count]
    rows, tallies = [], [Tally(word.written) for word in words]
    for pupil, sheet in paced(chain.from_iterable(results.grid(site(), host.group, word_set))):
        done = sum(1 for cell in sheet if cell and cell["result"] != Status.PLAYING)
        rows.append(Row(pupil.name, done, list(map(_sign, sheet))))
        for tally, cell in zip(tallies, sheet, strict=False):
            tally.add(cell)
    tables = _even_parts(word_set.count, WORDS_TO_A_TABLE)
    return _page("report", host, word_set=word_set, rows=rows, tallies=tallies, tables=tables)


def _printer(group_id: str) -> Membership:
    host = host_of(group_id)
    rate_limits.hit(DOWNLOADS, host.member.player)
    return host


def _page(name: str, host: Membership, **values: object) -> Response:
    """Sent as it is made: a thousand cards take seconds to draw, and their report is megabytes."""
    locale = languages.current().locale

    def date(day: datetime.date) -> str:
        return format_date(day, "long", locale)

    pieces = stream_template(
        f"classroom/paper_{name}.html",
        group=host.group,
        today=host.today,
        qr=qr_codes.svg,
        date=date,
        number=lambda count: format_decimal(count, locale=locale),
        percent=lambda share: format_percent(share, locale=locale),
        **values,
    )

    def writes() -> Iterator[str]:
        coming = paced(pieces)
        while some := list(islice(coming, PIECES_TO_A_WRITE)):
            yield "".join(some)

    return Response(writes(), mimetype="text/html")


def _blank(word: str, clue: str | None) -> Blank:
    boxes = [each if written.SIGN.match(each) else None for each in word]
    return Blank(clue, boxes, "rtl" if reads_right_to_left(written.letters(word)) else "ltr")


def _sign(cell: Cell | None) -> str:
    if cell is None:
        return ""
    if cell["result"] == Status.WON:
        return "✓" if len(cell["tried"]) == 1 else str(len(cell["tried"]))
    return "…" if cell["result"] == Status.PLAYING else "✕"


def _even_parts(count: int, most: int) -> list[range]:
    """So that 18 words make two tables of nine, not a full one and a sliver."""
    size = math.ceil(count / math.ceil(count / most))
    return [range(start, min(start + size, count)) for start in range(0, count, size)]
