"""Walks through every page and dialog, with the longest words, boards and names that they allow.

A tour is given a page and the site, and yields the name of each screen while that is on show.
It names things by whole messages, so that it can be walked in any language.
"""

from playwright.sync_api import expect

from tests.browser.board_page import marks
from tests.browser.word_page import WordPage, sign_in
from tests.browser.wording import said
from tests.support.boards import GAMES, start
from tests.support.groups import Classroom
from tests.support.races import Room
from tests.support.words import play, wrong_words

NAME = "Maximiliana Wolfeschlegelsteinhausenberg"
UNBROKEN = "W" * 40
GROUP = "The Wednesday afternoon spelling and vocabulary club of old Llanfairpwllgwyngyll"
CLUE = ("What a library is full of, and what this clue gives you very little of. " * 3)[:200]
WORD = "information"
# The other names and words that a tour gives the site.
TYPED = f"Ada {WORD} {CLUE[:140]} word table plate independent long ball football"
LARGEST = {"rows": 19, "columns": 19, "in_a_row": 6}
SIX_IN_A_ROW = [180, 199, 181, 200, 182, 201, 183, 160, 184, 179]


def visit(page, player, address):
    sign_in(page, player)
    page.goto(player.url + address)


def press(page, name):
    """Presses a button of the dialog in front, or else of the page."""
    dialogs = page.locator("dialog[open]")
    scope = dialogs.last if dialogs.count() else page
    scope.get_by_role("button", name=said(page, name)).filter(visible=True).first.click()


def named(page, role, name):
    return page.get_by_role(role, name=said(page, name, exact=True))


def showing(page, text):
    expect(page.get_by_text(said(page, text)).filter(visible=True).first).to_be_visible()


def dialog(page, title, *buttons):
    """Presses the buttons in turn, yields once the dialog is there, and closes it."""
    for name in buttons:
        press(page, name)
    opened = page.get_by_role("dialog", name=said(page, title))
    expect(opened).to_be_visible()
    yield title
    page.keyboard.press("Escape")
    expect(opened).to_have_count(0)


def home(page, site):
    player = site.player()
    player.post(f"{start(player, 'boris', **LARGEST)}/moves", cell=180)
    player.post(f"{start(site.player(UNBROKEN), 'friend')}/join")
    visit(page, player, "/")
    showing(page, "Your unfinished games")
    yield "Home"
    yield from dialog(page, "Settings", "Settings")
    page.goto("/nowhere")
    yield "No such page"
    page.goto("/wordle?game=nothing")
    showing(page, "This game cannot be opened")
    yield "No such word game"
    page.goto("/tictactoe?game=nothing")
    showing(page, "Start a game")
    yield "No such board game"
    page.goto("/api/v1/docs")
    page.get_by_text("Make a guess").click()
    yield "API"


def daily_word(page, site):
    words = WordPage.on(page, site, "table")
    yield "Empty board"
    yield from dialog(page, "How to play", "How to play")
    yield from dialog(page, "Choose a game", "Today’s word")
    press(page, "Today’s word")
    press(page, "Past words")
    expect(page.locator(".calendar [aria-current]")).to_be_visible()
    yield from dialog(page, "Past words")
    yield from dialog(page, "Give up?", "Give up")
    words.guess("plate", "table")
    expect(words.result.locator(".bars")).to_be_visible()
    yield from dialog(page, "Brilliant!")
    yield "Won"
    page.evaluate("navigator.clipboard.writeText = () => Promise.reject(); null")
    yield from dialog(page, "Share", "Result", "Share")
    page.keyboard.press("Escape")
    press(page, "Statistics")
    expect(page.get_by_role("table")).to_be_visible()
    yield "Statistics"


def longest_word(page, site):
    words = WordPage.on(page, site, WORD, mode="practice", length=11, attempts=12)
    misses = wrong_words(WORD, 11)
    words.guess("independent")
    press(page, "Hint")
    press(page, "Show a nudge")
    expect(page.locator(".given")).to_be_visible()
    press(page, "Show a good guess")
    showing(page, "Use it")
    yield from dialog(page, "Ask the coach")
    yield "Eleven letters, with hints"
    for word in misses[:10]:
        words.player.post(f"{words.path}/guesses", word=word)
    words.player.post(f"{words.path}/guesses", word=WORD)
    expect(words.result.locator(".bars")).to_be_visible()
    yield from dialog(page, "Just in time!")
    yield "Twelve tries"
    named(page, "link", "Review").click()
    expect(page.locator("#duel")).to_be_visible()
    yield "Word review"


