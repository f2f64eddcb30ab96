"""Hints and reviews in both games."""

from services.gateway.coach import elsewhere, hints, pages, reviews
from services.gateway.http.subjects import subject

blueprint = subject(
    __name__, pages=[pages.blueprint], api=[hints.blueprint, reviews.blueprint, elsewhere.blueprint]
)
