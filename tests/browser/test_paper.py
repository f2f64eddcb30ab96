"""What a teacher prints, at its largest: on A4 and Letter, and on a phone beforehand."""

import os
import re
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    LAN_HOST,
    SIZES,
    assert_accessible,
    dress,
    layout_faults,
    resize,
)
from tests.support.classes import Class
from tests.support.translations import CATALOGS

MARKUP = "<img src=x onerror=alert(1)>"
# A4's width less its margins, in pixels. Letter is wider.
PRINTED_WIDTH = 703
PAIRS = ["".join(pair) for pair in product("bcdfghk", "aeiouyw")]
NAMES = [
    MARKUP,
    "W" * 40,
    "عبد الرحمن بن محمد بن عبد العزيز الهاشمي",
    "Bo",
    *(f"Maximiliana Featherstonehaugh-Wolseley{pair}" for pair in PAIRS[:31]),
]
CLUE = ("Something that takes a long time to explain to anybody, " * 4)[:199] + "."
WORDS = {
    "don't": MARKUP,
    "ice cream": "Cold and sweet",
    "co-operate": "",
    "mother-in-law's home": CLUE,
    **{f"misunderstandi{pair}": CLUE for pair in PAIRS[:46]},
}


@pytest.fixture(scope="module")
def room(site):
    room = Class(site, name=("The Otters of Upper Wolverhampton Primary School, " * 2)[:80])
    pupils = room.enrol(*NAMES)
    room.host.patch(room.path, picture_sign_in=True)
    room.set = room.give(*map("\t".join, WORDS.items()), title=MARKUP, due="2031-03-04")
    for word in WORDS:
        room.spell(pupils[0], room.set, re.sub(r"\W", "", word))
    for pupil in pupils[1:4]:
        room.spell(pupil, room.set, "dunt", "dont")
        room.spell(pupil, room.set, *(f"icecre{pair}" for pair in PAIRS[:6]))
        room.spell(pupil, room.set, "coopurate")
    return room


@pytest.fixture
def open_paper(new_page, site):
    def open_it(room, name, language="en", url=site.url):
        page = new_page(catalog=CATALOGS[language])
        page.context.add_cookies([{"name": "parlour", "value": room.host.token, "url": url}])
        under = f"/sets/{room.set}" if name in ("worksheet", "report") else ""
        page.goto(f"{url}{room.path}{under}/print/{name}")
        return page

    return open_it


def pages_printed(page, name=None):
    """On A4 and on Letter. With SCREENSHOTS set to a folder, named PDFs are saved there."""
    folder, counts = os.environ.get("SCREENSHOTS"), []
    for paper in ("A4", "Letter"):
        path = Path(folder, "paper", f"{name} {paper}.pdf") if folder and name else None
        counts.append(len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, path=path))))
    return counts


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize(
    ("name", "least", "most"),
    [("cards", 5, 5), ("poster", 1, 1), ("worksheet", 6, 9), ("report", 5, 5)],
)
def test_the_largest_class_prints_black_on_white_within_the_page(
    open_paper, room, language, name, least, most
):
    page = open_paper(room, name, language)
    dress(page, {"theme": "dark"})
    for count in pages_printed(page, f"{name} {language}"):
        assert least <= count <= most
    page.emulate_media(media="print")
    resize(page, (PRINTED_WIDTH, 900))
    outside = """all => all.filter(each => {
        const { left, right } = each.getBoundingClientRect();
        return left < -0.5 || right > innerWidth + 0.5;
    }).map(each => each.outerHTML.slice(0, 80))"""
    assert page.locator(".sheet *").evaluate_all(outside) == []
    inks = "all => [...new Set(all.map(each => getComputedStyle(each).color))]"
    assert page.locator(".sheet *").evaluate_all(inks) == ["rgb(0, 0, 0)"]
    expect(page.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("a:visible, button:visible")).to_have_count(0)


@pytest.mark.parametrize("name", ["cards", "poster", "worksheet", "report"])
def test_each_page_suits_a_screen_and_keeps_markup_as_text(open_paper, site, name):
    room = Class(site, name=MARKUP)
    pupil, *_ = room.enrol(*NAMES[:5])
    room.host.patch(room.path, picture_sign_in=True)
    room.set = room.give(*list(map("\t".join, WORDS.items()))[:18], title=MARKUP)
    room.spell(pupil, room.set, "dunt", "dont")
    page = open_paper(room, name)
    expect(page.locator(".sheet").first).to_contain_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)
    assert layout_faults(page, "paper", name, SIZES) == []
    assert_accessible(page)
    page.evaluate("() => { window.print = () => window.printed = true }")
    page.get_by_role("button", name="Print", exact=True).click()
    assert page.evaluate("window.printed")


def test_a_worksheet_has_boxes_and_signs_but_no_answer_before_the_key(open_paper, room):
    page = open_paper(room, "worksheet")
    questions = page.locator("#questions").inner_html()
    assert [word for word in WORDS if word in questions.replace("’", "'")] == []
    shapes = "all => all.map(row => [...row.children].map(box => box.textContent || '_').join(''))"
    assert page.locator(".letter-boxes").evaluate_all(shapes) == [
        re.sub(r"\w", "_", word) for word in WORDS
    ]
    expect(page.locator(".questions li").nth(2)).to_contain_text("Listen, and write the word.")
    expect(page.locator("#answers li")).to_have_text(list(WORDS))


def test_even_one_word_has_its_answer_on_another_page(open_paper, site):
    room = Class(site)
    room.set = room.give("island\tLand in the sea")
    assert pages_printed(open_paper(room, "worksheet")) == [2, 2]


@pytest.mark.parametrize(
    ("language", "word", "spoken", "runs_leftward"),
    [("en", "في البيت", "ar", True), ("ar", "to school", "en", False)],
)
def test_boxes_run_the_way_of_the_word_not_of_the_page(
    open_paper, site, language, word, spoken, runs_leftward
):
    room = Class(site)
    room.set = room.give(f"{word}\t?!", language=spoken)
    boxes = open_paper(room, "worksheet", language).locator(".letter-boxes span")
    first, second = (boxes.nth(n).bounding_box()["x"] for n in (0, 1))
    assert (second < first) == runs_leftward


@pytest.mark.parametrize("name", ["cards", "poster"])
def test_an_address_that_only_this_computer_knows_is_warned_of(open_paper, site, room, name):
    page = open_paper(room, name)
    page.get_by_role("button", name="How to let others in").click()
    expect(page.locator("dialog[open]")).to_contain_text("PARLOUR_PUBLIC_URL")
    on_lan = open_paper(room, name, url=site.url.replace("127.0.0.1", LAN_HOST))
    expect(on_lan.locator(".printed-address").first).to_contain_text(LAN_HOST)
    expect(on_lan.locator("#loopback")).to_be_hidden()


def test_a_pupil_who_types_what_the_poster_says_finds_their_name(open_paper, room, page):
    poster = open_paper(room, "poster")
    page.goto("http://" + poster.locator(".printed-address").inner_text())
    page.get_by_label("Code from your host").fill(poster.locator(".printed-code").inner_text())
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Bo", exact=True)).to_be_visible()