def challenges(page, site):
    maker, friend = site.player(NAME), site.player(UNBROKEN)
    challenge = maker.post("/wordle/challenges", word=WORD, clue=CLUE[:140])
    play(site, friend, 4, mode="challenge", challenge=challenge["id"])
    visit(page, maker, "/wordle/challenges")
    showing(page, "Won, 4/6")
    yield "Challenges"
    yield from dialog(page, "Your challenge", f"Link to {WORD}")
    visit(page, site.player(), f"/wordle?challenge={challenge['id']}")
    showing(page, f"From {NAME}")
    yield "A challenge"
    press(page, "Give up")
    press(page, "Give up")
    yield from dialog(page, "Another time, then")


def against_a_bot(page, site):
    player = site.player(NAME)
    path = start(player, "tipsy")
    player.post(f"{path}/moves", cell=4)
    visit(page, player, f"/tictactoe?game={path.removeprefix(GAMES + '/')}")
    expect(marks(page)).to_have_count(2)
    yield "Classic board"
    yield from dialog(page, "How to play", "How to play")
    yield from dialog(page, "Take a hint?", "Hint")
    yield from dialog(page, "Resign this game?", "Resign")
    press(page, "Resign")
    press(page, "Resign")
    showing(page, "You resigned.")
    yield "Resigned"
    yield from dialog(page, "Your record", "Your record")
    press(page, "New game")
    yield "New game, against a bot"
    named(page, "radio", "Friend").check()
    named(page, "radio", "Custom").check()
    yield "New game, with a friend"
    named(page, "radio", "Arena").check()
    yield "New game, in the arena"


def largest_board(page, site):
    host, guest = site.player(UNBROKEN), site.player(NAME)
    path = start(host, "friend", **LARGEST, moves=SIX_IN_A_ROW)
    address = f"/tictactoe?game={path.removeprefix(GAMES + '/')}"
    visit(page, host, address)
    yield from dialog(page, "Invite a friend", "Invite")
    visit(page, guest, address)
    showing(page, f"{UNBROKEN} invites you to play")
    yield "An invitation"
    press(page, "Take the seat")
    expect(named(page, "button", "Resign")).to_be_visible()
    yield "Their turn"
    host.post(f"{path}/moves", cell=185)
    expect(named(page, "button", "Rematch")).to_be_visible()
    yield "Lost to a friend"
    yield from dialog(page, "Share this game", "Share this game")
    press(page, "Previous move")
    yield "Replay"
    yield from dialog(page, "Play on from move 10", "Play on from here")
    named(page, "link", "Review").click()
    expect(page.locator("#ahead")).to_be_visible()
    yield "Board review"


def classroom(site):
    room = Classroom(site, GROUP, host=site.player(NAME))
    room.set_word(WORD, clue=CLUE)
    room.members = [room.join(name) for name in (UNBROKEN, "Ada", "ليلى")]
    for won_in, member in zip((2, None), room.members, strict=False):
        room.play(member, won_in)
    return room


def group_member(page, site):
    room = classroom(site)
    visit(page, site.player(), f"/groups?code={room.code}")
    yield from dialog(page, f"Join {GROUP}")
    page.goto(room.path)
    showing(page, "This page is not open to you")
    yield "An outsider"
    visit(page, room.members[0], "/groups")
    showing(page, "Found in 2")
    yield "Groups"
    yield from dialog(page, "Make a group", "Make a group")
    page.goto(room.path)
    showing(page, "The word was")
    yield "A group"
    yield from dialog(page, "Change nickname", "Change nickname")
    yield from dialog(page, f"Leave {GROUP}?", "Leave")
    visit(page, room.members[2], f"/wordle?group={room.id}")
    showing(page, GROUP)
    yield "A group’s word"


