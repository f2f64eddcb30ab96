"""Which word a group gets, and who may know it."""

import base64
import json
from itertools import pairwise

import pytest

from shared.wordle import curation
from shared.words.language import language
from tests.support import translations
from tests.support.groups import Classroom
from tests.support.local import answer_of


def words_of_days(local, room, player, count):
    words = []
    for _ in range(count):
        words.append(answer_of(local, room.start(player)))
        local.clock.advance(days=1)
    return words


def guess(player, game, word):
    return player.send("POST", f"/wordle/games/{game['id']}/guesses", {"word": word}).json()


def test_members_in_rome_and_los_angeles_share_a_word_by_the_groups_zone(local):
    local.clock.set("2027-01-04T23:30")
    room = Classroom(local, timezone="Europe/Rome")
    rome = room.start(room.join("R"), timezone="Europe/Rome")
    los_angeles = room.start(room.join("L"), timezone="America/Los_Angeles")
    assert rome["date"] == los_angeles["date"] == "2027-01-05"
    assert answer_of(local, rome) == answer_of(local, los_angeles)


def test_the_word_is_independent_of_the_sites_and_of_other_groups(local, room):
    other, differs = Classroom(local), set()
    for _ in range(3):
        ours = answer_of(local, room.start(room.host))
        differs.add(ours != answer_of(local, other.start(other.host)) and "group")
        sites = room.host.post("/wordle/games", mode="daily")
        differs.add(ours != answer_of(local, sites) and "site")
        local.clock.advance(days=1)
    assert differs >= {"group", "site"}


def test_a_set_word_is_played_with_its_clue_and_fixed_by_its_first_game(room):
    room.set_word("first")
    room.set_word("  Giraffe ", clue="<b>Tall</b>")
    game = room.start(room.join("Ada"))
    assert (game["length"], game["clue"], game["answer"]) == (7, "<b>Tall</b>", None)
    today = f"{room.path}/days/2027-01-04"
    assert room.host.refused("PUT", today, word="other") == (409, "day_started")
    assert room.host.refused("DELETE", today) == (409, "day_started")
    room.host.put(f"{room.path}/words/own", text="cat\ndog")
    room.host.patch(f"{room.path}/words", blocked=["giraffe"])
    assert room.play(room.join("Ben"))["answer"] == "giraffe"


@pytest.mark.parametrize(
    ("date", "word", "code"),
    [
        ("2027-01-05", "ab", "wrong_length"),
        ("2027-01-05", "a" * 12, "wrong_length"),
        ("2027-01-05", "two words", "not_a_word"),
        ("2027-01-03", "plant", "past_date"),
        ("9999-12-31", "plant", "too_far_ahead"),
        ("2027-02-30", "plant", "bad_date"),
        ("20270105", "plant", "bad_date"),
    ],
)
def test_a_bad_word_or_date_is_refused(room, date, word, code):
    assert room.host.refused("PUT", f"{room.path}/days/{date}", word=word) == (422, code)


def test_a_word_that_no_dictionary_has_is_not_given_away_by_refusals(room):
    room.set_word("zzyzx")
    ada = room.join("Ada")
    game = room.start(ada)
    assert game["any_letters"]
    assert len(guess(ada, game, "qqqqq")["guesses"]) == 1


@pytest.mark.parametrize("word", ["кошка", "λόγος", "שלום", "smørbrød", "straße", "Niño"])
def test_any_word_can_be_typed_on_keys_that_do_not_spell_it_out(room, word):
    room.set_word(word)
    ada = room.join("Ada")
    game = room.start(ada)
    keys = set("".join(game["alphabet"]["keyboard"]))
    letters = set(language(game["language"]).fold(word))
    assert letters <= keys
    extra = {key for key in keys if not key.isascii()}
    assert not extra or extra - letters
    assert guess(ada, game, word)["status"] == "won"


def test_nothing_that_a_member_can_read_holds_a_coming_word_or_unearned_letters(room):
    room.set_word("plant", clue="Green")
    room.set_word("zebra", "2027-01-05", clue="Striped")
    ada, ben = room.join("Ada"), room.join("Ben")
    guess(ben, room.start(ben), "crane")
    room.play(ben)
    game = room.start(ada)

    def all_that_ada_sees():
        paths = ["", "/leaderboard", "/members", "/days/2027-01-04/games", "/days/2027-01-05/games"]
        return json.dumps([ada.get("/groups"), *(ada.get(room.path + path) for path in paths)])

    for secret in ("plant", "crane", "correct", "zebra", "Striped"):
        assert secret not in all_that_ada_sees()
    tomorrow = {"mode": "daily", "group": room.id, "date": "2027-01-05"}
    assert ada.refused("POST", "/wordle/games", **tomorrow) == (422, "future_date")
    room.finish(ada, game)
    assert "crane" in all_that_ada_sees()
    assert "zebra" not in all_that_ada_sees()


