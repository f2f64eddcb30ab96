import subprocess
import sys

from services.ai_worker.search import engine

LATER_START = """
import random
from numba.core.event import install_recorder
from services.ai_worker.search import engine, ladder
from shared.tictactoe.rules import Board, Shape

with install_recorder("numba:compile") as compiles:
    for shape in (Shape(4, 4, 3), Shape(9, 12, 4), Shape(20, 20, 6)):
        for player in (engine.best_move, ladder.adept, ladder.novice):
            player(Board.after(shape, [5, 6]), 50, random.Random(0))
print(len(compiles.buffer))
"""


def test_after_one_warm_up_later_starts_compile_nothing():
    engine.warm_up()
    later = subprocess.run([sys.executable, "-c", LATER_START], capture_output=True, text=True)
    assert (later.stdout.strip(), later.stderr) == ("0", "")
