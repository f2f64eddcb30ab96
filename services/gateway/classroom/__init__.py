"""A class: its roster and cards, its sets of words, their results, and a host's library."""

from services.gateway.classroom import library, pages, paper, results, roster, sets
from services.gateway.http.subjects import subject

blueprint = subject(
    __name__,
    pages=[pages.blueprint, paper.blueprint],
    api=[roster.blueprint, sets.blueprint, results.blueprint, library.blueprint],
)