def test_a_coming_word_is_not_accepted_as_a_guess_before_its_day(room):
    room.set_word("plant")
    room.set_word("zzyzx", "2027-01-05")
    ada = room.join("Ada")
    assert guess(ada, room.start(ada), "zzyzx")["code"] == "unknown_word"


def test_a_host_who_has_not_looked_is_ranked_and_is_shown_nothing_until_finishing(local, room):
    answer = room.play(room.join("Ada"), 2)["answer"]

    def reports():
        paths = ("/days", "/hard-words", "/days/2027-01-04/games", "/results.csv")
        return [room.host.send("GET", room.path + path).text for path in paths]

    assert not any(answer in text for text in reports())
    game = room.start(room.host)
    local.clock.advance(days=1)
    assert not any(answer in text for text in reports())
    room.finish(room.host, game)
    assert all(answer in text for text in reports()[1:])
    assert room.rows()["Teacher"]["won"] == 1


@pytest.mark.parametrize("how", ["set", "saw", "saw while playing", "short list"])
def test_a_hosts_game_on_a_word_that_they_know_is_not_ranked(room, how):
    if how == "set":
        room.set_word("plant")
    elif how == "short list":
        room.host.put(f"{room.path}/words/own", text="plant\ncrane")
    elif how == "saw while playing":
        room.start(room.host)
    if how.startswith("saw"):
        assert room.host.post(f"{room.path}/days/2027-01-04/reveal")["word"]
    assert room.play(room.host)["status"] == "won"
    row = room.rows()["Teacher"]
    assert (row["played"], row["streak"], row["today"]["ranked"]) == (0, 0, False)


def test_what_a_host_knows_stays_with_them_after_handing_over(room):
    ada = room.join("Ada")
    room.set_word("plant", clue="Green")
    room.host.put(f"{room.path}/host", member=ada.member)
    (planned,) = ada.get(f"{room.path}/days")["days"]
    assert (planned["word"], planned["clue"], planned["chosen"]) == (None, None, True)
    room.play(ada)
    room.play(room.host)
    assert [row["won"] for row in room.rows().values()] == [1, 0]


def test_a_revealed_word_is_the_one_played_unless_it_is_then_blocked(local, room):
    reveal = f"{room.path}/days/2027-01-0{{}}/reveal".format
    kept, blocked = room.host.post(reveal(4))["word"], room.host.post(reveal(5))["word"]
    room.host.patch(f"{room.path}/words", blocked=[blocked.upper()])
    first, second = words_of_days(local, room, room.join("Ada"), 2)
    assert first == kept
    assert second != blocked


def test_a_short_list_goes_round_for_ever_giving_each_word_its_turn(local, room):
    room.host.put(f"{room.path}/words/own", text="cat\nhorse\nelephant\nrat")
    room.host.patch(f"{room.path}/words", blocked=["rat"])
    local.clock.advance(days=400)
    words = words_of_days(local, room, room.host, 12)
    assert sorted(words[:3]) == ["cat", "elephant", "horse"]
    assert all(words.count(word) == 4 for word in words)
    assert all(one != next_one for one, next_one in pairwise(words))


def test_a_word_set_for_later_is_not_drawn_first(local, room):
    room.host.put(f"{room.path}/words/own", text="cat\ndog\nhen")
    room.set_word("cat", "2027-01-06")
    assert words_of_days(local, room, room.host, 3)[2:] == ["cat"]
    days = (
        room.host.get(f"{room.path}/days/2027-01-04/games"),
        room.host.get(f"{room.path}/days/2027-01-05/games"),
    )
    assert "cat" not in [day["word"] for day in days]


def test_missed_days_do_not_show_an_own_lists_words(room):
    room.host.put(f"{room.path}/words/own", text="cat\ndog")
    options = {"mode": "daily", "group": room.id, "date": "2027-01-03"}
    assert room.join("Ada").refused("POST", "/wordle/games", **options) == (422, "no_word")


def test_an_emptied_or_removed_list_is_a_clear_refusal(local, room):
    curation.import_list(local.site, "pets", None, language("en"), ["cat", "dog"])
    room.host.put(f"{room.path}/words/list", list="pets")
    assert room.host.patch(f"{room.path}/words", blocked=["cat", "dog"])["count"] == 0
    options = {"mode": "daily", "group": room.id}
    assert room.host.refused("POST", "/wordle/games", **options) == (422, "empty_list")
    room.host.patch(f"{room.path}/words", blocked=[])
    curation.remove_list(local.site, "pets")
    assert room.host.refused("POST", "/wordle/games", **options) == (422, "empty_list")


