import pytest
from playwright.sync_api import expect

from tests.browser.checks import FIRST_LOAD_BYTES, loaded_bytes
from tests.browser.word_page import WordPage, sign_in
from tests.support.classes import Class
from tests.support.groups import Classroom
from tests.support.local import answer_of
from tests.support.races import Room
from tests.support.words import play

SHIFTS = """() => new Promise((done) => {
    const seen = new PerformanceObserver(() => {});
    seen.observe({ type: "layout-shift", buffered: true });
    requestAnimationFrame(() => done(seen.takeRecords().length));
})"""


def enter(page, text):
    page.goto("/")
    page.get_by_label("Have a code or a link?").fill(text)
    page.keyboard.press("Enter")


def calls_of(page):
    calls = []
    page.on("request", lambda request: "/api/" in request.url and calls.append(request.url))
    return calls


def test_a_newcomers_page_asks_for_nothing_and_stands_still(page):
    calls = calls_of(page)
    page.goto("/")
    page.reload(wait_until="networkidle")
    expect(page.get_by_role("heading", level=1)).to_have_text("Pull up a chair.")
    assert (calls, page.evaluate(SHIFTS)) == ([], 0)


def test_a_newcomers_page_that_the_browser_kept_knows_them_after_back(page, site):
    page.goto("/")
    sign_in(page, site.player())
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(page.get_by_role("heading", level=1)).to_have_text("Welcome back.")


def test_a_returning_player_sees_their_own_list_and_after_back_their_win(page, site):
    player = site.player()
    game = player.post("/wordle/games", mode="daily", list="de")
    Classroom(site, "The <b>Otters").join("Ada", player)
    sign_in(page, player)
    page.add_init_script("localStorage.setItem('parlour.list', 'de')")
    calls = calls_of(page)
    page.goto("/")
    expect(page.get_by_role("link", name="The <b>Otters Today’s word is waiting")).to_be_visible()
    expect(page.locator("#daily-1")).to_contain_text("Deutsch Not played", use_inner_text=True)
    assert len(calls) == 2
    assert loaded_bytes(page) < FIRST_LOAD_BYTES
    page.get_by_role("link", name="Play today’s word").click()
    WordPage(page).ready()
    player.post(f"/wordle/games/{game['id']}/guesses", word=answer_of(site, game))
    page.go_back()
    expect(page.locator("#state-1")).to_have_text("Found in 1")
    expect(page.locator("#streak-1")).to_have_text("1")
    expect(page.get_by_role("link", name="See how you did")).to_be_visible()
    page.get_by_role("link", name="The adversary").click()
    expect(page.locator("#subtitle")).to_contain_text("Deutsch")
    expect(page.locator("#title")).to_have_text("The adversary")


def test_an_open_page_catches_up_when_it_is_shown_again_and_at_midnight(page, local):
    player = local.player()
    sign_in(page, player)
    page.clock.install()
    # Neither a list that has gone nor a device's wrong date may get in the way.
    page.add_init_script("localStorage.setItem('parlour.list', 'gone')")
    page.goto(local.url)
    expect(page.locator("#state-1")).to_have_text("Not played")
    play(local, player, won_in=2)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#state-1")).to_have_text("Found in 2")
    local.clock.advance(hours=12)
    page.clock.fast_forward("12:00:05")
    expect(page.locator("#date")).to_have_text("Tuesday 5 January")
    expect(page.get_by_role("link", name="Play today’s word")).to_be_visible()
    expect(page.locator("#streak-1")).to_have_text("1")


def test_a_card_typed_at_home_leads_to_the_pupils_homework(page, site):
    room = Class(site)
    (ben,) = room.enrol("Ben")
    room.give("ball", "word", due=room.made["today"])
    enter(page, f"{ben.card[:3]} {ben.card[3:]}".lower())
    page.get_by_role("button", name="That’s me").click()
    page.wait_for_url(f"**{room.path}")
    page.goto("/")
    expect(page.get_by_role("button", name="Not Ben?")).to_be_visible()
    page.get_by_role("link", name="Week 1 2 words · Due today").click()
    expect(page.locator("#subtitle")).to_have_text("Week 1")


def test_codes_and_links_lead_to_the_page_that_asks(page, site):
    room, race = Classroom(site), Room(site)
    ada = room.join("Ada")
    enter(page, f"{room.code[:4]}-{room.code[4:]}")
    expect(page.get_by_role("dialog", name="Join Year 5")).to_be_visible()
    enter(page, room.host.post(f"{room.path}/members/{ada.member}/place-code")["code"])
    expect(page.get_by_role("dialog", name="Welcome back, Ada")).to_be_visible()
    enter(page, race.code.lower())
    expect(page.locator("#code")).to_have_value(race.code)
    enter(page, f"Join us ({room.made['url'].removeprefix('http://')}).")
    expect(page.get_by_role("dialog", name="Join Year 5")).to_be_visible()
    enter(page, ada.post("/wordle/challenges", word="giraffe")["url"])
    expect(WordPage(page).ready().rows.first.locator(".tile")).to_have_count(7)


@pytest.mark.parametrize("kind", ["key", "card"])
def test_nobody_with_a_streak_is_replaced_without_being_asked(page, site, kind):
    player, room = site.player("Ada"), Class(site)
    play(site, player)
    sign_in(page, player)
    code = room.made["recovery_key"] if kind == "key" else room.enrol("Ben")[0].card
    enter(page, code)
    if kind == "card":
        page.get_by_role("button", name="That’s me").click()
    expect(page.get_by_role("dialog")).to_contain_text("The games and groups of Ada stay behind")
    assert code not in page.url
    assert page.request.get("/api/v1/players/me").json()["name"] == "Ada"
    page.get_by_role("button", name="Switch").click()
    expect(page.get_by_role("heading", name="Year 5")).to_be_visible()


def test_a_wrong_code_or_link_says_what_to_do_and_makes_no_player(page, site):
    for typed, advice in [
        ("BBBB BBBB", "Check it for a slip"),
        ("BBB BBBB", "Check for a missing or extra letter"),
        ("https://elsewhere.test/groups?code=BBBBBBBB", "That link is for another site"),
        (f"{site.url}.elsewhere.test/", "That link is for another site"),
    ]:
        enter(page, typed)
        expect(page.locator("#any-code .problem")).to_contain_text(advice)
        expect(page.get_by_label("Have a code or a link?")).to_have_value(typed)
    assert page.request.get("/api/v1/players/me").json()["id"] is None
