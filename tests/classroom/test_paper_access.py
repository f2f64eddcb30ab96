"""Who may have the printed pages, and what they hold."""

import re

import pytest
import requests

from services.gateway.http import qr_codes
from shared.classroom.pictures import PICTURES
from tests.support.classes import Class

PAGES = [
    "/print/cards",
    "/print/poster",
    "/sets/{set}/print/worksheet",
    "/sets/{set}/print/report",
]


@pytest.fixture
def room(local):
    room = Class(local)
    room.pupils = room.enrol("Amelia", "Ben", "Cleo", "Dev")
    room.set = room.give("island\tLand in the sea", "don't\tDo not", due="2031-03-04")
    return room


def fetch(room, player, path, **headers):
    cookies = {"parlour": player.token} if player else {}
    url = room.site.url + room.path + path.format(set=getattr(room, "set", ""))
    return requests.get(url, cookies=cookies, headers=headers, timeout=60)


def read(room, path, **headers):
    response = fetch(room, room.host, path, **headers)
    assert response.status_code == 200
    return response.text


def words_in(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


@pytest.mark.parametrize("path", PAGES)
def test_only_hosts_may_print(local, room, path):
    second = room.join("Assistant")
    room.host.put(f"{room.path}/hosts/{second.member}")
    for host in (room.host, second):
        response = fetch(room, host, path)
        assert (response.status_code, response.headers["Cache-Control"]) == (200, "no-store")
    (outsider,) = Class(local).enrol("Zed")
    refused = [(room.pupils[0], 403), (outsider, 404), (local.player(), 404), (None, 401)]
    for player, status in refused:
        response = fetch(room, player, path)
        assert response.status_code == status
        assert "error-tiles" in response.text
        assert not re.search("Amelia|island|Year 5", response.text)


def test_a_host_cannot_print_what_belongs_to_another_class(local, room):
    other = Class(local)
    other.set = room.set
    for path in (f"/print/cards?member={room.pupils[0].member}", *PAGES[2:]):
        assert fetch(other, other.host, path).status_code == 404


def test_printing_counts_as_a_download(make_local):
    room = Class(make_local(rate_limits="on"))
    statuses = [fetch(room, room.host, "/print/cards").status_code for _ in range(31)]
    assert statuses == [200] * 30 + [429]


@pytest.mark.parametrize("path", PAGES[:2])
def test_an_address_too_long_for_a_qr_code_is_refused(make_local, path):
    room = Class(make_local(public_url="http://" + ".".join(["school" * 10] * 4)))
    room.enrol("Amelia")
    assert fetch(room, room.host, path).status_code == 422


def test_one_card_has_its_link_and_code_and_pictures_only_if_they_work(local, room):
    ben = room.pupils[1]
    path = f"/print/cards?member={ben.member}"
    card = read(room, path)
    assert qr_codes.svg(f"{local.url}/sign-in#{ben.card}") in card
    assert f"{ben.card[:3]} {ben.card[3:6]} {ben.card[6:]}" in card
    assert "Amelia" not in card
    (first, first_name), (second, second_name) = (PICTURES[each] for each in ben.pictures)
    assert first not in card
    room.host.patch(room.path, picture_sign_in=True)
    assert f"{first} 1. {first_name} {second} 2. {second_name}" in words_in(read(room, path))


def test_a_page_with_nothing_to_print_says_what_to_do(local):
    room = Class(local)
    room.set = room.give("island\tLand in the sea")
    for path, advice in ((PAGES[0], "no card to print yet"), (PAGES[3], "nothing to report yet")):
        page = read(room, path)
        assert advice in page
        assert 'id="print"' not in page


def test_members_without_a_card_are_counted(room):
    room.join("Eve")
    assert "1 pupil has no card yet." in read(room, "/print/cards")


def test_the_poster_suits_the_way_that_the_class_gets_in(local):
    room = Class(local)
    code = f"{room.code[:4]} {room.code[4:]}"

    def poster(path):
        page = read(room, "/print/poster")
        assert qr_codes.svg(local.url + path) in page
        return page

    assert code in poster(f"/groups?code={room.code}")
    room.host.patch(room.path, open=False)
    assert "closed to new members" in poster(f"/groups?code={room.code}")
    room.enrol("Amelia")
    assert code not in poster("/sign-in")
    room.host.patch(room.path, picture_sign_in=True)
    assert "Tap your two pictures" in poster(f"/sign-in?class={room.code}")


def test_the_report_counts_first_tries_and_misspellings(room):
    amelia, ben, cleo, _ = room.pupils
    room.spell(amelia, room.set, "island")
    room.spell(amelia, room.set, "dont")
    room.spell(ben, room.set, "ilands", "islend", "island")
    room.spell(ben, room.set)
    game = room.spell(cleo, room.set, "islend")
    cleo.post(f"/wordle/games/{game['id']}/resign")
    report = words_in(read(room, PAGES[3])).replace("&#39;", "'")
    assert (
        "Finished: 1 of 4 Amelia Not finished: 3 of 4 Ben 1 of 2 Cleo 1 of 2 Dev 0 of 2" in report
    )
    assert "island 33% 1 of 3 islend ×2 ilands ×1 don't 100% 1 of 1" in report
    assert "Amelia ✓ ✓ Ben 3 … Cleo ✕ Dev" in report


def test_dates_are_in_the_language_of_the_page(room):
    assert "4. März 2031" in read(room, PAGES[3], **{"Accept-Language": "de"})
