"""Every page and dialog, at every size. Each screen of a tour is checked in the next theme.

With SCREENSHOTS set to a folder, a picture of each screen at each size is saved there.
"""

import os
from itertools import cycle
from pathlib import Path

import pytest

from tests.browser.checks import PHONE, SIZES, THEMES, assert_accessible, dress, resize
from tests.browser.tours import TOURS

LAYOUT_FAULTS = """() => {
    const root = document.documentElement;
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    const isGame = document.body.matches(".one-screen");
    const all = (selector) => [...(dialog ?? document).querySelectorAll(selector)]
        .filter((element) => element.checkVisibility());
    const isOffScreen = (element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    };
    const isSpilling = (element) => element.scrollWidth > element.clientWidth + 1;
    const name = (element) => element.className || element.id || element.textContent;
    const needed = dialog ? ".dialog-head, .actions:last-child" : isGame &&
        ".word-board, .key, .ending .button, .board, .table .actions, .race-lead, .race-code";
    return [
        isSpilling(root) && "The page scrolls sideways.",
        isGame && root.scrollHeight > innerHeight && "The game scrolls.",
        ...[dialog, ...all(".card, .button:not(.skip), .step, .big-code")]
            .filter((element) => element && isSpilling(element))
            .map((element) => `Something spills out of ${name(element)}.`),
        ...(needed ? all(needed) : [])
            .filter(isOffScreen)
            .map((element) => `${name(element)} is off the screen.`),
    ].filter(Boolean);
}"""


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_fits_and_is_accessible(page, site, tolerated, tour):
    tolerated.append("404.*/nowhere")
    faults = []
    for screen, (theme, contrast) in zip(tour(page, site), cycle(THEMES)):
        print(screen)
        dress(page, {"theme": theme, "contrast": contrast})
        assert_accessible(page, themes=[])
        for size in [*(size for size in SIZES if size != PHONE), PHONE]:
            resize(page, size)
            faults += [f"{screen} at {size}: {fault}" for fault in page.evaluate(LAYOUT_FAULTS)]
            if folder := os.environ.get("SCREENSHOTS"):
                page.screenshot(path=Path(folder, tour.__name__, f"{screen} {size[0]}.png"))
    assert not faults, "\n".join(faults)
