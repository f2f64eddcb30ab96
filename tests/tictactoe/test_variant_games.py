import pytest

from shared.tictactoe import play as tictactoe
from shared.tictactoe.swap2 import Choice
from tests.support.boards import GAMES, X_WINS, owed, play, start, stored


@pytest.fixture
def player(local):
    return local.player()


@pytest.mark.parametrize(
    ("options", "board", "legal"),
    [
        ({}, (3, 3, 3), 9),
        ({"variant": "exact"}, (15, 15, 5), 225),
        ({"variant": "exact", "rows": 20, "columns": 20}, (20, 20, 5), 400),
        ({"variant": "misere"}, (3, 3, 3), 9),
        ({"variant": "vanishing"}, (3, 3, 3), 9),
        ({"variant": "gravity"}, (6, 7, 4), 7),
        ({"variant": "gravity", "rows": 3, "columns": 3, "in_a_row": 3}, (3, 3, 3), 3),
        ({"variant": "ultimate"}, (9, 9, 3), 81),
        ({"opening": "swap2"}, (15, 15, 5), 225),
    ],
)
def test_a_variant_has_its_usual_board_unless_another_is_given(player, options, board, legal):
    game = player.post(GAMES, opponent="sentry", first="me", **options)
    assert (game["rows"], game["columns"], game["in_a_row"]) == board
    assert (game["variant"], len(game["legal"])) == (options.get("variant", "free"), legal)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"variant": "chess"}, "bad_request"),
        ({"variant": "ultimate", "rows": 3}, "bad_board"),
        ({"variant": "gravity", "moves": [0]}, "bad_position"),
        ({"variant": "gravity", "opening": "swap2"}, "bad_opening"),
        ({"opening": "swap2", "in_a_row": 3}, "bad_opening"),
        ({"opening": "swap2", "moves": [112]}, "bad_opening"),
    ],
)
def test_what_cannot_be_played_is_refused(player, options, code):
    assert player.refused("POST", GAMES, opponent="sentry", **options) == (422, code)


def test_a_cell_that_is_not_legal_is_refused_and_an_ended_game_has_none(player):
    path = start(player, "friend", same_device=True, variant="ultimate")
    assert player.post(f"{path}/moves", cell=0)["legal"] == [1, 2, 9, 10, 11, 18, 19, 20]
    assert player.refused("POST", f"{path}/moves", cell=40) == (409, "illegal_move")
    assert player.post(f"{path}/resign")["legal"] == []


def test_ultimate_says_who_closed_each_small_board_and_when(player):
    path = start(player, "friend", same_device=True, variant="ultimate", moves=[1, 3, 2, 6, 0, 40])
    assert player.get(path)["small_boards"] == [{"winner": "x", "after": 5}] + [None] * 8


def test_taking_back_restores_a_mark_that_had_vanished(local, player):
    path = start(player, "friend", same_device=True, variant="vanishing")
    play(local, path, [0, 3, 1, 4, 8, 7, 2], player)
    assert player.get(path)["legal"] == [0, 5, 6]
    assert player.post(f"{path}/take-back")["legal"] == [2, 5, 6]


def test_variants_are_in_records_and_lists_only_when_asked_for(local, player):
    for variant in ("free", "misere"):
        play(local, start(player, "sentry", variant=variant), X_WINS, player)
        play(local, start(player, "sentry", variant=variant), [4], player)
    player.post(f"{start(player, 'sentry', opening='swap2')}/resign")
    plain = {"opponent": "sentry", "rows": 3, "columns": 3, "in_a_row": 3, "drawn": 0}
    assert player.get("/tictactoe/records")["records"] == [plain | {"won": 1, "lost": 0}]
    assert player.get("/tictactoe/records", variant="misere")["records"] == [
        plain | {"variant": "misere", "won": 0, "lost": 1}
    ]
    records = player.get("/tictactoe/records", variant="all")["records"]
    assert [record.get("opening") for record in records] == [None, None, "swap2"]
    assert [game["variant"] for game in player.get(GAMES)["games"]] == ["free"]
    assert len(player.get(GAMES, variant="all")["games"]) == 2


def test_a_rematch_keeps_the_variant(local, player):
    path = start(player, "sentry", variant="misere")
    play(local, path, X_WINS, player)
    assert player.post(f"{path}/rematch")["variant"] == "misere"


@pytest.fixture
def opened(local):
    """The opener has placed three marks."""
    ada, ben = local.player("Ada"), local.player("Ben")
    path = start(ada, "friend", opening="swap2")
    ben.post(f"{path}/join")
    for left, cell in zip((3, 2, 1), (112, 113, 98), strict=True):
        assert ada.get(path)["to_place"] == left
        assert ben.refused("POST", f"{path}/moves", cell=0) == (409, "not_your_turn")
        ada.post(f"{path}/moves", cell=cell)
    return path, ada, ben


@pytest.mark.parametrize(("choice", "o"), [("x", "Ada"), ("o", "Ben")])
def test_the_second_player_may_take_either_side_and_then_o_moves(opened, choice, o):
    path, ada, ben = opened
    game = ben.get(path)
    assert (game["turn"], game["legal"], game["choices"]) == (game["you"], [], ["x", "o", "place"])
    assert ben.refused("POST", f"{path}/moves", cell=0) == (409, "choice_due")
    assert ada.refused("POST", f"{path}/choice", choice="x") == (409, "not_your_turn")
    game = ben.post(f"{path}/choice", choice=choice)
    assert (game["you"], game["turn"], game["players"]["o"]["name"]) == (choice, "o", o)
    mover = ada if o == "Ada" else ben
    assert mover.refused("POST", f"{path}/choice", choice="x") == (409, "no_choice")
    assert mover.post(f"{path}/moves", cell=0)["turn"] == "x"


@pytest.mark.parametrize("choice", ["x", "o"])
def test_after_two_more_marks_the_opener_chooses_and_the_other_opens_the_rematch(opened, choice):
    path, ada, ben = opened
    assert ben.post(f"{path}/choice", choice="place")["to_place"] == 2
    ben.post(f"{path}/moves", cell=0)
    assert ben.post(f"{path}/moves", cell=1)["choices"] == ["x", "o"]
    assert ada.refused("POST", f"{path}/choice", choice="place") == (409, "no_choice")
    game = ada.post(f"{path}/choice", choice=choice)
    assert (game["you"], game["turn"], game["chosen"]) == (choice, "o", ["place", choice])
    assert ada.post(f"{path}/resign")["winner"] != choice
    again = ada.post(f"{path}/rematch")
    assert (again["players"]["x"]["name"], again["to_place"]) == ("Ben", 3)


def test_against_a_bot_nothing_before_the_choice_can_be_taken_back(local, player):
    path = start(player, "sentry", opening="swap2")
    play(local, path, [112, 113], player)
    assert player.refused("POST", f"{path}/hint") == (409, "no_hints")
    assert player.post(f"{path}/take-back")["moves"] == [112]
    play(local, path, [113, 98], player)
    assert owed(local, path)
    tictactoe.act(local.site, stored(local, path), Choice.X)
    assert player.refused("POST", f"{path}/take-back") == (409, "no_take_back")
    play(local, path, [0, 1], player)
    assert player.post(f"{path}/take-back")["moves"] == [112, 113, 98]
