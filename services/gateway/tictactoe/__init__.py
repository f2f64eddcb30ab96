"""Tic-tac-toe against bots and friends."""

from services.gateway.http.subjects import subject
from services.gateway.tictactoe import files, games, history, pages, people

blueprint = subject(
    __name__,
    pages=[pages.blueprint],
    api=[games.blueprint, people.blueprint, history.blueprint, files.blueprint],
)
