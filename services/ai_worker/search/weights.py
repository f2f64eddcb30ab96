"""What patterns are worth. `python -m benchmarks.train` learns the numbers from self-play.

A cell's worth is a sum over the six pairs of its four patterns, since lines are dangerous where
they cross. There are four such tables. `mover` and `waiter` judge a position, for the side to
move and for the other. `attack` and `defence` judge a move, by what it makes and what it spoils.
"""

import json
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from services.ai_worker.search.compiling import layout
from services.ai_worker.search.patterns import CODES, code_patterns, code_threats

FILE = Path(__file__).with_name("weights.json")
# This many points multiply the odds by e: of winning, or of a move's being the best.
POINTS = 200
ROLES = ("mover", "waiter", "attack", "defence")
MEANING = layout(
    mover=np.int16, waiter=np.int16, attack=np.int16, defence=np.int16, threat=np.int64
)

Weights: TypeAlias = dict[str, NDArray[np.float64]]


@cache
def learned() -> Weights:
    """The four tables, and two more.

    `initiative` is by the strongest threat that each side has, the mover's first. `nearness` is
    by the rows and columns between a move and the last one, then the one before.
    """
    tables = json.loads(FILE.read_text(encoding="utf-8"))
    return {name: np.array(table, np.float64) for name, table in tables.items()}


def meanings(weights: Weights) -> NDArray[np.void]:
    """The worths and the threat of every code, so that the search needs one look-up."""
    table = np.zeros(CODES, MEANING)
    pairs = list(combinations(code_patterns().T, 2))
    for role in ROLES:
        table[role] = np.rint(sum(weights[role][strong, weak] for weak, strong in pairs))
    table["threat"] = code_threats()
    return table
