from wordlists.recipe import hunspell
from wordlists.recipe.glosses import LONGEST, gloss
from wordlists.recipe.wordnet import Sense


def sense(definition, is_offensive=False):
    return Sense("noun", definition, is_offensive, uses=0)


def test_a_gloss_is_the_first_sense_that_is_fit_for_a_class():
    senses = [sense("a person", is_offensive=True), sense("a stupid man"), sense("a bird")]
    assert gloss(senses) == "a bird"
    assert gloss(senses[:2]) is None


def test_a_long_gloss_loses_its_later_clauses_before_it_is_cut():
    assert gloss([sense("a bird; " + "very " * 40 + "tall")]) == "a bird"
    cut = gloss([sense("very " * 40 + "tall")])
    assert cut.endswith("very…")
    assert len(cut) <= LONGEST + 1


def test_hunspell_stems_take_prefixes_suffixes_and_both(tmp_path):
    (tmp_path / "es.aff").write_text(
        "PFX g Y 1\nPFX g 0 de .\n"
        "SFX S Y 2\nSFX S 0 s [aeo]\nSFX S z ces z\n"
        "SFX G Y 1\nSFX G o a/S o\n"
    )
    (tmp_path / "es.dic").write_text("4\ndo/gS\nluz/S\ngato/G\nmariposa/S\n")
    assert set(hunspell.forms(tmp_path / "es", longest=5)) == {
        *("do", "dos", "dedo", "dedos"),
        *("luz", "luces"),
        *("gato", "gata", "gatas"),
    }
