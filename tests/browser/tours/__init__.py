"""Walks through every page and dialog, with the longest words, boards and names that they allow.

A tour is given a page and the site, and yields the name of each screen while that is on show.
It names things by whole messages, so that it can be walked in any language.
"""

from tests.browser.tours import (
    chat,
    coach,
    games,
    groups,
    home,
    imports,
    pupils,
    results,
    teachers,
    word_variants,
)

TOURS = [
    tour
    for module in (
        games,
        word_variants,
        coach,
        groups,
        chat,
        home,
        imports,
        pupils,
        teachers,
        results,
    )
    for tour in module.TOURS
]
