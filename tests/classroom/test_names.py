"""Class lists, as teachers paste or save them."""

import pickle

import pytest

from shared.classroom import names
from shared.core.errors import Invalid, TooLarge
from shared.words.reading.terms import Ambiguous, Choices
from tests.words.reading.test_workbooks import saved, workbook

NAMES = [
    "Amelia B.",
    "O'Brien",
    "Anne-Marie",
    "Ben 2",
    "王芳",
    "X",
    "J. Smith",
    "=1+1",
    "<b>Al</b>",
]
FULL = ["Zoë Smith", "Ben Jones"]


def read(source, **choices):
    return names.read(source, "en", Choices(**choices))


@pytest.mark.parametrize(
    "title", ["", "Class 5B\n", "Owls:\n", "Name\n", "Year 3 register 2026\n\nPupils\n"]
)
@pytest.mark.parametrize(
    ("item", "joint"),
    [
        ("{1}", "\n"),
        ("{1}", "\n\n"),
        ("{1}", ", "),
        ("{1}", ";"),
        ("• {1}", "\n"),
        ("{0}. {1}", "\n"),
    ],
)
def test_names_alone(title, item, joint):
    for start in range(len(NAMES)):
        for size in (1, 3, len(NAMES)):
            listed = (NAMES[start:] + NAMES[:start])[:size]
            text = title + joint.join(item.format(*pair) for pair in enumerate(listed, 1))
            assert read(text).words == listed, text


@pytest.mark.parametrize(
    ("first", "last"),
    [
        ("First name", "Last name"),
        ("FirstName", "last_name"),
        ("Name", "Surname"),
        ("Nombre", "Apellidos"),
        ("Prénom", "Nom"),
        ("Vorname", "Name"),
        ("Nome", "Sobrenome"),
        ("Voornaam", "Achternaam"),
        ("Nome", "Cognome"),
        ("Etunimi", "Sukunimi"),
        ("ADI", "SOYADI"),
        ("الاسم الأول", "اسم العائلة"),
    ],
)
def test_first_and_last_names_are_joined(first, last):
    rows = [
        ["Oak Primary"],
        ["Student ID", last, "Born", first, "Parent name", "Email"],
        ["1", "Smith", "2017-03-04", "Zoë", "Jo Smith", "jo@example.org"],
        [],
        ["2", "Jones", "2017-05-06", "Ben", "Al Jones", "al@example.org"],
    ]
    texts = ["\n".join(map(mark.join, rows)) for mark in ",;\t"]
    for source in (*texts, texts[2].encode("utf-16"), saved(workbook(Class=rows))):
        reading = read(source)
        assert (reading.words, reading.doubts) == (FULL, ())
        assert "@" not in repr(reading)


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        ("Smith, Amelia\nde la Cruz, Ben", ["Smith, Amelia", "de la Cruz, Ben"]),
        ("Name\nSmith, Amelia\nJones, Ben", ["Smith, Amelia", "Jones, Ben"]),
        ("Kim, A\nKim, B\nLee, A\nLee, B", ["Kim, A", "Kim, B", "Lee, A", "Lee, B"]),
        ("Zoë Smith,Owls\nBen Jones,Owls", FULL),
        ("Name,Preferred name\nZoë Smith,Zo\nBen Jones,Benny", FULL),
        ("Name,Surname\nZoë Smith,Smith\nBen Jones,Jones", FULL),
        ("Smith, Amelia; Jones, Ben", ["Smith, Amelia", "Jones, Ben"]),
        ("1,Zoë Smith,04/03/2017,F,5B\n2,Ben Jones,06/05/2017,M,5B", FULL),
        ("Zoë\tSmith\nBen\tJones", FULL),
        ("Who,Born\nZoë Smith,04/03/2017\nBen Jones,06/05/2017", FULL),
        ("Zoë Smith <zoe@example.org>\nBen Jones 06/05/2017", FULL),
        ("Owls\n\nZoë Smith\nBen Jones\nTotal: 2", FULL),
        ("Class 5B: Amy, Ben and Cal", ["Amy", "Ben", "Cal"]),
        ("A. Amy\nB. Ben\nC. Cal", ["Amy", "Ben", "Cal"]),
        ("Amy, Ben, Cal,\nDee, Eve", ["Amy", "Ben", "Cal", "Dee", "Eve"]),
        ("王芳、李明、张伟", ["王芳", "李明", "张伟"]),
        ("Ben\nAdi\nNimi", ["Ben", "Adi", "Nimi"]),
        ("Ben 1\nBen 2", ["Ben 1", "Ben 2"]),
    ],
)
def test_other_layouts(text, listed):
    assert read(text).words == listed


def test_a_guess_is_told_and_can_be_changed():
    legacy = "\n".join(FULL).encode("cp1252")
    assert read(legacy).words == FULL
    for source, option, value, listed in [
        (legacy, "encoding", "ISO-8859-15", FULL),
        ("Amy\n\nBen\nCal", "header", "no", ["Amy", "Ben", "Cal"]),
        ("Amy, Ben\nCal, Dee", "column", "all", ["Amy", "Ben", "Cal", "Dee"]),
        ("Smith, Amelia", "column", "1+2", ["Smith Amelia"]),
    ]:
        (doubt,) = pickle.loads(pickle.dumps(read(source))).doubts
        assert (doubt.option, value in doubt.values) == (option, True)
        assert read(source, **{option: value}).words == listed
    assert read("Owls\nAmy", header="yes").words == ["Amy"]


def test_what_is_ambiguous_is_asked():
    book = saved(workbook(Owls=[["Amy Lee"]], Wrens=[["Ben Ray"]], Empty=[]))
    with pytest.raises(Ambiguous, match="Owls, Wrens"):
        read(book)
    assert read(book, section="Wrens").words == ["Ben Ray"]
    with pytest.raises(Ambiguous, match="columns 1, 2, 3"):
        read("Amy,Lee,Owls\nBen,Ray,Wrens")


def test_a_refused_name_is_left_out_with_the_reason():
    (left_out,) = read(f"Amy\n{'n' * 41}").left_out
    assert (left_out.line, left_out.reason) == (2, "A name can have at most 40 characters.")


def test_two_pupils_never_become_one():
    with pytest.raises(Invalid, match=r"Amy Lee, on lines 1 and 3\. Add an initial") as refusal:
        read("Amy Lee\nBen\namy  lee")
    assert refusal.value.code == "same_names"


@pytest.mark.parametrize("text", ["Name", "Class 5B\nFirst name,Surname", "1\n2", ",,,"])
def test_a_file_without_names_is_refused(text):
    with pytest.raises(Invalid, match="no names"):
        read(text)


def test_limits():
    many = [f"Amy {number}" for number in range(1001)]
    assert read(", ".join(many[1:])).words == many[1:]
    for source in ("\n".join(many), "a" * (2**20 + 1)):
        with pytest.raises(TooLarge):
            read(source)
