"""The word game, its lists, its challenges and a player's history."""

from services.gateway.http.subjects import subject
from services.gateway.wordle import challenges, games, history, imports, lists, pages

blueprint = subject(
    __name__,
    pages=[pages.blueprint],
    api=[
        games.blueprint,
        lists.blueprint,
        history.blueprint,
        imports.blueprint,
        challenges.blueprint,
    ],
)
