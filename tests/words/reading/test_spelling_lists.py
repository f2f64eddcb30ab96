"""Lists that are kept as a teacher wrote them."""

import pytest

from shared.core.errors import Invalid
from shared.groups import own_list
from shared.words.reading.terms import Ambiguous, Choices
from tests.words.reading.test_workbooks import saved, workbook

CLUES = {
    "don't": "do not",
    "o'clock": "on the hour",
    "co-operate": "work together, as a team does",
    "ice cream": "a cold treat",
    "accommodation": "somewhere that you stay",
    "to": "towards",
    "February": "Second month",
    "a lot": "very much",
    "mother-in-law": "your wife's mum",
    "dogs'": "belonging to some hounds",
    "aujourd’hui": "today in French",
}
WORDS = list(CLUES)
TURNS = [WORDS[start:] + WORDS[:start] for start in range(len(WORDS))]
LISTS = [turn[:size] for turn in TURNS for size in (1, 3, len(WORDS))]
PHRASES = {"ice cream": "a cold treat", "polar bear": "it is white", "hot dog": "a sausage"}


def read(source, language="en", **choices):
    return own_list.read(source, language, Choices(**choices), as_written=True)[1]


def lines(pattern, clues):
    return "".join(pattern.format(*pair) + "\n" for pair in clues.items())


@pytest.mark.parametrize(
    "title", ["", "Spellings\n", "Year 3 spellings\n", "Week 3 tricky words\n"]
)
@pytest.mark.parametrize(
    ("item", "joint"),
    [("{1}", "\n"), ("{1}", ", "), ("{1}", ","), ("• {1}", "\n"), ("{0}. {1}", "\n")],
)
def test_words_alone(title, item, joint):
    for words in LISTS:
        text = title + joint.join(item.format(*pair) for pair in enumerate(words, 1))
        assert list(read(text).items()) == [(word, "") for word in words], text


@pytest.mark.parametrize("title", ["", "Spelling list\n"])
@pytest.mark.parametrize("header", [{}, {"Word": "Clue"}])
@pytest.mark.parametrize("pattern", ['{},"{}"', "{}\t{}", "{} - {}", "{};{}", "xlsx"])
def test_words_beside_clues(title, header, pattern):
    for clues in [PHRASES, *({word: CLUES[word] for word in each} for each in LISTS if each[1:])]:
        source = title + lines(pattern, header | clues)
        if pattern == "xlsx":
            source = saved(workbook(List=[[title], *(header | clues).items()]))
        assert list(read(source).items()) == list(clues.items()), clues


@pytest.mark.parametrize("pattern", ["{}\t{}", "{} - {}"])
def test_one_word_and_its_clue(pattern):
    for word, clue in CLUES.items():
        assert read(pattern.format(word, clue)) == {word: clue}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cat dog fish pig", ["cat", "dog", "fish", "pig"]),
        ("co-operate don't fish", ["co-operate", "don't", "fish"]),
        ("ice cream\npolar bear\nhot dog", list(PHRASES)),
        ("ice cap\nski run", ["ice cap", "ski run"]),
        ("Spellings: don't, ice cream, to", ["don't", "ice cream", "to"]),
        (
            "don't, ice cream, to\nFebruary, a lot",
            ["don't", "ice cream", "to", "February", "a lot"],
        ),
        ("ice cream,a cold treat", ["ice cream"]),
        ("ice cream, a lot", ["ice cream", "a lot"]),
        ("don't,do not\nice cream,\nto,towards", ["don't", "ice cream", "to"]),
        ("answer\nappear\narrive", ["answer", "appear", "arrive"]),
        ("co-operate ______\ncat ______", ["co-operate", "cat"]),
        ("its\nit's\nIts\nit’s\nwere\nwe're", ["its", "it's", "were", "we're"]),
        ("a lot\ncat\nice cream - a treat\ndog", ["a lot", "cat", "ice cream", "dog"]),
    ],
)
def test_other_layouts(text, words):
    assert list(read(text)) == words


def test_accents_count_and_ligatures_are_written_out():
    assert list(read("ou\noù\nŒuf\nsœur\nl'eau", "fr")) == ["ou", "où", "Oeuf", "soeur", "l'eau"]


def test_articles_come_off_a_vocabulary_list():
    text = "der Hund,dog\ndie Katze,cat\ndas T-Shirt,top\nlaufen,run"
    assert read(text, "de") == {"Hund": "dog", "Katze": "cat", "T-Shirt": "top", "laufen": "run"}


@pytest.mark.parametrize(
    "clues",
    [
        CLUES,
        dict.fromkeys(WORDS, ""),
        {"word": ""},
        {"word": "clue", "Total": "12", "answer": ""},
        {"a lot": "", "a bit": '"Not much"', "the end": "# [1, 2] - ____:"},
        {"as well as": ""},
    ],
)
def test_a_stored_list_comes_back_exactly(clues):
    text = "word\tclue\n" + lines("{}\t{}", clues)
    for source in (text, text.replace("\t\n", "\n").rstrip()):
        assert list(read(source).items()) == list(clues.items())


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("ice cream", "I like ice cream", "I like ____"),
        ("hot dog", "Hot-dogs are not hot", "____ are not hot"),
        ("don't", "I don’t know", "I ____ know"),
        ("we're", "We're glad we read", "____ glad we read"),
        ("co-operate", "Please cooperate", "Please ____"),
        ("to", "Go to bed until tomorrow", "Go ____ bed until tomorrow"),
        ("happy", "Full of happiness", "Full of ____"),
    ],
)
def test_clues_are_blanked(word, clue, shown):
    assert read(f"{word} - {clue}") == {word: shown}


def test_what_is_left_out_has_its_reason():
    text = "cat\nI\nantidisestablishment\nCat\nre--do\nh2o\ndog"
    reading, _ = own_list.read(text, "en", Choices(), as_written=True)
    assert [(line, reason) for line, _, reason in reading.left_out] == [
        (2, "fewer than 2 letters"),
        (3, "more than 16 letters"),
        (4, "a repeat of line 1"),
        (5, "a hyphen, apostrophe or accent out of place"),
        (6, "“2” is not a letter that fits on a tile"),
    ]
    with pytest.raises(Invalid, match="no words of 2 to 16 letters"):
        read("word\tclue\n")


@pytest.mark.parametrize(
    ("text", "cause", "words"),
    [
        ("as well as\nin front of", "Spaces", ["as well as", "in front of"]),
        ("ice cream,dessert\npolar bear,animal", "columns", ["ice cream", "polar bear"]),
    ],
)
def test_what_is_ambiguous_is_asked(text, cause, words):
    with pytest.raises(Ambiguous, match=cause):
        read(text)
    assert list(read(text, column="1")) == words
