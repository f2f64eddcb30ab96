"""Every way of writing down a list gives its words, and nothing but its words."""

import codecs
import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shared.core.errors import Refusal
from shared.words.language import language
from shared.words.reading.reader import read

ENGLISH = language("en")
MIXED = ["otter", "cat", "badger", "wren"]
FIVES = ["crane", "slate", "about", "zebra"]

# {0} to {3} stand for the words.
LAYOUTS = {
    "a word a line": "{0}\n{1}\n{2}\n{3}\n",
    "windows": "{0}\r\n{1}\r\n{2}\r\n{3}",
    "old mac": "{0}\r{1}\r{2}\r{3}\r",
    "gaps and spaces": "\n  {0} \n{1}\t\n \n{2}\xa0\n\n{3}\n\n",
    "commas": "{0},{1},{2},{3}",
    "commas and spaces": "{0}, {1}, {2}, {3}.",
    "semicolons": "{0}; {1}; {2}; {3};",
    "tabs": "{0}\t{1}\t{2}\t{3}",
    "spaces": "{0} {1} {2} {3}",
    "spaces wrapped": "{0} {1}\n{2} {3}",
    "spaces wrapped unevenly": "{0} {1} {2}\n{3}",
    "commas wrapped": "{0}, {1}, {2},\n{3}",
    "commas wrapped in pairs": "{0}, {1},\n{2}, {3}",
    "a comma after each line": "{0},\n{1},\n{2},\n{3}\n",
    "mixed separators": "{0}, {1}; {2} {3}",
    "mixed separators on lines": "{0},{1}\n{2}\t{3}",
    "quoted": '"{0}", "{1}", "{2}", "{3}"',
    "single quoted lines": "'{0}',\n'{1}',\n'{2}',\n'{3}',",
    "numbered": "1. {0}\n2. {1}\n3. {2}\n10. {3}",
    "numbered tightly": "1){0}\n2){1}\n(3) {2}\n4 - {3}",
    "numbered bare": "1 {0}\n2 {1}\n3 {2}\n4 {3}",
    "numbered with tabs": "1.\t{0}\n2.\t{1}\n3.\t{2}\n4.\t{3}",
    "numbered on one line": "1. {0} 2. {1} 3. {2} 4. {3}",
    "numbered side by side": "1. {0}    2. {1}\n3. {2}    4. {3}",
    "lettered": "a) {0}\nb) {1}\nc. {2}\nd. {3}",
    "bulleted": "- {0}\n* {1}\n• {2}\n- [x] {3}",
    "comments": "# my words, all good\n{0}\n{1} # easy\n  # more\n{2}\n{3}  # bird, small",
    "code fence": "```text\n{0}\n{1}\n{2}\n{3}\n```",
    "header": "word\n{0}\n{1}\n{2}\n{3}",
    "header in another language": "Wörter\n{0}\n{1}\n{2}\n{3}",
    "header with an underscore": "target_word\n{0}\n{1}\n{2}\n{3}",
    "title": "Spelling list for class 4\n{0}\n{1}\n{2}\n{3}",
    "small title": "things to learn\n{0}\n{1}\n{2}\n{3}",
    "title with a comma": "Spelling list, week 3\n{0}\n{1}\n{2}\n{3}",
    "one-word title": "Animals\n{0}\n{1}\n{2}\n{3}",
    "unknown one-word title": "Wildlife\n{0}\n{1}\n{2}\n{3}",
    "title and gap": "Woods\n\n{0}\n{1}\n{2}\n{3}",
    "title with a colon": "woods:\n{0}\n{1}\n{2}\n{3}",
    "underlined title": "woods\n=====\n{0}\n{1}\n{2}\n{3}",
    "title and header": "Class four\n\nWord\n{0}\n{1}\n{2}\n{3}",
    "title above commas": "Woodland creatures\n{0}, {1}, {2}, {3}",
    "header above commas": "Words\n{0}, {1}, {2}, {3}",
    "title above spaces": "My spelling words\n{0} {1}\n{2} {3}",
    "title on the line": "Week 1: {0}, {1}\nWeek 2: {2}, {3}",
    "titles among bullets": "woods\n- {0}\n- {1}\nhills\n- {2}\n- {3}",
    "titles of blocks": "Woods\n\n{0}\n{1}\n\nHills\n{2}\n{3}",
    "counts": "{0} 900\n{1} 80\n{2} 7\n{3} 1",
    "counts with a header": "word count\n{0} 9,000\n{1} 80\n{2} 7\n{3} 1",
    "counts with a title": "Common words in books\n{0} 900\n{1} 80\n{2} 7\n{3} 1",
    "counts first": "    900 {0}\n     80 {1}\n      7 {2}\n      1 {3}",
    "csv with counts": "{0},9\n{1},8\n{2},7\n{3},1",
    "csv with a header": "word,frequency\n{0},9\n{1},8\n{2},7\n{3},1",
    "csv with an unknown header": "beast,legs\n{0},4\n{1},4\n{2},4\n{3},2",
    "csv with a title": "Wildlife,,\n,,\nRank,Word,Clue\n1,{0},a\n2,{1},b\n3,{2},c\n4,{3},d",
    "csv with a title and no header": "Wildlife,\n{0},9\n{1},8\n{2},7\n{3},1",
    "csv with a title of two cells": "Class,Oak\nword,n\n{0},9\n{1},8\n{2},7\n{3},1",
    "csv with one-word clues": "word,clue\n{0},swims\n{1},purrs\n{2},digs\n{3},sings",
    "csv with few clues": "word,clue\n{0}\n{1}\n{2},digs\n{3}",
    "csv with the clue first": "Hint;Answer\nswims;{0}\npurrs;{1}\ndigs;{2}\nsings;{3}",
    "csv with categories": "{0},noun\n{1},noun\n{2},verb\n{3},noun",
    "csv with a hash column": "#,Word\n1,{0}\n2,{1}\n3,{2}\n4,{3}",
    "csv with decimal commas": "0,5;{0}\n0,25;{1}\n0,2;{2}\n0,1;{3}",
    "csv with a missing count first": "{0},n/a\n{1},8\n{2},7\n{3},1",
    "csv with dates": "2027-01-04,{0}\n2027-01-05,{1}\n2027-01-06,{2}\n2027-01-07,{3}",
    "csv with totals": "word,count\n{0},9\n{1},8\n{2},7\n{3},1\ntotal,25",
    "csv with its header twice": "word,count\n{0},9\n{1},8\nword,count\n{2},7\n{3},1",
    "csv with a stated separator": "sep=;\nword;n\n{0};9\n{1};8\n{2};7\n{3};1",
    "csv with a stray quote": '{0},"it swims\n{1},it purrs\n{2},it digs\n{3},it sings',
    "csv of days": "Monday,Tuesday,Friday\n{0},{1},{2}\n{3},,",
    "markdown table": "| Word | N |\n|---|---|\n| {0} | 1 |\n| {1} | 2 |\n| {2} | 3 |\n| {3} | 4 |",
    "hunspell": "4\n/ licence text\n\tmore text\n{0}/SM\n{1}\n{2}/X po:noun\n{3}\tst:x",
    "hunspell without flags": "4\n{0}\n{1}\n{2}\n{3}",
    "json": '["{0}", "{1}", null, "{2}", "{3}"]',
    "json objects": '[{{"id": 1, "word": "{0}"}}, {{"word": "{1}", "tags": ["pet"]}},'
    ' {{"word": "{2}", "clue": "digs"}}, {{"word": "{3}"}}]',
    "json with unknown keys": '[{{"w": "{0}", "n": 1}}, {{"w": "{1}", "n": 2}},'
    ' {{"w": "{2}", "n": 3}}, {{"w": "{3}", "n": 4}}]',
    "json inside an object": '{{"title": "woods", "data": {{"all": ["{0}","{1}","{2}","{3}"]}}}}',
    "json beside tags": '{{"tags": ["woods"], "words": ["{0}", "{1}", "{2}", "{3}"]}}',
    "json by weeks": '[{{"week": "one", "words": ["{0}", "{1}"]}}, {{"words": ["{2}", "{3}"]}}]',
    "json pairs": '[["word", "count"], ["{0}", 4], ["{1}", 3], ["{2}", 2], ["{3}", 1]]',
    "json keys": '{{"{0}": 1, "{1}": 1, "{2}": 1, "{3}": 1}}',
    "json lines": '{{"word":"{0}"}}\n{{"word":"{1}"}}\n{{"word":"{2}"}}\n{{"word":"{3}"}}',
    "javascript": "// don't edit\nexport const WORDS = [\n'{0}', /* 'gone', */ \"{1}\",\n"
    "`{2}`, // 'also'\n'{3}', ...others,\n];\nexport default WORDS;",
    "typescript": "import {{ x }} from './other'\n"
    "const words: string[] = ['{0}', '{1}', '{2}', '{3}']",
    "javascript objects": "module.exports = [{{word: '{0}'}}, {{word: '{1}'}},"
    " {{word: '{2}', hint: 'it\\'s shy'}}, {{word: '{3}'}}]",
    "javascript among code": "const list = new Set(['{0}', '{1}', '{2}', '{3}']);\n"
    "function pick() {{ return list[Math.floor(Math.random() * list.length)]; }}",
    "javascript string": 'const words = "{0} {1} {2} {3}".split(" ");',
    "csv with written dates": "Jun 1 2027,{0}\nJun 2 2027,{1}\nJun 3 2027,{2}\nJun 4 2027,{3}",
    "csv with an unknown header over clues": "Beast,Habit\n{0},It swims\n{1},It purrs\n"
    "{2},It digs\n{3},It sings",
    "title of words of the same length": "Great Ideas\n{0}\n{1}\n{2}\n{3}",
    "array with curly quotes": "[“{0}”, “{1}”, ‘{2}’, “{3}”]",
    "array without quotes": "[{0}, {1}, {2}, {3}]",
    "and before the last": "{0}, {1}, {2} and {3}.",
    "and on a wrapped last line": "{0}, {1},\n{2} and {3}.",
    "a comma and and before the last": "This week: {0}, {1}, {2}, and {3}",
    "curly single quotes between spaces": "‘{0}’ ‘{1}’ ‘{2}’ ‘{3}’",
    "commas inside curly quotes": "“{0},” “{1},” “{2},” “{3}.”",
    "slashes": "{0}/{1}\n{2}/{3}",
    "bullets from symbol fonts": "§\xa0 {0}\n\uf0d8\t{1}\n❑ {2}\n✅ {3}",
    "lines to write on": "1. {0} ______\n2. {1}........\n3. {2}……\n4. {3}*",
    "title before spaces": "Spelling words: {0} {1} {2} {3}",
    "week before spaces": "Week 3 {0} {1} {2} {3}",
    "week before a dash": "Week 3 - {0}, {1}, {2}, {3}",
    "weeks and a footer": "Week 1\n{0} {1}\nWeek 2\n{2} {3}\nPage 1 of 1",
    "a cell of words for each week": "Week\tWords\n1\t{0}, {1}\n2\t{2}, {3}",
    "numbered cells side by side": "1\t{0}\t2\t{1}\n3\t{2}\t4\t{3}",
    "columns to fill in": "Word\tLook\tCover\n{0}\t\t\n{1}\t\t\n{2}\t\t\n{3}\t\t",
    "a method above the words": "Look, Say, Cover, Write\n{0}\n{1}\n{2}\n{3}",
    "an instruction below spaces": "{0} {1} {2} {3}\nPlease learn these for Friday.",
    "a sentence below each": "1. {0}\nIt swims well.\n2. {1}\nIt purrs softly.\n"
    "3. {2}\nIt digs holes.\n4. {3}\nIt sings loudly.",
    "a definition below each": "{0}\ngood swimmer\n{1}\nsmall pet\n"
    "{2}\ngreat digger\n{3}\ntiny bird",
    "a letter": "Hello,\n\n{0}, {1}, {2}, {3}\n\nThanks\nOffice",
    "a closing alone": "{0}\n{1}\n{2}\n{3}\n\nKind regards,\nOffice",
    "an e-mail": "From: Office\nTo: Class\nSubject: Spellings\n\n{0}\n{1}\n{2}\n{3}",
}


