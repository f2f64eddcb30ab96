"""Which language a request is answered in, and what never changes with it."""

import re

import pytest
import requests

from shared.core.messages import Message
from shared.players import names
from tests.support import translations
from tests.support.processes import eventually
from tests.support.translations import CATALOGS, TRANSLATED
from tests.support.words import play


def opening(local, accepted=None, chosen=None):
    """The language, direction and first list of the word page."""
    headers = {"Accept-Language": accepted} if accepted else {}
    cookies = {"parlour-language": chosen} if chosen else {}
    page = requests.get(f"{local.url}/wordle", headers=headers, cookies=cookies).text
    return re.search(r'<html lang="(.*?)" dir="(.*?)" data-first-list="(.*?)"', page).groups()


def speaking(code, player):
    player.session.headers["Accept-Language"] = code
    return player


@pytest.mark.parametrize(
    ("accepted", "chosen", "expected"),
    [
        (None, None, ("en", "ltr", "en")),
        ("es-MX,en;q=0.5", None, ("es", "ltr", "es")),
        ("en;q=0.5, DE-at", None, ("de", "ltr", "de")),
        ("ar-EG", None, ("ar", "rtl", "ar")),
        ("en-US,es;q=0.9", None, ("en", "ltr", "en")),
        ("ja,de;q=0.8", None, ("de", "ltr", "de")),
        ("es;q=0,*", None, ("en", "ltr", "en")),
        ("sv-SE,en;q=0.8", None, ("en", "ltr", "sv")),
        ("no", None, ("en", "ltr", "nb")),
        ("es", "de", ("de", "ltr", "de")),
        ("es", "en", ("en", "ltr", "en")),
        ("es", "../de", ("es", "ltr", "es")),
        (";;,q=x,%s", None, ("en", "ltr", "en")),
    ],
)
def test_a_page_follows_the_choice_then_the_browser(local, accepted, chosen, expected):
    assert opening(local, accepted, chosen) == expected


def test_each_page_view_renews_the_choice(local):
    answer = requests.get(local.url, cookies={"parlour-language": "de"})
    assert "parlour-language=de; Expires=" in answer.headers["Set-Cookie"]
    assert "parlour-language" not in requests.get(local.url).cookies


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "/nowhere", None),
        ("GET", "/groups/none", None),
        ("POST", "/wordle/games", {}),
        ("POST", "/wordle/games", {"mode": "other"}),
        ("POST", "/wordle/games", {"mode": "practice", "length": 99}),
        ("POST", "/wordle/games", {"mode": "challenge"}),
        ("POST", "/wordle/games", {"mode": "daily", "list": "none"}),
        ("PATCH", "/players/me", {"name": "x" * 50}),
    ],
)
def test_a_refusal_changes_its_sentence_and_not_its_code(local, code, method, path, body):
    english = local.player().send(method, path, body).json()
    translated = speaking(code, local.player()).send(method, path, body).json()
    assert (translated["status"], translated["code"]) == (english["status"], english["code"])
    # The names of fields and their values are quoted, or stand before a colon.
    prose = re.sub(r"'.*'|`.*`|^\w+:", "", english["detail"])
    phrases = re.findall(r"(?=\b([A-Za-z]+ [a-z]+)\b)", prose)
    assert phrases
    assert [phrase for phrase in phrases if phrase in translated["detail"]] == []


def test_the_apis_default_list_stays_english(local):
    assert speaking("es", local.player()).post("/wordle/games", mode="daily")["list"] == "en"


def test_a_made_up_name_is_in_the_language_and_stays(local):
    made = requests.post(f"{local.url}/api/v1/players", headers={"Accept-Language": "de"}).json()
    assert made["name"].split()[1] in CATALOGS["de"].say(names.CREATURES).split()
    mine = {"Authorization": f"Bearer {made['token']}"}
    assert (
        requests.get(f"{local.url}/api/v1/players/me", headers=mine).json()["name"] == made["name"]
    )


def test_an_opponents_lines_are_translated_in_answers_and_streams(local):
    player = speaking("es", local.player())
    line = CATALOGS["es"].say(Message("the drinker"))
    assert line != "the drinker"
    assert player.get("/tictactoe/opponents")["opponents"][0]["title"] == line
    game = player.post("/tictactoe/games", opponent="tipsy", first="me")
    with player.events(f"/tictactoe/games/{game['id']}") as states:
        assert next(states) == game


def test_one_stored_review_is_read_in_each_language(site):
    player = site.player()
    path = f"/wordle/games/{play(site, player, 3, mode='practice')['id']}/review"
    player.post(path)
    eventually(lambda: player.get(path)["state"] == "ready")
    comments = [speaking(code, player).get(path)["guesses"][0]["comment"] for code in CATALOGS]
    assert len(set(comments)) == len(CATALOGS)
    assert not any("{" in comment for comment in comments)


def test_a_translation_is_text_in_a_page_and_in_a_script(make_local, tmp_path):
    markup = '</script><b id="x">"+alert(1)+"'
    translations.write(tmp_path / "sv.po", {"Menu": markup, "Groups": markup, "Today": markup})
    local = make_local(translations=tmp_path)
    page = requests.get(local.url, headers={"Accept-Language": "sv"}).text
    assert "&lt;/script&gt;&lt;b id=&#34;x&#34;&gt;" in page
    assert "<b id" not in page
    dates = re.search(r'"(/static/\w+-sv/site/static/)', page)[1] + "dates.js"
    assert (
        '{"Today": "</script><b id=\\"x\\">\\"+alert(1)+\\""}'
        in requests.get(local.url + dates).text
    )


def test_a_changed_translation_changes_the_address_of_the_scripts(make_local, tmp_path):
    def edition(today):
        translations.write(tmp_path / "sv.po", {"Today": today})
        page = requests.get(
            make_local(translations=tmp_path).url, headers={"Accept-Language": "sv"}
        )
        return re.search(r"/static/([^/]+)/", page.text)[1]

    assert edition("Idag") != edition("I dag")
