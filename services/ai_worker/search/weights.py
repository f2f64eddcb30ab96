"""What patterns are worth. The `training` package learns the numbers from self-play.

A cell's worth is a sum over the six pairs of its four patterns, since lines are dangerous where
they cross. There are four such tables. `mover` and `waiter` judge a position, for the side to
move and for the other. `attack` and `defence` judge a move, by what it makes and what it spoils.
"""

import json
import re
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from services.ai_worker.search.compiling import layout
from services.ai_worker.search.patterns import CODES, code_patterns, code_threats

# This many points multiply the odds by e: of winning, or of a move's being the best.
POINTS = 200
ROLES = ("mover", "waiter", "attack", "defence")
MEANING = layout(
    mover=np.int16, waiter=np.int16, attack=np.int16, defence=np.int16, threat=np.int64
)

Weights: TypeAlias = dict[str, NDArray[np.float64]]


def _file(in_a_row: int) -> Path:
    """Games of three or four in a row turn on tactics alone, and borrow the weights of five."""
    return Path(__file__).with_name(f"weights{max(in_a_row, 5)}.json")


@cache
def learned(in_a_row: int) -> Weights:
    """The four tables, and two more.

    `initiative` is by the strongest threat that each side has, the mover's first. `nearness` is
    by the rows and columns between a move and the last one, then the one before.
    """
    tables = json.loads(_file(in_a_row).read_text(encoding="utf-8"))
    return {name: np.array(table, np.float64) for name, table in tables.items()}


def save(in_a_row: int, weights: Weights) -> None:
    """Write each row of a table on a line of its own, so that the file can be read."""
    rounded = {name: (np.round(table, 1) + 0).tolist() for name, table in weights.items()}
    text = json.dumps(rounded, indent=2)
    rows = re.sub(r"\[[^][]*\]", lambda row: json.dumps(json.loads(row[0])), text)
    _file(in_a_row).write_text(rows + "\n", encoding="utf-8")


@cache
def meanings(in_a_row: int) -> NDArray[np.void]:
    """The worths and the threat of every code, so that the search needs one look-up."""
    weights = learned(in_a_row)
    table = np.zeros(CODES, MEANING)
    pairs = list(combinations(code_patterns().T, 2))
    for role in ROLES:
        table[role] = np.rint(sum(weights[role][strong, weak] for weak, strong in pairs))
    table["threat"] = code_threats()
    return table
