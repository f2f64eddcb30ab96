from services.gateway.http import code_attempts
from shared.core.codes import Kind
from tests.support.classes import Class
from tests.support.client import Client
from tests.support.local import everything_stored
from tests.support.races import Room

PREVIEW = "/codes/preview"


def test_every_kind_of_code_is_known_however_it_is_typed_and_none_is_used_up(local):
    room = Class(local)
    ada = room.join("Ada")
    codes = {
        "race": Room(local).code,
        "group": room.code,
        "card": room.enrol("Ben")[0].card,
        "place": room.host.post(f"{room.path}/members/{ada.member}/place-code")["code"],
        "link": ada.post("/players/me/link-code")["code"],
        "recovery": room.made["recovery_key"],
    }
    assert set(codes) == {kind.label for kind in Kind}
    stored = everything_stored(local.redis)
    for kind, code in codes.items():
        typed = f" {code[:3].lower()}-{code[3:5]} {code[5:]}\n"
        assert Client(local.url).post(PREVIEW, code=typed) == {"kind": kind}
    assert everything_stored(local.redis) == stored


def test_a_code_that_was_replaced_or_mistyped_is_refused(local):
    player = local.player()
    old = player.post("/players/me/link-code")["code"]
    new = player.post("/players/me/link-code")["code"]
    assert player.refused("POST", PREVIEW, code=old) == (404, "unknown_code")
    assert player.refused("POST", PREVIEW, code=f"{new}B") == (422, "bad_code")
    assert player.refused("POST", PREVIEW, code="") == (422, "bad_code")


def test_wrong_codes_count_towards_the_same_limit_as_in_every_other_box(make_local):
    local = make_local(rate_limits="on")
    player, race = local.player(), Room(local)
    for _ in range(code_attempts.OF_PLAYER.rate.amount):
        assert player.refused("POST", PREVIEW, code="BBBBBB") == (404, "unknown_code")
    for path in (PREVIEW, "/races/join"):
        assert player.refused("POST", path, code=race.code) == (429, "rate_limited")
