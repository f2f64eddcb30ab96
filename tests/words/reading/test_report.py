"""What the reader says of what it left out, what it doubts and what it refuses."""

import gzip
import random

import pytest

from shared.core.errors import Invalid, TooLarge
from shared.words.language import language
from shared.words.reading.reader import read
from shared.words.reading.terms import Ambiguous, Choices, Limits

ENGLISH = language("en")


def test_everything_left_out_has_its_line_and_reason():
    text = "otter\n# note\nox\nice cream\nit's\n\n42\nOTTER\nhippopotamus\ncafé\ncafe\nwren"
    reading = read(text, ENGLISH)
    assert reading.words == ["otter", "café", "wren"]
    assert reading.left_out == (
        (3, "ox", "fewer than 3 letters"),
        (4, "ice cream", "more than one word"),
        (5, "it's", "“'” is not a letter that fits on a tile"),
        (7, "42", "a number"),
        (8, "OTTER", "a repeat of line 1"),
        (9, "hippopotamus", "more than 11 letters"),
        (11, "cafe", "the same tiles as “café” on line 10"),
    )


@pytest.mark.parametrize(
    "text", ['[\n"otter",\n\n"*****"\n]', 'word,clue\notter,"two\nlines"\n*****,x']
)
def test_lines_are_counted_as_an_editor_counts_them(text):
    assert read(text, ENGLISH).left_out[-1][:2] == (4, "*****")


def test_the_report_is_short_and_cannot_drive_a_terminal():
    (left_out,) = read("otter\nwren\ncat\n\x1b]0" + "x" * 500, ENGLISH).left_out
    assert left_out.text.isprintable()
    assert len(left_out.text) <= 60


@pytest.mark.parametrize(
    "text",
    [
        "title\ncrane\nslate",
        "name\ncat\nbadger",
        "Crane\nslate\nabout\nzebra",
        "Aaron\naaronic\nabacus\nabbey",
        "words\nworld\nwould",
        "answer,120\ncat,80\nwren,3",
        "word,a unit of language\ncat,it purrs",
        "words,count,crane\nslate,about,zebra",
        "word clue otter",
        "word,unit of language\ncat,it purrs",
        "cat,it purrs\nanswer,right meaning\nwren,it sings",
        '["word", "cat"]',
    ],
)
def test_a_first_word_that_only_sounds_like_a_heading_is_kept(text):
    first = text.strip('["').lower().replace(",", " ").replace('"', " ").split()[0]
    assert read(text, ENGLISH).words[0] == first


@pytest.mark.parametrize("first", ["answer", "Badger"])
def test_a_first_word_taken_for_a_heading_is_reported_and_can_be_kept(first):
    text = f"{first}\ncat\notter\nwren"
    reading = read(text, ENGLISH)
    assert reading.left_out == ((1, first, "a title or header"),)
    (doubt,) = reading.doubts
    kept = read(text, ENGLISH, choices=Choices(**{doubt.option: doubt.values[0]}))
    assert kept.words == [first.lower(), "cat", "otter", "wren"]


@pytest.mark.parametrize("first", ["answer", "February"])
def test_the_first_item_of_a_numbered_list_is_no_heading(first):
    reading = read(f"1. {first}\n2. island\n3. listen\n4. castle", ENGLISH)
    assert (reading.words[0], reading.doubts) == (first.lower(), ())


def test_a_grid_of_words_whose_first_row_reads_as_a_header_can_be_kept_whole():
    text = "word, sentence, letter\ncomma, phrase, clause"
    (doubt,) = read(text, ENGLISH).doubts
    kept = read(text, ENGLISH, choices=Choices(**{doubt.option: doubt.values[0]}))
    assert len(kept.words) == 6


def test_cutting_what_may_be_phrases_at_their_spaces_is_owned_up_to():
    (doubt,) = read("ice cream\npolar bear\ncat", ENGLISH).doubts
    assert "inside phrases" in doubt.detail
    assert read("cat otter wren", ENGLISH).doubts == ()


def test_a_heading_that_looks_like_any_word_can_be_taken_off():
    assert read("pets\ncat\ndog", ENGLISH, choices=Choices(header="yes")).words == ["cat", "dog"]


@pytest.mark.parametrize(
    ("text", "outcomes"),
    [
        (
            "cat,mesa\notter,nutria",
            {
                "1": ["cat", "otter"],
                "2": ["mesa", "nutria"],
                "all": ["cat", "mesa", "otter", "nutria"],
            },
        ),
        (
            "• cat\t• hen\n• otter\t• wren",
            {"1": ["cat", "otter"], "2": ["hen", "wren"], "all": ["cat", "hen", "otter", "wren"]},
        ),
        ("It swims well.\nIt can purr.", {"all": ["swims", "well", "can", "purr"]}),
        ('{"easy": ["cat"], "hard": ["lynx"]}', {"easy": ["cat"], "hard": ["lynx"]}),
        ("var a = ['cat'], b = ['lynx']", {"a": ["cat"], "b": ["lynx"]}),
    ],
)
def test_an_ambiguous_file_is_refused_with_choices_that_work(text, outcomes):
    with pytest.raises(Ambiguous) as refusal:
        read(text, ENGLISH)
    doubt = refusal.value.doubt
    assert {
        value: read(text, ENGLISH, choices=Choices(**{doubt.option: value})).words
        for value in doubt.values
    } == outcomes


def test_a_column_that_is_not_there_is_refused_with_those_that_are():
    with pytest.raises(Ambiguous, match="no column “name”") as refusal:
        read("word,clue\ncat,it purrs", ENGLISH, choices=Choices(column="name"))
    assert refusal.value.doubt.values == ("word", "clue")


