"""Depth-first search for the way to find all the words left in the fewest guesses.

A guess splits the field into groups, one for each reply, and each group is the same problem again.
Three things keep that small. Only the `breadth` most promising guesses are tried at each step. A
guess is dropped once the groups solved so far, plus a floor for the others, reach the best cost
yet. And in a large group a narrower search goes first, to find the guesses worth a full one.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from services.ai_worker.solver.costs import CLOSE_CALL, GUESS, UNBOUNDED, floor, one_by_one
from services.ai_worker.solver.position import Position
from services.ai_worker.solver.splits import Judge, groups
from services.ai_worker.solver.vocabulary import Indices

NARROWER = 4
PROBE_FROM = 8
OBVIOUS_UP_TO = 16
# Work is counted, not timed, so that a question always gets the same answer. A unit is about a
# nanosecond on an ordinary core, and a few calls into numpy take this many.
STEP = 20_000

# Guesses, the most promising first, each after the least that it could cost.
Ranking = list[tuple[int, int]]
# Called again and again during a search, which it may end by raising.
Check = Callable[[], None]


def carry_on() -> None:
    pass


class OutOfWork(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Plan:
    """A guess, and what to do after each reply. Where `then` is silent, guess any word left."""

    cost: int
    guess: int
    then: Mapping[int, "Plan"]


@dataclass(slots=True)
class Findings:
    """What is known of one group: no plan found at `breadth` costs less than `floor`."""

    ranking: Ranking
    plan: Plan | None = None
    breadth: int = 0
    floor: int = 0

    def to_beat(self, bound: int) -> int:
        return min(bound, self.plan.cost) if self.plan else bound

    def offer(self, plan: Plan | None) -> None:
        if plan and plan.cost < self.to_beat(UNBOUNDED):
            self.plan = plan


@dataclass(slots=True)
class Group:
    """Rows of the search's table, and how they may be played."""

    rows: list[int]
    allowed: Indices
    tries: int


