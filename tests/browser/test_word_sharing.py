import pytest
from playwright.sync_api import expect

from tests.browser.checks import LAN_HOST, assert_accessible, assert_no_sideways_scroll
from tests.browser.word_page import CLIPBOARD, WordPage, sign_in
from tests.support.groups import Classroom
from tests.support.local import answer_of

BOTH_REFUSE = """
    const refuse = () => Promise.reject(new DOMException("No.", "NotAllowedError"));
    navigator.share = navigator.clipboard.writeText = refuse;
"""
SELECTION = "box => box.value.slice(box.selectionStart, box.selectionEnd)"


def test_a_win_in_three_is_a_header_three_rows_and_where_to_play(new_page, site):
    words = WordPage.on(new_page(permissions=CLIPBOARD), site, "table")
    words.guess("chair", "plate", "table")
    header = f"Parlour {words.game['number']} 3/6"
    rows = "⬜⬜🟨⬜⬜\n⬜🟨🟨🟨🟩\n🟩🟩🟩🟩🟩"
    assert words.shared() == f"{header}\n\n{rows}\n\n{site.url}/wordle?list=en"


def test_a_groups_game_is_shared_by_name_from_the_page_and_has_one_main_action(new_page, local):
    group, page = Classroom(local), new_page(permissions=CLIPBOARD)
    game = group.host.post("/wordle/games", mode="daily", group=group.id)
    sign_in(page, group.host)
    words = WordPage(page).visit(f"{local.url}/wordle?group={group.id}")
    name = group.host.get(group.path)["name"]
    expect(page.locator("#title")).to_have_text(name)
    words.guess(answer_of(local, game))
    expect(words.result.locator(".primary")).to_have_text("Leaderboard")
    page.keyboard.press("Escape")
    expect(page.locator("#ending .primary")).to_have_text("Leaderboard")
    header, _, link = words.shared().split("\n\n")
    assert header == f"Parlour {name} #{game['number']} 1/6"
    assert link == f"{local.url}/wordle?group={group.id}"


def test_a_hard_loss_in_high_contrast_has_a_cross_a_star_and_its_own_colours(new_page, site):
    page = new_page(permissions=CLIPBOARD, contrast="more")
    words = WordPage.on(page, site, "table", mode="practice", attempts=1, difficulty="hard")
    words.guess("plate")
    link = f"{site.url}/wordle?mode=practice&list=en&length=5"
    assert words.shared() == f"Parlour practice X/1*\n\n⬜🟦🟦🟦🟧\n\n{link}"


def test_the_header_shows_hints_and_has_no_thousands_separator(page, site):
    page.goto("/wordle")
    game = {"number": 1234, "list": "en", "status": "won", "difficulty": "normal", "attempts": 6}
    game |= {"hints": 2, "guesses": [{"marks": ["correct"] * 3}], "date": "2027-01-04"}
    script = page.locator("script[src$='wordle/static/page.js']")
    share = "async (tag, game) => (await import(new URL('squares.js', tag.src))).squares(game)"
    link = f"{site.url}/wordle?list=en&date=2027-01-04"
    assert script.evaluate(share, game) == f"Parlour 1234 1/6 💡 2 hints\n\n🟩🟩🟩\n\n{link}"


@pytest.mark.parametrize("apis", ["missing", "refusing"])
def test_without_clipboard_or_share_the_text_is_shown_selected(new_page, site, apis):
    page = new_page(has_touch=True, is_mobile=True)
    url = site.url.replace("127.0.0.1", LAN_HOST) if apis == "missing" else site.url
    if apis == "refusing":
        page.add_init_script(BOTH_REFUSE)
    words = WordPage.on(page, site, "table", url)
    assert page.evaluate("isSecureContext") == (apis == "refusing")
    for key in [*"table", "Enter"]:
        words.key(key).tap()
    words.result.get_by_role("button", name="Share").tap()
    box = page.get_by_role("textbox", name="Text to share")
    expect(box).to_be_focused()
    header = f"Parlour {words.game['number']} 1/6"
    assert box.evaluate(SELECTION) == f"{header}\n\n🟩🟩🟩🟩🟩\n\n{url}/wordle?list=en"
    expect(page.get_by_role("dialog", name="Share")).to_contain_text("paste it")


def test_a_challenge_goes_from_its_maker_to_a_friend_and_back(page, new_page):
    page.goto("/wordle/challenges")
    page.get_by_label("Your word").fill("no")
    page.get_by_role("button", name="Make the link").click()
    expect(page.locator("#problem")).to_have_text("The word needs 3 to 11 letters.")
    page.get_by_label("Your word").fill("Zorblat")
    page.get_by_label("A clue").fill("<b>Our cat</b>")
    page.get_by_role("button", name="Make the link").click()
    expect(page.get_by_role("dialog")).to_contain_text("works only on this computer")
    link = page.get_by_role("textbox", name="Link").input_value()
    assert_accessible(page)

    friend = WordPage(new_page()).visit(link)
    expect(friend.page.locator("#notes p")).to_have_text(
        ["Clue: <b>Our cat</b>", "Any letters may be guessed here."]
    )
    assert "zorblat" not in f"{link} {friend.page.content()}".lower()
    friend.guess("aaaaaaa", "zorblat")

    page.reload()
    expect(page.get_by_role("row")).to_contain_text("aaaaaaa, zorblatWon, 2/6")
    assert_accessible(page)
    assert_no_sideways_scroll(page)


def test_a_link_on_the_network_carries_no_warning(page, site):
    page.goto(site.url.replace("127.0.0.1", LAN_HOST) + "/wordle/challenges")
    page.get_by_label("Your word").fill("crane")
    page.get_by_role("button", name="Make the link").click()
    page.get_by_role("button", name="Copy link").click()
    assert LAN_HOST in page.get_by_role("textbox", name="Link").evaluate(SELECTION)
    expect(page.get_by_role("dialog")).not_to_contain_text("only on this computer")
    link = page.get_by_role("textbox", name="Link").input_value()
    expect(page.get_by_role("dialog")).to_contain_text("Copied")
    page.keyboard.press("Escape")
    page.get_by_label("A clue").press("ControlOrMeta+v")
    expect(page.get_by_label("A clue")).to_have_value(link)
