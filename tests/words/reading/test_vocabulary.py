"""A language teacher's lists: articles, translations on either side, and several languages."""

import itertools
import pickle
from pathlib import Path

import pytest

from shared.words.language import language
from shared.words.reading.reader import read
from shared.words.reading.terms import Ambiguous, Choices

LISTS = Path(__file__).with_name("teachers-lists")
ENGLISH, GERMAN = language("en"), language("de")

# Model-labelled. The same things in each language, under its English name and its own.
VOCABULARY = {
    "en": "English, English, the window, the cheese, to swim, an egg, the school, the kitchen",
    "es": "Spanish, Español, la ventana, el queso, nadar, un huevo, la escuela, la cocina",
    "fr": "French, Français, la fenêtre, le fromage, nager, un oeuf, l’école, la cuisine",
    "de": "German, Deutsch, das Fenster, der Käse, schwimmen, ein Ohr, die Schule, die Küche",
    "pt": "Portuguese, Português, a janela, o queijo, nadar, um ovo, a escola, a cozinha",
    "nl": "Dutch, Nederlands, het raam, de kaas, zwemmen, een oor, de school, de keuken",
}


def entries_of(code):
    return VOCABULARY[code].split(", ")[2:]


def words_of(code):
    return [entry.replace("’", " ").split()[-1].lower() for entry in entries_of(code)]


def table_of(codes, joint, header=None):
    rows = list(zip(*map(entries_of, codes), strict=True))
    if header is not None:
        rows.insert(0, [VOCABULARY[code].split(", ")[header] for code in codes])
    return "\n".join(map(joint.join, rows))


@pytest.mark.parametrize(
    ("name", "code", "words", "first_clue"),
    [
        ("articles-german.csv", "de", "hund katze pferd vogel maus", "dog"),
        ("articles-with-header.csv", "de", "hund katze pferd", "dog"),
        ("articles-two-columns.csv", "es", "perro mesa libro silla correr queso", "pies"),
        ("quizlet-articles.txt", "es", "perro mesa libro correr", "the dog"),
        ("three-languages.csv", "de", "pferd katze schnell garten wasser", "el caballo"),
        ("articles-refused.csv", "de", "hund katze pferd", "the dog"),
        ("articles-one-column.txt", "fr", "chien table livre pomme école", None),
    ],
)
def test_a_teachers_file_gives_the_words_of_its_language(name, code, words, first_clue):
    reading = read((LISTS / name).read_bytes(), language(code))
    assert (reading.words, reading.entries[0].clue) == (words.split(), first_clue)
    assert "Articles" in reading.notes[0]


def test_a_hunspell_dictionary_is_said_to_hold_stems():
    reading = read((LISTS / "compound-stems.dic").read_bytes(), GERMAN)
    assert reading.words == ["zeitung", "zeitungs", "garten"]
    assert "may not be words" in reading.notes[0]


@pytest.mark.parametrize("header", [None, 0, 1], ids=["no header", "in English", "own names"])
@pytest.mark.parametrize("pair", list(itertools.permutations(VOCABULARY, 2)), ids="-".join)
def test_the_translation_is_the_clue_on_either_side(pair, header):
    for joint in (",", " ; ", "\t", " - ", " – ", " = ", ": "):
        for code, other in (pair, pair[::-1]):
            reading = read(table_of(pair, joint, header), language(code))
            assert reading.words == words_of(code), joint
            assert [entry.clue for entry in reading.entries] == entries_of(other), joint


@pytest.mark.parametrize("header", [None, 0])
@pytest.mark.parametrize("code", VOCABULARY)
def test_one_language_is_found_among_many(code, header):
    for joint in (",", "\t", " - "):
        assert read(table_of(VOCABULARY, joint, header), language(code)).words == words_of(code)


@pytest.mark.parametrize("joint", ["\n", ", ", "\n- ", "\n2. "])
@pytest.mark.parametrize("code", VOCABULARY)
def test_articles_come_off_a_list_with_no_translations(code, joint):
    text = joint.lstrip("\n, ") + joint.join(entries_of(code))
    assert read(text, language(code)).words == words_of(code)


