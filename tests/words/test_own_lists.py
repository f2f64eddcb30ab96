"""Imported lists in play, and the operator's blocks."""

from datetime import date, timedelta

import pytest

from shared.core.errors import Invalid
from shared.wordle import curation, daily_words
from shared.words import lists
from shared.words import store as word_lists
from shared.words.language import language
from tests.support.local import answer_of, with_answer

TODAY = date(2027, 1, 4)
# At the clock's start, noon UTC, the 5th has begun at UTC+14.
BEGUN, COMING = TODAY + timedelta(days=1), TODAY + timedelta(days=2)
WOODS = ["otter", "wren", "badger", "stoat", "fox", "heron", "vole", "weasel"]


def store(local, words, code="en"):
    curation.import_list(local.site, "woods", None, language(code), words)


def word_on(local, day):
    return daily_words.list_word(local.site, lists.find(local.site, "woods"), day)


def start(player, mode="practice", **options):
    return player.post("/wordle/games", mode=mode, list="woods", **options)


def test_an_import_reaches_a_gateway_that_had_read_the_list_before(make_local):
    first, second = make_local(), make_local()
    player = second.player()
    for word in ("otter", "badger"):
        store(first, [word])
        game = start(player)
        assert (answer_of(second, game), game["length"]) == (word, len(word))
    assert player.get("/wordle/lists")["lists"][-1]["name"] == "woods"


def test_a_new_list_has_a_daily_word_and_an_archive(local):
    store(local, WOODS)
    game = start(local.player(), "daily")
    assert game["number"] == 31
    assert answer_of(local, game) in WOODS


def test_a_lists_words_may_be_guessed_beside_the_dictionary(local):
    store(local, ["zzyzx", "otter"])
    player = local.player()
    path = with_answer(local, start(player), "otter") + "/guesses"
    player.post(path, word="zzyzx")
    player.post(path, word="carts")
    assert player.refused("POST", path, word="qqqqq")[1] == "unknown_word"


def test_any_letters_go_where_there_is_no_dictionary(local):
    store(local, ["pöllö"], "et")
    player = local.player()
    game = player.post(f"/wordle/games/{start(player)['id']}/guesses", word="OOOOO")
    assert game["guesses"][0]["marks"] == ["absent"] * 5
    assert game["any_letters"]


def test_editing_a_list_and_restarting_keeps_past_words_and_numbers(make_local):
    before = make_local()
    store(before, WOODS)
    dates = [TODAY - timedelta(days=back) for back in range(5)]

    def archive(local):
        player = local.player()
        games = [start(player, "daily", date=str(day)) for day in dates]
        return [(game["number"], answer_of(local, game)) for game in games]

    expected = archive(before)
    before.clock.advance(days=3)
    store(before, ["lynx", *reversed(WOODS[4:])])
    assert archive(make_local()) == expected


def test_an_edit_redraws_only_coming_words_that_left_the_list(local):
    store(local, WOODS)
    daily_words.pin_ahead(local.site)
    begun, kept = word_on(local, BEGUN), word_on(local, COMING + timedelta(days=1))
    store(local, ["lynx", kept])
    assert [word_on(local, BEGUN + timedelta(days=n)) for n in range(3)] == [begun, "lynx", kept]


def test_a_three_word_list_is_playable_on_its_400th_day(local):
    store(local, WOODS[:3])
    drawn = [word_on(local, TODAY + timedelta(days=n)) for n in range(399)]
    assert {drawn.count(word) for word in WOODS[:3]} == {133}
    local.clock.advance(days=399)
    assert answer_of(local, start(local.player(), "daily")) in WOODS[:3]


def test_an_empty_list_is_refused(local):
    with pytest.raises(Invalid, match="at least one word"):
        store(local, [])


