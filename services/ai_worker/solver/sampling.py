"""Cuts a position that is too large to search down to a given number of replies."""

import math
from dataclasses import replace

import numpy as np

from services.ai_worker.solver.position import Position
from services.ai_worker.solver.splits import Judge
from services.ai_worker.solver.vocabulary import Indices

# A first look at a huge field takes a sample of it: this many words, and as many guesses.
GLANCE = 2000


def trimmed(position: Position, size: int) -> Position | None:
    """The whole field with only the likelier guesses, or None if the field alone is too large."""
    if position.size <= size:
        return position
    spare = size // len(position.field) - len(position.field)
    if spare < len(position.field) // 4:
        return None
    return replace(position, allowed=np.union1d(position.field, _telling(position, spare)))


def promising(position: Position, count: int) -> list[int]:
    """The guesses that split the field best, without looking ahead, in bounded time."""
    if position.tries == 1 or len(position.field) <= 2:
        return [int(position.field[0])]
    field = sample(position.field, 2 * GLANCE)
    guesses = likely(position, field, 2 * GLANCE**2 // len(field))
    judge = Judge(position.vocabulary.length, position.restricted)
    ranked = judge.rank(position.vocabulary.replies(field, guesses), count, position.tries)
    return [int(guesses[column]) for _, column in ranked]


def sample(words: Indices, most: int) -> Indices:
    return words[:: math.ceil(len(words) / most)]


def likely(position: Position, field: Indices, count: int) -> Indices:
    """About `count` guesses that are worth trying on `field`, a sample of the position's."""
    # A word of the field always tells something, whatever the letter counts suggest.
    return np.union1d(_telling(position, count), sample(field, 100))


def _telling(position: Position, count: int) -> Indices:
    """The guesses whose letters come nearest to halving the field, anywhere and in their places."""
    if len(position.allowed) <= count:
        return position.allowed
    letters, alphabet = position.vocabulary.letters, position.vocabulary.alphabet_size
    field, allowed = letters[:, position.field], letters[:, position.allowed]
    holding = np.zeros(alphabet)
    worth = np.zeros(len(position.allowed))
    for place, row in enumerate(field):
        share = np.bincount(row, minlength=alphabet) / len(row)
        worth += (share * (1 - share))[allowed[place]]
        holding += np.bincount(row, (field[:place] != row).all(axis=0), alphabet) / len(row)
    for place, row in enumerate(allowed):
        worth += (holding * (1 - holding))[row] * (allowed[:place] != row).all(axis=0)
    return np.sort(position.allowed[np.argsort(-worth, kind="stable")[:count]])