def test_allowed_words_and_the_lists_own_may_be_guessed(room):
    room.set_word("plant")
    game = room.start(room.host)
    assert guess(room.host, game, "yeeet")["code"] == "unknown_word"
    room.host.patch(f"{room.path}/words", allowed=["Yeeet"])
    room.host.put(f"{room.path}/words/own", text="zzyzx")
    guess(room.host, game, "yeeet")
    assert len(guess(room.host, game, "zzyzx")["guesses"]) == 2


def test_a_site_list_can_be_chosen_with_a_length(room):
    assert room.host.put(f"{room.path}/words/list", list="en", length=7)["length"] == 7
    assert room.start(room.host)["length"] == 7
    assert room.host.refused("PUT", f"{room.path}/words/list", list="fr", length=7)[0] == 422


def test_a_preview_says_what_was_taken_and_left_out_and_stores_nothing(room):
    table = "word,clue\ncafé,A café sells coffee\nox,Too short\ncrane,A bird\n".encode("cp1252")
    upload = {"file": base64.b64encode(table).decode(), "language": "fr"}
    preview = room.host.post(f"{room.path}/words/own/preview", **upload)
    assert preview["words"] == [
        {"word": "café", "clue": "A ____ sells coffee"},
        {"word": "crane", "clue": "A bird"},
    ]
    assert "ox" in [line["text"] for line in preview["left_out"]]
    assert room.host.get(f"{room.path}/words")["list"] == "en"
    assert room.host.put(f"{room.path}/words/own", **upload)["count"] == 2
    assert room.start(room.host)["clue"] in ("A ____ sells coffee", "A bird")


@pytest.mark.parametrize(
    ("word", "written", "shown"),
    [
        ("pen", "Not a pencil", "Not a ____"),
        ("ball", "Kicked in football", "Kicked in ____"),
        ("café", "CAFES sell it", "____ sell it"),
        ("happy", "Full of happiness", "Full of ____"),
        ("hand", "Hand", None),
        ("long", "very " * 50 + "big", "very " * 39 + "very…"),
    ],
)
def test_no_clue_gives_its_word_away_and_each_change_is_shown(room, word, written, shown):
    text = f"word,clue\n{word},{written}\notter,It swims"
    preview = room.host.post(f"{room.path}/words/own/preview", text=text)
    assert preview["changed_clues"] == [{"word": word, "written": written, "shown": shown}]
    stored = room.host.put(f"{room.path}/words/own", text=text)["own"]
    assert {"word": word, "clue": shown} in stored


def test_a_preview_is_in_the_hosts_language(make_local, tmp_path):
    swedish = {
        "a number": "ett tal",
        "a repeat of line {line}": "samma som rad {line}",
        "Line {line}, “{text}”, was left out: {reason}.": "Rad {line}, ”{text}”: {reason}.",
    }
    translations.write(tmp_path / "sv.po", swedish)
    room = Classroom(make_local(translations=tmp_path))
    room.host.session.headers["Accept-Language"] = "sv"
    path = f"{room.path}/words/own/preview"
    preview = room.host.post(path, text="cat\n" * 300)
    assert [line["reason"] for line in preview["left_out"]] == ["samma som rad 1"] * 200
    refused = room.host.send("POST", path, {"text": "12"}).json()
    assert refused["detail"].endswith("Rad 1, ”12”: ett tal.")


def test_the_columns_of_words_and_clues_can_be_chosen(room):
    upload = {"text": "DE,ES,EN\nder Hund,el perro,the dog", "language": "de"}
    preview = room.host.post(f"{room.path}/words/own/preview", **upload)
    assert [column["holds"] for column in preview["columns"]] == ["words", "clues", None]
    path = f"{room.path}/words/own"
    stored = room.host.put(path, **upload, clue_column="EN")["own"]
    assert stored == [{"word": "hund", "clue": "the dog"}]
    assert room.host.refused("PUT", path, **upload, clue_column="FR") == (422, "ambiguous_file")


def test_a_list_at_the_limits_is_taken_and_one_beyond_them_changes_nothing(room):
    letters = "abcdefghijklmnopqrstuvwxyz"
    words = [f"zq{a}{b}{c}" for a in letters for b in letters for c in letters]
    path = f"{room.path}/words/own"
    assert room.host.put(path, text="\n".join(words[:5000]))["count"] == 5000
    assert room.host.refused("PUT", path, text="\n".join(words[:5001])) == (413, "too_many_words")
    assert room.host.refused("PUT", path, text="cat" + " " * 2**20) == (413, "file_too_large")
    assert room.host.refused("PUT", path, text="1\n2\n3")[0] == 422
    assert room.host.refused("PUT", path, file="not base64!")[0] == 422
    assert room.host.get(f"{room.path}/words")["count"] == 5000