def group_host(page, site):
    room = classroom(site)
    visit(page, room.host, f"{room.path}/host")
    showing(page, "4 members")
    yield "Members"
    yield from dialog(page, f"Join {GROUP}", "Link and QR code")
    yield from dialog(page, UNBROKEN, UNBROKEN)
    yield from dialog(
        page, "Give a place back", UNBROKEN, "Lost their device: give their place back"
    )
    yield from dialog(page, "Hand the group over?", UNBROKEN, "Make them the host")
    named(page, "radio", "Words").check()
    showing(page, "From the list")
    yield "Words"
    yield from dialog(page, "Tomorrow", "Tomorrow")
    yield from dialog(page, "Set a word", "Set a word for a later date")
    yield from dialog(page, "Choose a list", "Choose one of ours")
    press(page, "Use your own list")
    page.locator("dialog[open] textarea").fill(
        f"word\tclue\n{WORD}\t{CLUE}\n{UNBROKEN}\tlong\nthe ball\t{UNBROKEN} football"
    )
    yield "Pasting a list"
    press(page, "Check the list")
    showing(page, "2 left out")
    yield from dialog(page, "Your own list")
    named(page, "radio", "Results").check()
    showing(page, "50")
    yield "Results"
    named(page, "radio", "Settings").check()
    yield from dialog(page, "Add a holiday", "Add a holiday")
    press(page, "Add a holiday")
    press(page, "Add")
    expect(page.locator("#holidays li")).to_be_visible()
    yield "A group’s settings"


def race(page, site):
    room = Room(site, UNBROKEN, NAME, "Ada", "ليلى", rounds=2, length=11, time_limit=600)
    visit(page, room.host, "/races")
    showing(page, "Your rooms")
    yield "Races"
    page.goto(room.path)
    showing(page, "4 racers")
    yield "Lobby"
    yield from dialog(page, "Invite racers", "Invite")
    yield from dialog(page, "The next race", "Options")
    yield from dialog(page, "Rename or remove", UNBROKEN)
    visit(page, room.racers[0], room.path)
    showing(page, f"You’re in, {UNBROKEN}")
    yield "A racer in the lobby"
    room.start()
    room.finish(room.racers[1], 3)
    showing(page, "3 of 4 still playing")
    yield "A racer’s board"
    room.finish(room.racers[0], 2)
    showing(page, "Waiting for the others.")
    yield "A racer has finished"
    visit(page, room.host, room.path)
    yield from dialog(page, "End the round?", "End the round")
    yield "A round"
    room.end()
    showing(page, "Next round")
    yield "Between rounds"
    room.start()
    room.finish(room.racers[2], 1)
    room.end()
    showing(page, "Final results")
    yield "Podium"


def projector(page, site):
    room = Room(site, UNBROKEN, NAME, "Ada", "ليلى", rounds=2, length=11, time_limit=600)
    visit(page, room.host, f"{room.path}/projector")
    showing(page, "4 racers")
    yield "Lobby"
    room.start()
    for won_in, racer in enumerate(room.racers[:3], start=2):
        room.finish(racer, won_in)
    showing(page, "1 of 4 still playing")
    yield "A round"
    room.end()
    showing(page, "Next round")
    yield "Between rounds"
    room.start()
    room.end()
    showing(page, "Final results")
    yield "Podium"


def you(page, site):
    player = site.player(UNBROKEN)
    visit(page, player, "/you")
    showing(page, "You play on this one only. Add another, and your games follow you.")
    yield "You"
    yield from dialog(page, "Add another device", "Add another device")
    yield from dialog(page, "Sign in", "I have a code or key")
    yield from dialog(page, "Keep your recovery key", "Make a recovery key")
    yield from dialog(page, "Delete all your data?", "Delete it all")
    page.goto(f"/you?link={site.player(NAME).post('/players/me/link-code')['code']}")
    yield from dialog(page, "Switch this device?")


TOURS = [
    home,
    daily_word,
    longest_word,
    challenges,
    against_a_bot,
    largest_board,
    group_member,
    group_host,
    race,
    projector,
    you,
]
