import shutil
import subprocess
import sys

import pytest

from shared.core.errors import NotFound
from shared.words import builtin
from shared.words.folders import ROOT, files_by_length, folders
from shared.words.meanings import meaning
from wordlists.recipe.glosses import LONGEST
from wordlists.recipe.inputs import Corrections

each_list = pytest.mark.parametrize("name", builtin.names())


def test_six_languages_come_with_the_site_english_first():
    assert builtin.names()[0] == "en"
    assert set(builtin.names()) >= {"en", "es", "fr", "de", "pt", "nl"}


@pytest.mark.parametrize("name", ["", "xx", "tr", "recipe", "../en"])
def test_an_unknown_list_is_not_found(name):
    with pytest.raises(NotFound):
        builtin.load(name)


@each_list
def test_a_list_is_large_enough_for_years_of_daily_words(name):
    words = builtin.load(name)
    assert words.daily_length == 5
    assert len(words.answers(5)) >= 800
    assert len(words.guesses(5)) >= 4000


@each_list
def test_every_answer_is_distinct_and_can_be_typed_and_guessed(name):
    words = builtin.load(name)
    assert words.keyboard == words.language.keyboard
    for length in words.lengths:
        answers = words.answers(length)
        folded = set(map(words.language.fold, answers))
        assert tuple(map(words.language.spell, answers)) == answers
        assert len(folded) == len(answers)
        assert set(map(len, folded)) == {length}
        assert all(map(words.accepts, folded))


@each_list
def test_every_guess_is_of_its_files_length_and_on_the_keyboard(name):
    keys = set("".join(builtin.load(name).keyboard))
    for length, path in files_by_length(name, "guesses").items():
        guesses = path.read_text("utf-8").split()
        assert set(map(len, guesses)) == {length}
        assert set("".join(guesses)) <= keys


@each_list
def test_a_list_was_rebuilt_after_its_last_correction(name):
    corrections = Corrections.read(folders()[name] / "corrections.toml")
    answers = set(builtin.load(name).answers())
    assert corrections.apply(answers) == answers
    assert {word: meaning(name, word) for word in corrections.meanings} == corrections.meanings


@each_list
def test_a_folder_carries_its_licence(name):
    assert "copyright" in (folders()[name] / "LICENSE").read_text("utf-8").lower()


def test_english_has_hundreds_of_answers_at_every_length():
    english = builtin.load("en")
    assert english.lengths == tuple(range(3, 12))
    assert all(len(english.answers(length)) > 300 for length in english.lengths)
    assert all(map(english.has_dictionary, english.lengths))


def test_inflections_and_rare_words_may_be_guessed_but_are_never_answers():
    english = builtin.load("en")
    assert all(map(english.accepts, ["thaws", "daisy", "carts", "leger", "cyber", "colour"]))
    assert not {"thaws", "carts", "leger"} & set(english.answers())


def test_a_word_that_is_unfit_to_be_an_answer_may_still_be_guessed():
    assert all(map(builtin.load("en").accepts, ["idiot", "idiocy", "scrooge", "nakedness"]))


def test_innocent_words_with_a_rude_sense_are_still_answers():
    assert {"queen", "organ", "slope", "fairy"} <= set(builtin.load("en").answers())


@pytest.mark.parametrize(
    ("name", "unfit"),
    [
        ("en", "peter harry sally jimmy maria john idiot moron bitch whore gypsy retard mulatto"),
        ("en", "idiocy brainless psychopath spunky nakedness sensuality"),
        ("es", "pedro maría jesús joder polla zorra tonto"),
        ("fr", "louis jules merde garce nègre idiot"),
        ("de", "peter klaus adolf arsch neger nutte idiot"),
        ("pt", "pedro maria merda porra veado"),
        ("nl", "peter klaas anita klote idiot orgie"),
    ],
)
def test_names_insults_and_slurs_are_never_answers(name, unfit):
    assert not set(unfit.split()) & set(builtin.load(name).answers())


@pytest.mark.parametrize(
    ("name", "inflected"),
    [
        ("es", "casas dedos comió tengo niñas"),
        ("fr", "étais chats belle aimez"),
        ("de", "hunde läuft bäume große"),
        ("pt", "casas falou ações"),
        ("nl", "loopt bomen mooie"),
    ],
)
def test_inflected_forms_may_be_guessed(name, inflected):
    words = builtin.load(name)
    assert all(words.accepts(words.language.fold(word)) for word in inflected.split())
    assert not words.accepts("qqqqq")


def test_every_english_answer_has_a_short_meaning():
    lengths = {word: len(meaning("en", word) or "") for word in builtin.load("en").answers()}
    assert [word for word, length in lengths.items() if not 0 < length <= LONGEST + 1] == []


def test_a_meaning_is_found_however_the_word_is_typed():
    assert "restaurant" in meaning("en", " CAFÉ ")


@pytest.mark.parametrize(
    ("code", "word"),
    [("en", "zzzzz"), ("en", ""), ("en", "a\tb"), ("en", "whore"), ("fr", "table"), ("tr", "kedi")],
)
def test_unknown_unfit_and_foreign_words_have_no_meaning(code, word):
    assert meaning(code, word) is None


def test_a_new_language_is_a_folder_of_data(tmp_path):
    root = tmp_path / "wordlists"
    (root / "eo" / "answers").mkdir(parents=True)
    for name in ("__init__.py", "alphabets.toml"):
        shutil.copy(ROOT / name, root)
    (root / "eo" / "language.toml").write_text('name = "Esperanto"\nkeyboard = ["aĉmor"]', "utf-8")
    (root / "eo" / "answers" / "5.txt").write_text("ĉarmo\n", "utf-8")
    script = (
        "from shared.words import builtin\n"
        "words = builtin.load(*builtin.names())\n"
        "print(words.title, *words.answers(), *words.keyboard)"
    )
    command = [sys.executable, "-X", "utf8", "-c", script]
    output = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
    assert output == "Esperanto ĉarmo aĉmor\n"
