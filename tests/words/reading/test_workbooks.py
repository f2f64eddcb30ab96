"""xlsx files, honest and otherwise."""

import io
import itertools
import struct
import zipfile

import openpyxl
import pytest
from openpyxl.styles import Font

from shared.core.errors import Invalid, TooLarge
from shared.words.language import language
from shared.words.reading.reader import read
from shared.words.reading.terms import Ambiguous, Choices, Limits

ENGLISH = language("en")
SHEET = "xl/worksheets/sheet1.xml"
SMALL = Limits(size=2**20, words=5000)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def edited(book, part, old, new):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(saved(book))) as source,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        assert old in source.read(part)
        for name in sorted(source.namelist(), key=lambda name: name == part):
            content = source.read(name)
            target.writestr(name, content.replace(old, new) if name == part else content)
    return file.getvalue()


def test_a_title_a_header_and_other_columns_are_seen_for_what_they_are():
    rows = [
        [None, "Wildlife"],
        [],
        [None, "Frequency", "Word", "Clue"],
        [None, 0.5, " Otter", "It swims"],
        [None, 12, True, None],
        [None, 3, None, "Forgotten"],
    ]
    reading = read(saved(workbook(Sheet=rows)), ENGLISH)
    assert reading.entries == (("otter", "It swims", 4), ("true", None, 5))
    assert [left_out.line for left_out in reading.left_out] == [1, 3, 6]


@pytest.mark.parametrize("rows", [[["cat"], ["otter"], ["wren"]], [["cat", "otter", "wren"]]])
def test_a_sheet_without_a_header_keeps_its_first_word(rows):
    assert read(saved(workbook(Sheet=rows)), ENGLISH).words == ["cat", "otter", "wren"]


def test_a_bold_first_row_is_a_heading():
    book = workbook(Sheet=[["pets"], ["cat"], ["dog"]])
    book["Sheet"]["A1"].font = Font(bold=True)
    assert read(saved(book), ENGLISH).words == ["cat", "dog"]


def test_empty_hidden_and_wordless_sheets_are_passed_over():
    book = workbook(A=[], B=[["Fill in the next sheet."]], C=[["secret"]], D=[["cat"]])
    book["C"].sheet_state = "hidden"
    assert read(saved(book), ENGLISH).words == ["cat"]


def test_of_several_sheets_of_words_one_must_be_chosen():
    data = saved(workbook(Spring=[["lamb"]], Winter=[["robin"]]))
    with pytest.raises(Ambiguous, match="Spring, Winter"):
        read(data, ENGLISH)
    assert read(data, ENGLISH, choices=Choices(section="winter")).words == ["robin"]


def test_rows_beyond_a_sheets_stated_size_are_read():
    data = edited(workbook(Sheet=[["cat"], ["dog"]]), SHEET, b'"A1:A2"', b'"A1:A1"')
    assert read(data, ENGLISH).words == ["cat", "dog"]


@pytest.mark.parametrize(
    "padding",
    [
        b" " * 2**21,
        b'<row r="999999999"><c><v>1</v></c></row>',
        b'<row><c r="XFD1"><v>1</v></c></row>' * 100,
    ],
    ids=["inflates", "far row", "far column"],
)
def test_a_small_file_that_unpacks_beyond_the_limit_is_refused(padding):
    data = edited(workbook(Sheet=[["cat"]]), SHEET, b"</sheetData>", padding + b"</sheetData>")
    assert len(data) < 20_000
    with pytest.raises(TooLarge, match="once unpacked"):
        read(data, ENGLISH, SMALL)


def test_a_part_that_understates_its_size_is_refused():
    data = bytearray(edited(workbook(Sheet=[["cat"]]), SHEET, b"<row", b" " * 2**21 + b"<row"))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 100)
    with pytest.raises(Invalid, match="damaged"):
        read(bytes(data), ENGLISH, SMALL)


def test_xml_entities_are_never_expanded():
    entity = b'<!DOCTYPE x [<!ENTITY a "cat">]><worksheet'
    with pytest.raises(Invalid, match="damaged"):
        read(edited(workbook(Sheet=[["dog"]]), SHEET, b"<worksheet", entity), ENGLISH)


def test_another_kind_of_archive_is_refused():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("word/document.xml", "cat")
    with pytest.raises(Invalid, match="not an xlsx workbook"):
        read(file.getvalue(), ENGLISH)


def test_a_plain_sheet_is_read_as_its_csv_is_though_its_xml_is_over_the_limit():
    words = map("".join, itertools.product("abcdefgh", repeat=4))
    rows = [["Word", "Clue", "Week", "Level", "Example"]]
    rows += [
        [word, f"The meaning of word number {n}", n, n % 7, f"Say {word} now"]
        for n, word in enumerate(words)
    ][:4000]
    data = saved(workbook(Sheet=rows))
    assert sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > SMALL.size
    as_csv = "\n".join(",".join(map(str, row)) for row in rows)
    assert read(data, ENGLISH, SMALL).entries == read(as_csv, ENGLISH, SMALL).entries
    assert len(read(as_csv, ENGLISH, SMALL).entries) == 4000