@pytest.mark.parametrize("words", [MIXED, FIVES], ids=["mixed lengths", "one length"])
@pytest.mark.parametrize("name", LAYOUTS)
def test_each_layout_gives_exactly_its_words(name, words):
    assert read(LAYOUTS[name].format(*words).encode(), ENGLISH).words == words


@pytest.mark.parametrize(
    "text",
    ["Otter\nCAT\nbadger\nWren", "OTTER\nCAT\nBADGER\nWREN", "Otter\nCat\nBadger\nWren"],
)
def test_any_case_is_stored_as_lower_case(text):
    assert read(text, ENGLISH).words == MIXED


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_every_unicode_encoding_gives_composed_accents(encoding, form):
    text = unicodedata.normalize(form, "Mot\tIndice\r\nÉTÉ\tchaud\r\ngarçon\tjeune\r\n")
    assert read(text.encode(encoding), language("fr")).words == ["été", "garçon"]


@pytest.mark.parametrize(
    ("code", "encoding", "words"),
    [
        ("fr", "cp1252", ["été", "garçon"]),
        ("fr", "mac-roman", ["été", "garçon"]),
        ("fr", "cp850", ["été", "garçon"]),
        ("sv", "latin-1", ["äta", "återgå"]),
        ("ru", "cp1251", ["слон", "ёлка"]),
        ("tr", "cp1254", ["ışık", "dağ"]),
    ],
)
def test_an_old_encoding_is_read_and_owned_up_to(code, encoding, words):
    reading = read("\n".join(words).encode(encoding), language(code))
    assert reading.words == words
    assert [doubt.option for doubt in reading.doubts] == ["encoding"]