def test_a_column_can_be_chosen_where_only_spaces_divide_them():
    entries = read("cat purrs softly\notter swims", ENGLISH, choices=Choices(column="1")).entries
    assert entries == (("cat", "purrs softly", 1), ("otter", "swims", 2))


def test_an_encoding_can_be_chosen():
    choices = Choices(encoding="koi8-r")
    assert read("слон".encode("koi8-r"), language("ru"), choices=choices).words == ["слон"]


@pytest.mark.parametrize("name", ["klingon", "zlib", "punycode", "a\0"])
def test_what_is_no_text_encoding_is_refused(name):
    with pytest.raises(Invalid, match="no text encoding"):
        read(b"cat", ENGLISH, choices=Choices(encoding=name))


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (b"", "empty_file"),
        (b"\xef\xbb\xbf \r\n", "empty_file"),
        (b"# nothing yet\n", "no_words"),
        (b"word\n", "no_words"),
        (b"word,frequency,clue\n", "no_words"),
        (b"[]", "no_words"),
        (b'{"words": []}', "no_words"),
        (random.Random(1).randbytes(4000), "not_a_word_file"),
        (bytes(4000), "not_a_word_file"),
        (gzip.compress(b"cat\n", mtime=0), "not_a_word_file"),
        (b"%PDF-1.7\nstream\n", "not_a_word_file"),
        (b"{\\rtf1 cat\ndog}", "not_a_word_file"),
        (b"<!DOCTYPE html>\ncat", "not_a_word_file"),
        (b"PK\x03\x04 cut short", "not_a_word_file"),
        (b'["cat", "do', "broken_array"),
        (b'["cat", "dog"', "broken_array"),
        (b"[" * 5000, "broken_array"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_file_with_nothing_to_take_is_refused(source, code):
    with pytest.raises(Invalid) as refusal:
        read(source, ENGLISH)
    assert refusal.value.code == code


@pytest.mark.parametrize("joint", ["\n", ",", " "])
def test_the_limit_on_words_is_exact_and_a_header_does_not_count(joint):
    words = ["cat", "otter", "wren", "badger"]
    text = "Words\n" + joint.join(words)
    assert read(text, ENGLISH, Limits(words=4)).words == words
    with pytest.raises(TooLarge, match="3 words"):
        read(text, ENGLISH, Limits(words=3))


def test_the_limit_on_size_counts_the_bytes_of_pasted_text():
    assert read("été", ENGLISH, Limits(size=5)).words == ["été"]
    with pytest.raises(TooLarge):
        read("été", ENGLISH, Limits(size=4))


@pytest.mark.parametrize("text", ["x\n" * 1000, "x," * 1000, "[" + '"x",' * 9000 + "]"], ids=len)
def test_a_flood_of_what_are_not_words_is_refused_too(text):
    with pytest.raises(TooLarge):
        read(text, ENGLISH, Limits(words=10))


@pytest.mark.parametrize("first", ["there their they're", "There their they’re"])
def test_a_first_line_of_words_is_no_title_for_having_an_apostrophe(first):
    reading = read(f"{first}\nwhere wear were", ENGLISH)
    assert reading.words == ["there", "their", "where", "wear", "were"]
    assert [left_out.text for left_out in reading.left_out] == [first.split()[-1]]


@pytest.mark.parametrize("joint", ["\n", ", "])
@pytest.mark.parametrize("case", [str.lower, str.capitalize, str.title])
@pytest.mark.parametrize("place", range(4))
def test_names_of_two_words_are_reported_and_not_split(place, case, joint):
    phrases = [case(name) for name in ("polar bear", "red fox", "sea lion")]
    reading = read(joint.join([*phrases[:place], case("otter"), *phrases[place:]]), ENGLISH)
    assert reading.words == ["otter"]
    assert [left_out[1:] for left_out in reading.left_out] == [
        (phrase, "more than one word") for phrase in phrases
    ]


@pytest.mark.parametrize("added", ["island\tLand, in the sea", "island - Land, in the sea"])
@pytest.mark.parametrize("start", ['word,clue\ncat,"It purrs"', "cat\tIt purrs\nhen\tIt clucks"])
def test_a_row_added_with_another_separator_is_taken(start, added):
    assert read(f"{start}\n{added}", ENGLISH).entries[-1][:2] == ("island", "Land, in the sea")


def test_an_old_file_too_short_to_tell_names_an_encoding_that_works():
    data, spanish = "niño".encode("mac-roman"), language("es")
    with pytest.raises(Ambiguous, match="not UTF-8") as refusal:
        read(data, spanish)
    assert refusal.value.code == "no_words"
    assert refusal.value.doubt.option == "encoding"
    assert "niño" in {data.decode(name) for name in refusal.value.doubt.values}


def test_a_row_with_a_clue_can_be_added_to_a_list_without_any():
    entries = read("cat\ndog\nhen\nisland\tLand in the sea", ENGLISH).entries
    assert entries[-1] == ("island", "Land in the sea", 4)


@pytest.mark.parametrize("clue", ["Not a ____", "It goes on and on...", "Not the # sign"])
@pytest.mark.parametrize("joint", ["\t", ",", " - "])
def test_a_clue_keeps_an_ending_that_would_come_off_a_word(joint, clue):
    assert read(f"pen{joint}{clue}\ncat{joint}It purrs", ENGLISH).entries[0].clue == clue


def test_repeats_read_the_same_however_many_there_are():
    left_out = read("café\n" + "café\ncafe\n" * 200, language("fr")).left_out
    reasons = ["a repeat of line 1", "the same tiles as “café” on line 1"]
    assert [each.reason for each in left_out] == reasons * 200
