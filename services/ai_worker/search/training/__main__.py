"""One round of training: play with the present weights, fit new ones, and write them.

    python -m services.ai_worker.search.training --games 5000

Keep the result only if `python -m benchmarks.matches` shows that it plays better.
"""

import random

import click
from rich.progress import track

from services.ai_worker.search import weights
from services.ai_worker.search.engine import borrowed
from services.ai_worker.search.training.fitting import Lessons, fit_moves, fit_positions
from services.ai_worker.search.training.selfplay import play_game
from shared.tictactoe.rules import Shape


@click.command()
@click.option("--in-a-row", default=5, type=click.IntRange(5, 6), show_default=True)
@click.option("--games", default=5000, type=click.IntRange(min=10), show_default=True)
@click.option("--nodes", default=6000, type=click.IntRange(min=500), help="For each move.")
@click.option("--seed", default=0)
def train(in_a_row: int, games: int, nodes: int, seed: int) -> None:
    """Learn the search's weights again from its own games."""
    shape, rng = Shape(15, 15, in_a_row), random.Random(seed)
    with borrowed() as engine:
        played = [play_game(engine, shape, nodes, rng) for _ in track(range(games), "Playing")]
        lessons = Lessons(shape, played, engine.searcher)
    weights.save(in_a_row, fit_positions(lessons) | fit_moves(lessons))


if __name__ == "__main__":
    train()