@pytest.mark.parametrize(
    ("code", "entry", "word"),
    [
        *(
            ("de", entry, "hund")
            for entry in [
                *("Der Hund", "der/die Hund", "(der) Hund", "r Hund", "Hund, der", "Hund (der)"),
                *("Hund (m)", "Hund (m.)", "Hund {m}", "Hund m", "der Hund, -e", "der Hund (-e)"),
            ]
        ),
        ("de", "sich waschen", "waschen"),
        ("en", "(to) run", "run"),
        ("es", "el/la artista", "artista"),
        ("es", "unos gatos", "gatos"),
        ("es", "bonito/a", "bonito"),
        ("fr", "L'été", "été"),
        ("fr", "de l’eau", "eau"),
        ("fr", "un(e) élève", "élève"),
        ("fr", "chien (n.m.)", "chien"),
        ("fr", "petit(e)", "petit"),
        ("fr", "s'asseoir", "asseoir"),
        ("nl", "'t huis", "huis"),
        ("nl", "huis (het)", "huis"),
        ("pt", "os cães", "cães"),
    ],
)
def test_a_word_is_found_however_its_grammar_is_noted(code, entry, word):
    entries, words = [entry, *entries_of(code)], [word, *words_of(code)]
    alone = read("\n".join(entries), language(code))
    assert (alone.words, alone.entries[0].clue) == (words, None)
    for joint in ("\t", ";", " - "):
        text = "\n".join(f"{each}{joint}what it means" for each in entries)
        reading = read(text, language(code))
        assert (reading.words, reading.entries[0].clue) == (words, "what it means")


@pytest.mark.parametrize(
    "text",
    [
        "Hund,dog\nKatze,cat\nMaus,mouse",
        "dog\tHund\ncat\tKatze\nmouse\tMaus",
        "der,Hund,dog\ndie,Katze,cat\ndie,Maus,mouse",
        "Hund, der - dog\nKatze, die - cat\nMaus, die - mouse",
        "der Hund-the dog\ndie Katze-the cat\ndie Maus-the mouse",
        "der Hund    dog\ndie Katze   cat\ndie Maus    mouse",
        "Lektion 3\n\n1. der Hund = dog\n2. die Katze = cat\n3. die Maus = mouse",
        "Word,German\ndog,Hund\ncat,Katze\nmouse,Maus",
        "Hund (dog)\nKatze (cat)\nMaus (mouse)",
    ],
)
def test_other_ways_of_pairing_a_word_with_its_translation(text):
    entries = read(text, GERMAN).entries
    assert [(word, clue.split()[-1]) for word, clue, _ in entries] == [
        ("hund", "dog"),
        ("katze", "cat"),
        ("maus", "mouse"),
    ]


def test_the_report_says_that_the_dictionary_decided_and_how_to_overrule_it():
    text = "dog,Hund\ncat,Katze\nmouse,Maus"
    (doubt,) = read(text, GERMAN).doubts
    assert "dictionary" in doubt.detail
    assert read(text, GERMAN, choices=Choices(column=doubt.values[0])).words[0] == "dog"


def test_languages_that_cannot_be_told_apart_are_not_mixed():
    text = "Hund,hond,dog\nMaus,muis,mouse\nKuh,koe,cow\nBaum,boom,tree\nHuhn,kip,hen"
    with pytest.raises(Ambiguous, match="several languages"):
        read(text.replace("boom", "stam").replace("Baum", "Stamm"), language("it"))


@pytest.mark.parametrize("clue", ["a bird", "It stands in the water"])
def test_a_clue_that_starts_with_an_article_is_no_rival_to_its_word(clue):
    assert read(f"crane,{clue}\notter,An animal", ENGLISH).words == ["crane", "otter"]


def test_a_grid_of_one_language_is_all_words():
    text = "Stuhl, Nase, Vogel\nessen, Sommer, grün\nFenster, Winter, Blume"
    assert len(read(text, GERMAN).words) == 9


@pytest.mark.parametrize(
    ("choice", "clue"), [("EN", "the horse"), ("3", "the horse"), ("none", None)]
)
def test_the_column_of_clues_can_be_chosen(choice, clue):
    data = (LISTS / "three-languages.csv").read_bytes()
    reading = read(data, GERMAN, choices=Choices(clue_column=choice))
    assert reading.entries[0] == ("pferd", clue, 2)
    assert reading.columns == (
        ("DE", "das Pferd", "words"),
        ("ES", "el caballo", None),
        ("EN", "the horse", "clues" if clue else None),
    )


def test_a_reading_and_a_doubt_can_be_sent_between_processes():
    reading = read("der Hund,dog\ndie Maus,mouse", GERMAN)
    assert pickle.loads(pickle.dumps(reading)) == reading
    with pytest.raises(Ambiguous) as refusal:
        read("cat,hen\ndog,otter", ENGLISH)
    assert pickle.loads(pickle.dumps(refusal.value)).doubt == refusal.value.doubt


@pytest.mark.parametrize(
    ("code", "text", "first"),
    [
        ("pt", "Pequeno\nA casa\nO gato\nA mão", "pequeno"),
        ("nl", "the word,het woord\nthe cat,de kat\nthe dog,de hond", "woord"),
    ],
)
def test_a_first_entry_is_no_heading_for_the_articles_around_it(code, text, first):
    assert read(text, language(code)).words[0] == first


def test_columns_that_may_be_in_several_languages_are_not_all_read_in_silence():
    text = "ventana;venster;Fenster\ntrabajar;arbeiden;arbeiten"
    (doubt,) = read(text, language("nl")).doubts
    assert (doubt.option, doubt.values) == ("column", ("1", "2", "3"))