def test_a_file_edited_on_two_systems_is_said_to_mix_encodings():
    data = codecs.BOM_UTF8 + "fête\n".encode() + "garçon\n".encode("cp1252")
    reading = read(data, language("fr"))
    assert (reading.words, len(reading.left_out)) == (["garçon"], 1)
    (doubt,) = reading.doubts
    assert (doubt.option, "mixes two encodings" in doubt.detail) == ("encoding", True)


def test_escapes_in_json_are_letters():
    assert read(json.dumps(["été", "niño"]), ENGLISH).words == ["été", "niño"]


def test_turkish_capitals_keep_their_dots():
    assert read("ISLAK\nİNCİR", language("tr")).words == ["ıslak", "incir"]


def test_a_ligature_is_written_out_so_that_it_can_be_typed():
    assert read("cœur".encode("cp1252"), language("fr")).words == ["coeur"]


@pytest.mark.parametrize(
    "text",
    [
        'word,count,clue\notter,3,"It swims, and dives"\ncat,2,\n',
        'Clue;Word\n"It swims,\nand dives";otter\n;cat\n',
        "otter,It swims, and dives\ncat\n",
        "otter\tIt swims, and dives\ncat\t\n",
        "1. otter - It swims, and dives\n2. cat\n",
        "otter: It swims, and dives\ncat\n",
        '[{"hint": "It swims, and dives", "word": "otter"}, {"word": "cat"}]',
        '{"otter": "It swims, and dives", "cat": null}',
    ],
)
def test_clues_stay_with_their_words(text):
    entries = read(text, ENGLISH).entries
    assert [(word, clue) for word, clue, _ in entries] == [
        ("otter", "It swims, and dives"),
        ("cat", None),
    ]


