"""An xlsx workbook to tables, with bounds on what a small file can unpack into."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from openpyxl.reader.excel import ExcelReader

from shared.core.errors import Refusal, TooLarge
from shared.core.messages import t, tc, tn
from shared.words.reading.cells import tidy
from shared.words.reading.decoding import not_a_word_file
from shared.words.reading.table import SAMPLE, Row, Table
from shared.words.reading.terms import MEGABYTE, Limits

MOST_SHEETS = 100
_MOST_PARTS = 2000
_FORM = tc("file read as", "a spreadsheet")
# XML makes cells several times the size of their CSV, so they may go over a small limit. Honest
# cells pack to a tenth or so, and what was made to inflate packs to far less.
_CELL_PARTS = ("xl/worksheets/", "xl/sharedStrings")
_ROOM_FOR_CELLS = 5 * MEGABYTE
_TIGHTEST_PACKING = 30


def sheets(data: bytes, limits: Limits) -> dict[str, Table]:
    """The visible sheets, by name. Formulas are not run: their saved results are read."""
    try:
        _check_archive(data, limits)
        # openpyxl warns of features that it would lose on saving, which is of no concern here.
        with warnings.catch_warnings(action="ignore"):
            reader = _Reader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            reader.read()
            visible = [sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"]
            allowance = _Allowance(limits)
            tables = {sheet.title: Table(_FORM, list(_rows(sheet, allowance))) for sheet in visible}
    except (Refusal, MemoryError):
        raise
    except Exception as error:  # Damage comes out of zipfile and openpyxl as errors of any class.
        raise not_a_word_file(t("The file is a damaged workbook or archive.")) from error
    if not tables:
        raise not_a_word_file(t("The file is a workbook with no visible sheet."))
    return tables


def _check_archive(data: bytes, limits: Limits) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        room = max(limits.size, min(_ROOM_FOR_CELLS, _TIGHTEST_PACKING * len(data)))
        Limits(size=room).check_size(sum(part.file_size for part in parts), unpacked=True)
        others = (part for part in parts if not part.filename.startswith(_CELL_PARTS))
        limits.check_size(sum(part.file_size for part in others), unpacked=True)
        is_workbook = any(part.filename.startswith("xl/") for part in parts)
        deflated = all(p.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for p in parts)
        if not is_workbook or not deflated or len(parts) > _MOST_PARTS:
            raise not_a_word_file(t("The file is an archive or document, not an xlsx workbook."))
        for part in parts:
            _check_stated_size(archive, part)


def _check_stated_size(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> None:
    """Asks for a byte more than is stated, since openpyxl would inflate a liar all at once."""
    stated = part.file_size
    part.file_size += 1
    with archive.open(part) as stream:
        if len(stream.read(stated + 1)) != stated:
            raise ValueError("a part is not of the size that it states")


class _Reader(ExcelReader):
    def read_worksheets(self) -> None:
        parts = [relation.target for _, relation in self.parser.find_sheets()]
        if len(parts) > MOST_SHEETS:
            detail = tn(
                "The workbook has over {count} sheet.",
                "The workbook has over {count} sheets.",
                MOST_SHEETS,
            )
            raise TooLarge("too_many_sheets", detail)
        if len(set(parts)) < len(parts):
            raise ValueError("one part would be unpacked as many sheets")
        super().read_worksheets()


class _Allowance:
    """Counts what is unpacked: empty cells and repeats of a text take next to no room in a file."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._spent = 0

    def spend(self, size: int) -> None:
        self._spent += size
        self._limits.check_size(self._spent, unpacked=True)


def _rows(sheet: Any, allowance: _Allowance) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs state them wrongly, which would hide rows.
    previous = 0
    for line, cells in enumerate(sheet.iter_rows(), 1):
        values = ["" if cell.value is None else str(cell.value) for cell in cells]
        allowance.spend(4 + len(values) + sum(map(len, values)))
        texts = [value and tidy(value) for value in values]
        if any(texts):
            first = next(cell for cell, text in zip(cells, texts, strict=True) if text)
            bold = line < SAMPLE and first.has_style and bool(first.font.b)
            yield Row(line, texts, after_gap=line > previous + 1, emphasised=bold)
            previous = line
