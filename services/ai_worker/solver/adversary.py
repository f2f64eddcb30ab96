"""The shortest win against the adversary.

Its reply to a guess follows from the words left, so there is no chance to weigh: a win is one line
of guesses. The search first follows the guesses that leave the fewest words. Then it looks for a
shorter line, depth first and the most promising guess first, until its work is used up.
"""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from services.ai_worker.solver.advice import HINT_WORK
from services.ai_worker.solver.position import Position
from services.ai_worker.solver.sampling import GLANCE, likely, sample
from services.ai_worker.solver.search import STEP, Check, OutOfWork, carry_on
from services.ai_worker.solver.splits import largest_groups
from services.ai_worker.solver.vocabulary import Indices, Replies

# The most replies in one table. A larger position is judged by a sample.
LARGEST = 4_000_000
# The guesses tried at a later step: many with three to go, where each is quickly tested; else few.
NEAR_THE_END, EARLIER = 48, 8
# A win in two needs a guess that leaves one word, and the search would have begun with that.
UNBEATABLE = 3


def reply_to(position: Position, guess: int) -> int:
    """The adversary's choice: the largest group, and of those the one that gives least away."""
    replies, sizes = np.unique(position.replies_to(guess), return_counts=True)

    def given_away(reply: int) -> tuple[int, int, list[int]]:
        digits = [reply // 3**place % 3 for place in range(position.vocabulary.length)]
        return digits.count(2), digits.count(1), digits

    return min(map(int, replies[sizes == sizes.max()]), key=given_away)


def after(position: Position, guess: int) -> Position:
    return position.after(guess, reply_to(position, guess))


def shortest(position: Position, check: Check = carry_on) -> list[int]:
    """The guesses of the shortest win that can be found while a player waits."""
    return _Search(check).shortest(position)


def promising(position: Position, count: int) -> list[int]:
    """The guesses that leave the fewest words."""
    return list(map(int, _Search(carry_on).step(position).guesses[:count]))


@dataclass(frozen=True, slots=True)
class _Step:
    position: Position
    # Those that leave the fewest words come first.
    guesses: Indices
    # Kept if it is whole, since each later step's table is a part of it.
    table: Replies | None


class _Search:
    def __init__(self, check: Check) -> None:
        self._work = HINT_WORK
        self._check = check

    def shortest(self, position: Position) -> list[int]:
        step = root = self.step(position)
        line = [int(root.guesses[0])]
        while len(step.position.field) > 1:
            step = self.step(self._after(step.position, line[-1]), step)
            line.append(int(step.guesses[0]))
        with suppress(OutOfWork):
            while len(line) > UNBEATABLE and (shorter := self._within(root, len(line) - 1, None)):
                line = shorter
        return line

    def _within(self, step: _Step, most: int, breadth: int | None) -> list[int] | None:
        """A win in `most` guesses or fewer that starts with one of the first `breadth`."""
        seen = set()
        for guess in step.guesses[:breadth].tolist():
            if self._work < 0:
                raise OutOfWork
            left = self._after(step.position, guess)
            if len(left.field) == 1:
                return [guess, int(left.field[0])]
            if most == 2:
                return None
            if (words := left.field.tobytes()) in seen and not left.restricted:
                continue
            seen.add(words)
            next_breadth = NEAR_THE_END if most == 4 else EARLIER
            if rest := self._within(self.step(left, step), most - 1, next_breadth):
                return [guess, *rest]
        return None

    def _after(self, position: Position, guess: int) -> Position:
        self._spend(12 * STEP + 60 * len(position.field))
        return after(position, guess)

    def step(self, position: Position, before: _Step | None = None) -> _Step:
        field, guesses = position.field, position.allowed
        if len(field) <= 2:
            return _Step(position, field, None)
        if before and before.table is not None:
            table = before.table.take(np.searchsorted(before.position.field, field), axis=0)
            if position.restricted:
                table = table.take(np.searchsorted(before.position.allowed, guesses), axis=1)
        else:
            if position.size > LARGEST:
                self._spend(150 * len(guesses))
                field = sample(field, GLANCE)
                guesses = likely(position, field, LARGEST // len(field))
            table = position.vocabulary.replies(field, guesses)
            self._spend(2 * table.size + 200 * len(guesses))
        self._spend(5 * STEP + table.size * min(1 + len(field) // 10, 6))
        left = largest_groups(table)
        ranked = np.argsort(left.astype(np.uint16), kind="stable")
        ranked = ranked[left[ranked] < len(field)]
        return _Step(position, guesses[ranked], table if table.size == position.size else None)

    def _spend(self, work: int) -> None:
        self._check()
        self._work -= work
