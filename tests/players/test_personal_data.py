import json

from shared.groups import host_recovery
from tests.support.client import Client
from tests.support.groups import Classroom
from tests.support.local import with_answer
from tests.support.races import Room
from tests.support.words import play


def friends_game(one, other, moves):
    game = one.post("/tictactoe/games", opponent="friend", first="me")
    path = f"/tictactoe/games/{game['id']}"
    other.post(f"{path}/join")
    for turn, cell in enumerate(moves):
        (one, other)[turn % 2].post(f"{path}/moves", cell=cell)
    return path


def everything_stored(redis):
    read = {"string": redis.get, "hash": redis.hgetall, "set": redis.smembers}
    read |= {"zset": lambda key: redis.zrange(key, 0, -1)}
    read |= {"list": lambda key: redis.lrange(key, 0, -1)}
    return {key: str(read[redis.type(key)](key)) for key in redis.keys("parlour:*")}


def test_the_download_holds_every_kind_of_record_and_no_live_answer(local, room):
    ada = room.join("Addy", local.player("Ada"))
    play(local, ada, mode="practice")
    with_answer(local, ada.post("/wordle/games", mode="daily"), "zebra")
    room.set_word("giraffe")
    room.start(ada)
    ada.post("/wordle/challenges", word="plant", clue="Green")
    friends_game(ada, room.host, [0, 3, 1, 4, 2])
    friends_game(ada, room.host, [4])

    race = Room(local, "Slow")
    ada.post("/races/join", code=race.code, name="Speedy")
    race.start()
    ada.post(f"{race.game_path(ada)}/resign")

    data = ada.get("/players/me/data")
    assert [seat["nickname"] for seat in data["races"]] == ["Speedy"]
    assert [game["answer"] for game in data["word_games"] if game["race"]] == [None]
    assert data["name"] == "Ada"
    assert [(group["name"], group["nickname"]) for group in data["groups"]] == [("Year 5", "Addy")]
    assert [(made["word"], made["clue"]) for made in data["challenges"]] == [("plant", "Green")]
    assert sorted(g["status"] for g in data["word_games"] if not g["race"]) == [
        "playing",
        "playing",
        "won",
    ]
    assert [game["status"] for game in data["board_games"]] == ["won", "playing"]
    for secret in ("zebra", "giraffe", room.code, ada.token.split(".")[1]):
        assert secret not in json.dumps(data)


def test_deleting_leaves_no_lasting_trace_of_a_player(local, room):
    ada = room.join("Addy", local.player("Ada Lovelace"))
    room.play(ada)
    own = Classroom(local, "Only me", host=ada)
    play(local, ada)
    play(local, ada, mode="practice")
    ada.post("/wordle/challenges", word="plant", clue="My own clue")
    theirs = room.host.post("/wordle/challenges", word="crane")["id"]
    play(local, ada, mode="challenge", challenge=theirs)
    game = ada.post("/tictactoe/games", opponent="tipsy", first="me")
    ada.post(f"/tictactoe/games/{game['id']}/moves", cell=4)

    race = Room(local, "Slow")
    ada.post("/races/join", code=race.code, name="Speedy")
    race.start()

    ada.delete("/players/me")
    assert [racer["name"] for racer in race.state()["racers"]] == ["Slow"]
    stored = everything_stored(local.redis)
    # The race's round remembers an id, which now stands for nobody, until it expires.
    assert all(local.redis.ttl(key) > 0 for key in stored if ada.id in key + stored[key])
    for trace in ("Lovelace", "Addy", "Speedy", "My own clue", "Only me", own.id):
        assert [key for key, value in stored.items() if trace in key + value] == []
    assert ada.refused("GET", "/players/me") == (401, "unidentified")
    key = own.made["recovery_key"]
    assert Client(local.url).refused("POST", "/players/sign-in", code=key)[0] == 404
    assert list(room.rows()) == ["Teacher"]
    assert room.csv().text.count("\n") == 1
    room.join("Addy")
    assert room.rows()["Addy"]["played"] == 0


def test_a_deleted_hosts_group_plays_on_until_the_operator_names_another(local, room):
    ada = room.join("Ada")
    room.set_word("plant")
    room.host.delete("/players/me")
    assert (ada.get(room.path)["host_name"], ada.get(room.path)["host"]) == (None, False)
    assert room.play(ada)["answer"] == "plant"
    host_recovery.name_host(local.site, room.code, "Ada")
    assert ada.get(f"{room.path}/hard-words")["words"][0]["players"] == 1


def test_the_last_to_leave_a_group_with_no_host_takes_it_with_them(local, room):
    ada = room.join("Ada")
    room.host.delete("/players/me")
    ada.post(f"{room.path}/leave")
    assert local.redis.keys("parlour:*group*") == []


def test_friends_keep_their_games_and_are_not_left_waiting(local):
    ada, ben = local.player("Ada"), local.player("Ben")
    ended, going = friends_game(ada, ben, [0, 3, 1, 4, 2]), friends_game(ada, ben, [4, 0])
    challenge = ada.post("/wordle/challenges", word="plant")["id"]
    begun = ben.post("/wordle/games", mode="challenge", challenge=challenge)
    ada.delete("/players/me")

    assert ben.get(ended)["winner"] == "x"
    assert ben.get(ended)["players"]["x"]["name"] != "Ada"
    assert (ben.get(going)["status"], ben.get(going)["winner"]) == ("resigned", "o")
    assert ben.post(f"/wordle/games/{begun['id']}/guesses", word="plant")["status"] == "won"
    ben.delete("/players/me")
    assert local.redis.keys("parlour:tictactoe:*") == []
