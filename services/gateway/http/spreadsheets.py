"""CSV that Excel opens as it was meant: in UTF-8, with people's text staying text."""

import csv
import datetime
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from urllib.parse import quote

import regex
from flask import Response

from shared.core.pacing import paced

Row = Sequence[str | int | datetime.date]

# For `@blueprint.doc(responses=…)`.
DOCUMENTED: dict[int, Any] = {
    200: {"description": "A spreadsheet", "content": {"text/csv": {"schema": {"type": "string"}}}}
}

# Where a formula could begin. In much of Europe, Excel starts a new cell at each semicolon.
_FORMULA = regex.compile(r'(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])')
# What would be turned into a number, a date or a truth value, such as 007 or 3/4.
_CONVERTED = regex.compile(r"[\d\s.,:/%$€£()-]*\d[\d\s.,:/%$€£()eE+-]*|true|false", regex.I)


def respond(name: str, batches: Iterable[Iterable[Row]]) -> Response:
    """Sends the rows as they come, so that a long file takes little memory."""
    file_name = quote(regex.sub(r'[\\/:*?"<>|]', " ", name) + ".csv", safe="")
    disposition = f"attachment; filename=results.csv; filename*=UTF-8''{file_name}"
    return Response(
        _encoded(batches), mimetype="text/csv", headers={"Content-Disposition": disposition}
    )


def as_text(text: str) -> str:
    """An apostrophe in front is how a spreadsheet is told that a cell is text."""
    return f"'{text}" if _CONVERTED.fullmatch(text) else _FORMULA.sub("'", text)


def _encoded(batches: Iterable[Iterable[Row]]) -> Iterator[bytes]:
    # Without this mark, Excel reads the file in the machine's old code page.
    yield "\ufeff".encode()
    for rows in batches:
        text = io.StringIO()
        csv.writer(text).writerows(
            [as_text(cell) if isinstance(cell, str) else cell for cell in row]
            for row in paced(rows)
        )
        if text.tell():
            yield text.getvalue().encode()
