from shared.classroom import library
from tests.support.classes import Class

LIST = {"title": "Animals", "text": "word\tclue\nsea lion\tIt barks"}


def test_a_host_keeps_changes_and_deletes_a_list(room):
    saved = room.host.post("/library", **LIST)
    path = f"/library/{saved['id']}"
    assert room.host.get(path)["words"] == [{"word": "sea lion", "clue": "It barks"}]
    room.host.put(path, title="Birds", text="heron\nwren")
    assert room.host.get("/library")["lists"] == [saved | {"title": "Birds", "count": 2}]
    room.host.delete(path)
    assert room.site.redis.keys("parlour:*library*") == []


def test_a_library_is_its_owners_alone(local, room):
    list_id, other = room.host.post("/library", **LIST)["id"], Class(local)
    hosts = [room.second_host(), other.host]
    for asker in [*hosts, *room.enrol("Amelia"), *other.enrol("Eve"), local.player()]:
        assert asker.get("/library")["lists"] == []
        for method in ("GET", "DELETE"):
            assert asker.refused(method, f"/library/{list_id}") == (404, "unknown_list")
        assert asker.refused("POST", "/races", library=list_id) == (404, "unknown_list")
        refused = asker.refused("PUT", f"/library/{list_id}", **LIST)
        assert refused == ((404, "unknown_list") if asker in hosts else (403, "not_host"))
        assert asker.send("POST", "/library", LIST).status_code == (201 if asker in hosts else 403)


def test_a_full_library_takes_no_more_but_can_be_edited(room, monkeypatch):
    monkeypatch.setattr(library, "MOST_LISTS", 1)
    list_id = room.host.post("/library", **LIST)["id"]
    assert room.host.refused("POST", "/library", **LIST) == (409, "library_full")
    assert room.host.put(f"/library/{list_id}", title="Birds", text="wren")["title"] == "Birds"