def test_a_list_emptied_by_blocks_is_refused_and_spares_the_others(local):
    store(local, ["otter"])
    curation.import_list(local.site, "zoo", None, language("en"), ["zebra"])
    curation.block(local.site, ["otter"])
    daily_words.pin_ahead(local.site)
    assert local.redis.hlen(daily_words.scope_of("zoo").words) > 0
    for mode in ("daily", "practice"):
        refusal = local.player().refused("POST", "/wordle/games", mode=mode, list="woods")
        assert refusal[1] == "empty_list"


@pytest.mark.parametrize("change", ["edit", "language", "remove"])
def test_a_game_can_be_finished_whatever_becomes_of_its_list(local, change):
    store(local, ["smørr"])
    player = local.player()
    path = f"/wordle/games/{start(player)['id']}"
    if change == "remove":
        curation.remove_list(local.site, "woods")
    else:
        store(local, ["otter"], "fr" if change == "language" else "en")
    assert "ø" in "".join(lists.stand_in(local.site, "woods", "en", "smørr").keyboard)
    player.post(f"{path}/guesses", word="carts")
    assert player.post(f"{path}/guesses", word="smørr")["status"] == "won"


def test_a_list_made_again_after_removal_has_new_words_and_its_old_numbers(local):
    store(local, ["otter"])
    daily_words.pin_ahead(local.site)
    curation.remove_list(local.site, "woods")
    assert local.player().refused("GET", "/wordle/lists/woods") == (404, "unknown_list")
    local.clock.advance(days=1)
    store(local, ["stoat"])
    game = start(local.player(), "daily")
    assert (game["number"], answer_of(local, game)) == (32, "stoat")


@pytest.mark.parametrize(("moment", "replaced"), [("09:59", True), ("10:00", False)])
def test_a_block_replaces_a_pin_until_its_date_begins_at_utc_plus_14(local, moment, replaced):
    store(local, WOODS)
    daily_words.pin_ahead(local.site)
    word = word_on(local, COMING)
    local.clock.set(f"2027-01-05T{moment}")
    curation.block(local.site, [word.upper()])
    assert (word_on(local, COMING) != word) == replaced


def test_a_blocked_word_is_never_drawn_until_it_is_allowed(local):
    store(local, ["été", "roi"], "fr")
    player = local.player()
    curation.block(local.site, ["ETE"])
    assert {answer_of(local, start(player)) for _ in range(6)} == {"roi"}
    assert {word_on(local, TODAY - timedelta(days=n)) for n in range(6)} == {"roi"}
    curation.allow(local.site, ["été"])
    assert {answer_of(local, start(player)) for _ in range(12)} == {"été", "roi"}


@pytest.mark.parametrize(("blocked", "allowed"), [("ano", "año"), ("schon", "schön")])
def test_allowing_a_word_leaves_the_block_on_another_that_looks_like_it(local, blocked, allowed):
    curation.block(local.site, [blocked])
    curation.allow(local.site, [allowed])
    assert blocked in word_lists.blocked(local.site.redis)


def test_an_allowed_word_may_be_guessed_on_a_built_in_list(local):
    player = local.player()
    path = with_answer(local, player.post("/wordle/games", mode="practice"), "crane") + "/guesses"
    assert player.refused("POST", path, word="zzyzx")[1] == "unknown_word"
    curation.allow(local.site, ["zzyzx"])
    assert len(player.post(path, word="zzyzx")["guesses"]) == 1


def test_a_hosts_list_keeps_its_name_when_a_built_in_one_comes_to_have_it(local):
    player = local.player()
    curation.import_list(local.site, "it", "Computing", language("en"), ["modem", "pixel"])
    offered = [
        each["title"] for each in player.get("/wordle/lists")["lists"] if each["name"] == "it"
    ]
    assert offered == ["Computing"]
    for mode in ("daily", "practice"):
        game = player.post("/wordle/games", mode=mode, list="it")
        assert player.post(f"/wordle/games/{game['id']}/resign")["answer"] in ("modem", "pixel")
    curation.remove_list(local.site, "it")
    assert player.get("/wordle/lists/it")["title"] == "Italiano"
