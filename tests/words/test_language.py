import tomllib
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shared.core.errors import Invalid
from shared.wordle.rules import Clue, Difficulty, Mark, breach, score
from shared.words.folders import ROOT, folders
from shared.words.language import language

CODES = [*folders(), *tomllib.loads((ROOT / "alphabets.toml").read_text("utf-8"))]


@pytest.mark.parametrize(
    ("code", "typed", "spelling", "folded", "capitals"),
    [
        ("en", " Café\n", "café", "cafe", "CAFÉ"),
        ("es", "CAÑÓN", "cañón", "cañon", "CAÑÓN"),
        ("fr", "Cœur", "coeur", "coeur", "COEUR"),
        ("fr", "LEÇON", "leçon", "lecon", "LEÇON"),
        ("de", "Größe", "größe", "größe", "GRÖẞE"),
        ("de", "GRÖẞE", "größe", "größe", "GRÖẞE"),
        ("pt", "AÇÃO", "ação", "acao", "AÇÃO"),
        ("nl", "Ĳzer", "ijzer", "ijzer", "IJZER"),
        ("tr", "IŞIK", "ışık", "ışık", "IŞIK"),
        ("tr", "İZMİR", "izmir", "izmir", "İZMİR"),
        ("tr", "KÂĞIT", "kâğıt", "kağıt", "KÂĞIT"),
        ("en", "İZMİR", "izmir", "izmir", "IZMIR"),
        ("el", "ΛΌΓΟΣ", "λόγος", "λογοσ", "ΛΌΓΟΣ"),
        ("el", "ταΐζω", "ταΐζω", "ταιζω", "ΤΑΐΖΩ"),
        ("ru", "ЙОГУРТ", "йогурт", "йогурт", "ЙОГУРТ"),
        ("ru", "АКТЁР", "актёр", "актер", "АКТЁР"),
        ("be", "ЁЛКА", "ёлка", "ёлка", "ЁЛКА"),
        ("uk", "ҐАЇЙ", "ґаїй", "ґаїй", "ҐАЇЙ"),
        ("ro", "ŢĂRUŞ", "ţăruş", "țăruș", "ŢĂRUŞ"),
        ("he", "לבנים", "לבנים", "לבנימ", "לבנים"),
        ("ar", "أسئلة", "أسئلة", "اسئلة", "أسئلة"),
        ("ar", "مستشفى", "مستشفى", "مستشفى", "مستشفى"),
        ("fa", "كتاب", "كتاب", "کتاب", "كتاب"),
        ("sv", "ÅTERSÄND", "återsänd", "återsänd", "ÅTERSÄND"),
        ("da", "ÆBLE", "æble", "æble", "ÆBLE"),
        ("is", "ÞJÓÐ", "þjóð", "þjóð", "ÞJÓÐ"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_words_are_spelled_folded_and_capitalised(code, typed, spelling, folded, capitals, form):
    spoken, typed = language(code), unicodedata.normalize(form, typed)
    assert spoken.is_word(typed)
    assert spoken.spell(typed) == spelling
    assert spoken.fold(typed) == folded
    assert spoken.upper(spelling) == capitals


LETTERS = st.characters(categories=["Ll", "Lu", "Lt"]) | st.sampled_from("iIıİßẞσςΣΐŉǰœµſ")


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(["en", "de", "tr", "el", "ru", "is"]), st.text(LETTERS, max_size=11))
def test_case_never_changes_a_words_length_or_letters(code, typed):
    spoken = language(code)
    spelling = spoken.spell(typed)
    assert len(spoken.upper(spelling)) == len(spoken.fold(typed)) == len(spelling)
    assert spoken.fold(spoken.upper(spelling)) == spoken.fold(typed)
    assert spoken.fold(spoken.fold(typed)) == spoken.fold(typed)


def test_every_key_is_a_letter_of_its_own():
    for spoken in map(language, CODES):
        keys = "".join(spoken.keyboard)
        assert len(set(keys)) == len(keys), spoken.code
        assert spoken.fold(spoken.upper(keys)) == keys, spoken.code
        assert not keys or set(spoken.folds.values()) <= set(keys), spoken.code


def test_a_finnish_ö_is_absent_from_an_answer_with_only_o():
    fold = language("fi").fold
    assert score(fold("koira"), fold("pöytä"))[1] is Mark.ABSENT


def test_hard_mode_takes_a_portuguese_a_where_ã_was_correct():
    fold = language("pt").fold
    clue = Clue(fold("AVIÃO"), score(fold("sabão"), fold("AVIÃO")))
    assert clue.marks[3] is Mark.CORRECT
    assert breach(fold("SARAO"), [clue], Difficulty.HARD) is None


@pytest.mark.parametrize(
    "text",
    ["", " ", "it's", "a b", "a-b", "abc1", "a\u200bb", "q\u0301x", "漢字", "🙂", "1º", "𝐚𝐛"],
)
def test_only_letters_that_fit_on_tiles_make_a_word(text):
    assert not language("en").is_word(text)


@pytest.mark.parametrize("code", ["PT", "pt-BR", "pt_PT", " pt "])
def test_case_and_region_make_no_difference_to_a_code(code):
    assert language(code) is language("pt")


@pytest.mark.parametrize("code", ["", "xx", "english", "../en", "zh", "en\0", "e" * 10_000])
def test_a_nonsensical_code_is_refused_with_examples(code):
    with pytest.raises(Invalid, match="such as en") as refusal:
        language(code)
    assert len(refusal.value.detail) < 200