@pytest.mark.parametrize(
    "joiners",
    [
        *([joiner] * 3 for joiner in ["- ", " -", "-", "—", ":", ". ", " ", " (n.) ", " (n) – "]),
        [" - ", " – ", ": "],
    ],
    ids="".join,
)
def test_a_definition_is_a_clue_however_it_is_joined_to_its_word(joiners):
    clues = {"otter": "a swimmer with fur", "cat": "it purrs", "wren": "small, and quick to hide"}
    lines = map("".join, zip(clues, joiners, clues.values(), strict=True))
    entries = read("\n".join(["Words for the week", *lines]), ENGLISH).entries
    assert {word: clue for word, clue, _ in entries} == clues


@pytest.mark.parametrize("clue", ["🐮", "★ rare", "It says “moo.”"])
@pytest.mark.parametrize("layout", ["word\tclue\ncow\t{}", "icon\tword\tclue\n🐄\tcow\t{}"])
def test_pictures_and_punctuation_in_a_table_are_left_as_they_are(layout, clue):
    assert read(layout.format(clue), ENGLISH).entries == (("cow", clue, 2),)


def test_a_sentence_after_each_word_is_its_clue():
    entries = read("1. Otter Otters swim well.\n2. Cat Most cats purr.", ENGLISH).entries
    assert entries == (("otter", "Otters swim well.", 1), ("cat", "Most cats purr.", 2))


def test_only_a_clue_that_fills_its_line_runs_on_to_the_next():
    clue = "it swims in rivers, and comes out at"
    entries = read(f"1. otter - {clue}\nnight\n2. cat - it purrs\nwren", ENGLISH).entries
    assert entries == (("otter", f"{clue} night", 1), ("cat", "it purrs", 3), ("wren", None, 4))


@pytest.mark.parametrize(
    "text",
    [
        "the and said was\nfrom you they\nthat she for his but",
        "said the with look\ncome and then was\nwere you into from\nback",
        "Please\n\nThanks\n\nSorry",
        "Good,\n\nBest,\n\nWorst",
    ],
)
def test_words_that_only_look_like_prose_or_a_letter_are_all_kept(text):
    assert read(text, ENGLISH).words == text.lower().replace(",", "").split()


FRAGMENTS = [*"\n\n,;\t \"'[]{}:#-/\\=|(é\0", "cat", "Word", "clue", "12", "1.", " - ", "Total"]


@settings(max_examples=400, deadline=None)
@given(st.one_of(st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join), st.binary()))
def test_any_input_gives_playable_words_or_a_refusal(source):
    try:
        words = read(source, ENGLISH).words
    except Refusal:
        return
    assert words
    assert all(ENGLISH.is_word(word) and 3 <= len(word) <= 11 for word in words)


@pytest.mark.parametrize("sign", [" – ", " - ", ": "])
def test_a_title_with_a_dash_in_it_does_not_cost_a_glossary_its_clues(sign):
    text = "Year 4 Spellings|Week 3\n\n1. island|land in the sea\n2. knight|he wears armour"
    entries = read(text.replace("|", sign), ENGLISH).entries
    assert [(entry.word, entry.clue) for entry in entries] == [
        ("island", "land in the sea"),
        ("knight", "he wears armour"),
    ]
