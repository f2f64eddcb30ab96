"""Every group route, as the host, a member, a removed member, one who left and a stranger."""

import pytest

from tests.support.client import Client, refusal

# Method, path, body, and whether an ordinary member may. Those that end the group come last.
ROUTES = [
    ("GET", "", None, True),
    ("GET", "/leaderboard", None, True),
    ("GET", "/leaderboard/events", None, True),
    ("GET", "/members", None, True),
    ("GET", "/members/events", None, True),
    ("GET", "/days/<date>/games", None, True),
    ("GET", "/days", None, False),
    ("GET", "/words", None, False),
    ("GET", "/hard-words", None, False),
    ("GET", "/results.csv", None, False),
    ("PATCH", "", {"name": "Ours"}, False),
    ("POST", "/code", None, False),
    ("PUT", "/days/<date>", {"word": "plant"}, False),
    ("POST", "/days/<date>/reveal", None, False),
    ("DELETE", "/days/<date>", None, False),
    ("PATCH", "/words", {"blocked": ["crane"]}, False),
    ("POST", "/words/own/preview", {"text": "cat dog"}, False),
    ("PUT", "/words/own", {"text": "cat dog"}, False),
    ("PUT", "/words/list", {"list": "fr"}, False),
    ("PATCH", "/members/<member_id>", {"name": "Other"}, False),
    ("POST", "/members/<member_id>/place-code", None, False),
    ("POST", "/members/<member_id>/readmit", None, False),
    ("DELETE", "/members/<member_id>", None, False),
]
LAST = [("POST", "/leave", None), ("PUT", "/host", {"member": "x"}), ("DELETE", "", None)]


@pytest.fixture
def send(room):
    other = room.join("Ben")

    def send(player, method, path, body):
        path = path.replace("<date>", "2027-01-04").replace("<member_id>", other.member)
        response = player.send(method, room.path + path, body, stream=True)
        outcome = "ok" if response.ok else refusal(response)
        response.close()
        return outcome

    return send


def stored(local):
    return {key: local.redis.dump(key) for key in local.redis.keys("parlour:*")}


def test_no_group_route_is_missing_from_these_tests(local):
    prefix = "/api/v1/groups/<group_id>"
    served = {
        (method, rule.rule.removeprefix(prefix))
        for rule in local.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith(prefix)
    }
    assert served == {route[:2] for route in ROUTES + LAST}


def test_the_host_may_use_every_route(room, send):
    for *route, _ in ROUTES:
        assert send(room.host, *route) == "ok", route
    assert send(room.host, "POST", "/leave", None) == (409, "host_must_stay")
    assert send(room.host, "DELETE", "", None) == "ok"


def test_a_member_reads_but_changes_nothing(local, room, send):
    member = room.join("Ada")
    before = stored(local)
    for *route, may in ROUTES:
        assert send(member, *route) == ("ok" if may else (403, "not_host")), route
    for route in LAST[1:]:
        assert send(member, *route) == (403, "not_host")
    assert stored(local) == before
    seen = member.get(room.path)
    assert (seen["code"], seen["url"], seen["host"]) == (None, None, False)


@pytest.mark.parametrize("who", ["removed", "left", "stranger", "host elsewhere"])
def test_an_outsider_cannot_tell_the_group_exists(local, room, send, who):
    outsider = room.join("Eve") if who in ("removed", "left") else local.player()
    if who == "removed":
        room.host.delete(f"{room.path}/members/{outsider.member}")
    elif who == "left":
        outsider.post(f"{room.path}/leave")
    elif who == "host elsewhere":
        outsider.post("/groups", name="Mine", timezone="UTC")
    before, nowhere = stored(local), outsider.refused("GET", "/groups/nothing")
    for route in ROUTES + LAST:
        assert send(outsider, *route[:3]) == nowhere == (404, "unknown_group"), route
    assert outsider.refused("POST", "/wordle/games", mode="daily", group=room.id) == nowhere
    assert room.id not in [group["id"] for group in outsider.get("/groups")["groups"]]
    assert stored(local) == before


def test_nobody_gets_in_without_an_identity(local, send):
    for route in ROUTES + LAST:
        assert send(Client(local.url), *route[:3]) == (401, "unidentified"), route


def test_removal_ends_a_stream_and_a_game_in_progress(room):
    eve = room.join("Eve")
    game = room.start(eve)
    with eve.events(f"{room.path}/leaderboard") as states:
        next(states)
        room.host.delete(f"{room.path}/members/{eve.member}")
        assert list(states) == []
    assert eve.refused("POST", f"/wordle/games/{game['id']}/resign") == (404, "unknown_group")
    assert eve.get(f"/wordle/games/{game['id']}")["answer"] is None


def test_a_host_cannot_reach_a_member_of_another_group(local, room):
    ada, rival = room.join("Ada"), local.player()
    theirs = rival.post("/groups", name="Mine", timezone="UTC")["id"]
    path = f"/groups/{theirs}/members/{ada.member}"
    assert rival.refused("POST", f"{path}/place-code") == (404, "unknown_member")
    assert rival.refused("DELETE", path) == (404, "unknown_member")
