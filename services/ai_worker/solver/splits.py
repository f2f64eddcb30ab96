"""How well a guess splits the words that are left, judged without looking ahead.

A table of replies has a row for each word left and a column for each guess.
"""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from services.ai_worker.solver.vocabulary import BLOCK, Indices, Replies

# Up to this many words, comparing every pair of rows is quicker than sorting the columns.
FEW = 96
SHORTLIST = 96
# Among more words than this, two guesses hardly ever make the very same groups.
TWINS_UP_TO = 24
# When clues must be obeyed, words that differ in few letters (_IGHT) take longer to tell apart.
# These weights, by the number of letters still unknown, were fitted to games played out.
CROWDING = (0, 0.35, 0.07, 0.02, 0.004)


def groups(words: list[int], replies: Replies) -> dict[int, list[int]]:
    """The words that give each reply to one guess."""
    found = defaultdict(list)
    for word, reply in zip(words, replies.tolist(), strict=True):
        found[reply].append(word)
    return found


def count_groups(table: Replies) -> NDArray[np.int32]:
    """How many different replies each guess can get."""
    words, guesses = table.shape
    if words <= FEW:
        repeats = np.zeros(guesses, np.uint8)
        for row in range(1, words):
            repeats += (table[:row] == table[row]).any(axis=0)
        return np.asarray(words - repeats, np.int32)
    step = max(1, BLOCK // words)
    blocks = (_sorted(table[:, start : start + step]) for start in range(0, guesses, step))
    return np.concatenate([_starts(block).sum(axis=1, dtype=np.int32) for block in blocks])


def largest_groups(table: Replies) -> Indices:
    """How many words give each guess its commonest reply."""
    words, guesses = table.shape
    if words <= FEW:
        largest = np.ones(guesses, np.uint8)
        for row in range(1, words):
            alike = (table[: row + 1] == table[row]).view(np.uint8).sum(axis=0, dtype=np.uint8)
            np.maximum(largest, alike, out=largest)
        return largest.astype(np.intp)
    found = []
    step = max(1, BLOCK // words)
    for start in range(0, guesses, step):
        ordered = _sorted(table[:, start : start + step])
        starts = np.flatnonzero(_starts(ordered))
        firsts = np.searchsorted(starts, np.arange(0, ordered.size, words))
        found.append(np.maximum.reduceat(np.diff(starts, append=ordered.size), firsts))
    return np.concatenate(found)


class Judge:
    """Ranks guesses of one length, with or without the duty to obey earlier clues."""

    def __init__(self, length: int, restricted: bool) -> None:
        self._solved = 3**length - 1
        self._restricted = restricted
        unknown = np.zeros(1, np.int8)
        for _ in range(length):
            unknown = np.concatenate([unknown + 1, unknown, unknown])
        weights = np.zeros(length + len(CROWDING), np.float32)
        weights[: len(CROWDING)] = CROWDING
        self._crowding = weights[unknown]

    def rank(self, table: Replies, count: int, tries: int) -> list[tuple[int, int]]:
        """The most promising columns, best first, each after the fewest guesses it could take.

        Counting groups is cheap and picks a shortlist, which the dearer estimate puts in order.
        """
        words = len(table)
        group_count = count_groups(table)
        possible = (table == self._solved).any(axis=0)
        merit = group_count + possible
        if tries == 2:
            # Each group yields one win, so nothing matters but how many there are.
            best = _top(group_count + merit, 1)
        else:
            best = _top(merit, max(SHORTLIST, 2 * count))
            best = best[merit[best] > 1]
            best = best[np.argsort(self.estimate(table.take(best, axis=1)), kind="stable")]
            if words <= TWINS_UP_TO and not self._restricted:
                best = best[self._without_twins(table.take(best, axis=1))]
            best = best[:count]
        return list(zip((3 * words - merit[best]).tolist(), best.tolist(), strict=True))

    def estimate(self, table: Replies) -> NDArray[np.float64]:
        """Roughly how many guesses all the words would take between them, starting with each."""
        words, guesses = table.shape
        ordered = _sorted(table)
        starts = np.flatnonzero(_starts(ordered))
        sizes = np.diff(starts, append=table.size)
        size = np.arange(words + 1)
        costs = (2 * size - 1 + 0.2 * size * np.log(np.maximum(size / 2, 1)))[sizes]
        if self._restricted:
            crowd = size * np.maximum(size - 2, 0) ** 0.75
            costs += crowd[sizes] * self._crowding[ordered.ravel()[starts]]
        totals: NDArray[np.float64] = words + np.bincount(starts // words, costs, guesses)
        totals -= ordered[:, -1] == self._solved
        # Rounded, so that equal splits tie whatever the order in which their groups were added.
        return totals.round(6)

    def _without_twins(self, table: Replies) -> list[int]:
        """The first of each set of columns that make the very same groups."""
        first_with_reply = (table[:, None] == table).argmax(axis=0).astype(np.uint8)
        first_with_reply[table == self._solved] = len(table)
        groupings = np.ascontiguousarray(first_with_reply.T).view(f"V{len(table)}").ravel()
        firsts: dict[bytes, int] = {}
        for column, grouping in enumerate(groupings.tolist()):
            firsts.setdefault(grouping, column)
        return list(firsts.values())


def _top(merit: NDArray[np.int32], count: int) -> Indices:
    """Where the largest values are. Ties go to the earlier, on any processor."""
    if len(merit) <= count:
        return np.arange(len(merit))
    cut = np.partition(merit, -count)[-count]
    return np.concatenate([np.flatnonzero(merit > cut), np.flatnonzero(merit == cut)])[:count]


def _sorted(table: Replies) -> NDArray[np.uint32]:
    """A row for each guess, holding its replies in order."""
    # numpy sorts 32-bit numbers with vector instructions, and narrower ones often without.
    ordered = table.T.astype(np.uint32, order="C")
    ordered.sort(axis=1)
    return ordered


def _starts(ordered: NDArray[np.uint32]) -> NDArray[np.bool_]:
    starts = np.ones(ordered.shape, np.bool_)
    np.not_equal(ordered[:, 1:], ordered[:, :-1], out=starts[:, 1:])
    return starts
