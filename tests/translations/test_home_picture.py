"""The game on the home page is made of a translator's own words."""

import re

import pytest

ENGLISH = "CHAIRPLATETABLE", "aapaa" + "apppc" + "ccccc"


@pytest.mark.parametrize(
    ("translation", "shown"),
    [
        ("SOFA TASA MESA", ("SOFATASAMESA", "paac" + "aacc" + "cccc")),
        (" SOFA\u0301  TASA MESA", ("SOFÁTASAMESA", "paaa" + "aacc" + "cccc")),
        ("SILLA PLATO MESA", ENGLISH),
        ("TASA MESA", ENGLISH),
        ("TAZA, COPA, MESA.", ENGLISH),
        ("ESCALERA VENTANAS ALFOMBRA", ENGLISH),
        (" ", ENGLISH),
    ],
)
def test_marks_are_worked_out_and_what_is_no_game_is_left_in_english(
    make_local, tmp_path, translation, shown
):
    entry = f'msgid "CHAIR PLATE TABLE"\nmsgstr "{translation}"\n'
    (tmp_path / "es.po").write_text(entry, "utf-8")
    client = make_local(translations=tmp_path).app.test_client()
    with client.get("/", headers={"Accept-Language": "es"}) as page:
        tiles = re.findall(r'data-mark="(\w)\w+">(.)<', page.text)
    marks, letters = map("".join, zip(*tiles, strict=True))
    assert (letters, marks) == shown