def widths(breadth: int) -> list[int]:
    """The breadths on the way up to this one: 1, 4, 16."""
    return [*widths(max(1, breadth // NARROWER)), breadth] if breadth > 1 else [1]


class Search:
    """Searches one position, keeping what it learns, until `work` is used up."""

    def __init__(
        self, position: Position, widest: int, work: float = math.inf, check: Check = carry_on
    ) -> None:
        self._check = check
        self.work = work
        self._position = position
        self._widest = widest
        self._vocabulary = vocabulary = position.vocabulary
        self._judge = Judge(vocabulary.length, position.restricted)
        self._table = vocabulary.replies(position.field, position.allowed)
        self._column = np.zeros(len(vocabulary.words), np.intp)
        self._column[position.allowed] = np.arange(len(position.allowed))
        self._root = Group(list(range(len(position.field))), position.allowed, position.tries)
        self._findings: dict[tuple[int, ...], Findings] = {}
        # With every letter but one fixed in place, there is nothing to choose.
        all_but_one = {vocabulary.solved - 2 * 3**place for place in range(vocabulary.length)}
        self._traps = all_but_one if position.restricted else set()

    def plan(self, breadth: int, opener: int | None = None) -> Plan:
        """The best plan at this breadth, or at any tried before, with this first guess if given."""
        root = self._root
        if opener is not None:
            plan = self._starting_with(opener, root, breadth, UNBOUNDED)
        elif len(root.rows) <= 2 or root.tries == 1:
            plan = Plan(floor(len(root.rows), root.tries), int(self._position.field[0]), {})
        else:
            plan = self._obvious(root.rows, root.tries) or self._best(root, breadth, UNBOUNDED)
        assert plan is not None
        return plan

    def widen(self, breadth: int, opener: int | None = None) -> Plan | None:
        """Search ever wider, up to `breadth`. If the work runs out, the best plan until then."""
        plan = None
        try:
            for width in widths(breadth):
                plan = self.plan(width, opener)
        except OutOfWork:
            if plan is not None:
                # Groups that were finished keep their better plans; this only collects them.
                self.work = math.inf
                plan = min(plan, self.plan(1, opener), key=lambda found: found.cost)
                self.work = 0
        return plan

    def _best(self, group: Group, breadth: int, bound: int) -> Plan | None:
        """The best plan for a group, if it costs less than `bound`."""
        known = self._findings_for(group)
        if known.breadth < breadth or known.floor < known.to_beat(bound):
            guesses = known.ranking[:breadth]
            if breadth >= NARROWER and len(group.rows) >= PROBE_FROM:
                guesses = self._contenders(guesses, group, breadth // NARROWER, bound, known)
            for least, guess in guesses:
                if least < known.to_beat(bound):
                    known.offer(self._starting_with(guess, group, breadth, known.to_beat(bound)))
            known.breadth, known.floor = breadth, known.to_beat(bound)
        return known.plan if known.plan and known.plan.cost < bound else None

    def _contenders(
        self, guesses: Ranking, group: Group, breadth: int, bound: int, known: Findings
    ) -> Ranking:
        """Those of `guesses` that come close to the best in a narrow search, the closest first."""
        slack = round(1 + 0.3 * math.sqrt(len(group.rows))) * GUESS
        close = bound + 2 * slack
        probed = []
        for least, guess in guesses:
            if least < known.to_beat(bound) and (
                plan := self._starting_with(guess, group, breadth, close)
            ):
                known.offer(plan)
                probed.append((plan.cost, least, guess))
                close = min(close, plan.cost + slack)
        return [(least, guess) for cost, least, guess in sorted(probed) if cost < close]

    def _starting_with(self, guess: int, group: Group, breadth: int, bound: int) -> Plan | None:
        self._spend(STEP + 500 * len(group.rows))
        parts = groups(group.rows, self._table[:, self._column[guess]].take(group.rows))
        hit = parts.pop(self._vocabulary.solved, None) is not None
        tries = group.tries - 1
        cost = len(group.rows) * GUESS + (hit and tries == 0) * CLOSE_CALL
        unsettled = []
        for reply, rows in parts.items():
            if reply in self._traps:
                cost += one_by_one(len(rows), tries)
            else:
                cost += floor(len(rows), tries)
                if len(rows) > 2 and tries > 1:
                    unsettled.append(reply)

        then = {}
        # Small groups first: they are quick, and leave a tighter bound for the large ones.
        for reply in sorted(unsettled, key=lambda reply: len(parts[reply])):
            if cost >= bound:
                return None
            rows = parts[reply]
            cost -= floor(len(rows), tries)
            plan = self._obvious(rows, tries)
            if plan is None:
                allowed = self._allowed_after(group, guess, reply)
                plan = self._best(Group(rows, allowed, tries), breadth, bound - cost)
            if plan is None:
                return None
            then[reply] = plan
            cost += plan.cost
        return Plan(cost, guess, then) if cost < bound else None

    def _obvious(self, rows: list[int], tries: int) -> Plan | None:
        """Most small groups hold a word that tells all the others apart, which nothing can beat."""
        if len(rows) <= OBVIOUS_UP_TO:
            self._spend(STEP)
            words = self._position.field.take(rows)
            among = self._table[np.array(rows), self._column.take(words)[:, None]]
            for word, replies in zip(words.tolist(), among.tolist(), strict=True):
                if len(set(replies)) == len(rows):
                    return Plan(floor(len(rows), tries), word, {})
        return None

    def _allowed_after(self, group: Group, guess: int, reply: int) -> Indices:
        if not self._position.restricted:
            return group.allowed
        self._spend(2 * STEP + 10 * len(group.allowed))
        return self._vocabulary.obeying(group.allowed, guess, reply, self._position.difficulty)

    def _findings_for(self, group: Group) -> Findings:
        rows, allowed = group.rows, group.allowed
        restricted = self._position.restricted
        # Tries beyond the number of words are never needed, so they do not make a new problem.
        key = (min(group.tries, len(rows) + 1), restricted and hash(allowed.tobytes()), *rows)
        if key not in self._findings:
            self._spend(12 * STEP + len(rows) * len(allowed) * min(2 + len(rows) // 10, 6))
            table = self._table
            if group is not self._root:
                table = table.take(rows, axis=0)
                if restricted:
                    table = table.take(self._column.take(allowed), axis=1)
            ranked = self._judge.rank(table, self._widest, group.tries)
            ranking = [(least * GUESS, int(allowed[column])) for least, column in ranked]
            self._findings[key] = Findings(ranking)
        return self._findings[key]

    def _spend(self, work: int) -> None:
        self._check()
        self.work -= work
        if self.work < 0:
            raise OutOfWork
