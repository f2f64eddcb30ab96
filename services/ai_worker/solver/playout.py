"""Plays every answer of a list, with far more patience than a waiting player has."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from services.ai_worker.solver.costs import losses_in
from services.ai_worker.solver.position import Position
from services.ai_worker.solver.sampling import promising, trimmed
from services.ai_worker.solver.search import Plan, Search
from services.ai_worker.solver.splits import groups

LARGEST = 160_000_000
# Unless an effort is asked for, widening stops after this much work: about 40 seconds.
PATIENCE = 40_000_000_000
NARROW, WIDE, WIDEST = 16, 64, 128
UNLIMITED = 1 << 20


def usual_effort(position: Position) -> int:
    """Short words mislead a narrow search, and on a short list every guess is a large share."""
    if position.vocabulary.length == 3:
        return WIDEST
    if position.vocabulary.length == 4 or len(position.field) <= 1000:
        return WIDE
    return NARROW


def play_all(
    position: Position, opener: int | None = None, effort: int | None = None
) -> dict[str, list[str]]:
    """Each answer's guesses. No game goes over the position's tries, if the solver finds a way."""
    breadth = effort or usual_effort(position)
    work = math.inf if effort else PATIENCE
    words = position.vocabulary.words
    games = sorted(_games(position, opener, breadth, work))
    return {words[game[-1]]: [words[guess] for guess in game] for game in games}


def _games(
    position: Position, opener: int | None, breadth: int, work: float
) -> Iterator[list[int]]:
    if position.tries < 2:
        position = replace(position, tries=UNLIMITED)
    if searchable := trimmed(position, LARGEST):
        if opener is not None:
            searchable = searchable.allowing(opener)
        plan = _plan(searchable, opener, breadth, work)
        yield from _follow(position, position.field.tolist(), plan)
        return
    guess = promising(position, 1)[0] if opener is None else opener
    for reply in np.unique(position.replies_to(guess)).tolist():
        if reply == position.vocabulary.solved:
            yield [guess]
        else:
            rest = position.after(guess, reply)
            share = work * len(rest.field) / len(position.field)
            yield from ([guess, *game] for game in _games(rest, None, breadth, share))


def _plan(position: Position, opener: int | None, breadth: int, work: float) -> Plan:
    search = Search(position, breadth)
    plan = search.plan(1, opener)
    search.work = work
    plan = search.widen(min(breadth, NARROW), opener) or plan
    if losses_in(plan.cost):
        del search  # Its table is large, and the next search builds one of its own.
        return _plan(replace(position, tries=UNLIMITED), opener, breadth, work)
    return search.widen(breadth, opener) or plan


def _follow(position: Position, field: list[int], plan: Plan | None) -> Iterator[list[int]]:
    """Split the field by the reply to each guess, which is all that the plan is ever told."""
    if plan is None and len(field) <= 2:
        yield from (field[: count + 1] for count in range(len(field)))
        return
    guess = plan.guess if plan else field[0]
    replies = position.vocabulary.replies(np.array(field), np.array([guess]))[:, 0]
    for reply, rest in groups(field, replies).items():
        if reply == position.vocabulary.solved:
            yield [guess]
        else:
            following = plan.then.get(reply) if plan else None
            yield from ([guess, *game] for game in _follow(position, rest, following))
