"""Groups: their members, words, days and results."""

from services.gateway.groups import chat, days, members, pages, results, routes, words
from services.gateway.http.subjects import subject

blueprint = subject(
    __name__,
    pages=[pages.blueprint],
    api=[
        routes.blueprint,
        members.blueprint,
        words.blueprint,
        days.blueprint,
        results.blueprint,
        chat.blueprint,
    ],
)
