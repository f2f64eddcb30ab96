"""Words as arrays, and the replies that they give each other.

A reply is a row of marks read as a number in base three: absent is 0, present 1 and correct 2, with
the first tile as the lowest digit.

The marks that one letter of a guess earns depend only on where that letter stands in the guess and
where it stands in the answer. So each word is cut into pieces, one for each of its letters with the
places that it holds. Thousands of words share a few hundred pieces: those are scored, and a reply
is the sum of its guess's pieces.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shared.wordle.rules import Difficulty, Mark

Indices = NDArray[np.intp]
Replies = NDArray[np.unsignedinteger[Any]]

DIGITS = (Mark.ABSENT, Mark.PRESENT, Mark.CORRECT)
# Replies are worked out this many at a time, so that the arrays in between stay in the cache.
BLOCK = 1 << 19


def reply_of(marks: Sequence[Mark]) -> int:
    return sum(DIGITS.index(mark) * 3**place for place, mark in enumerate(marks))


class Vocabulary:
    """Folded words of one length. Elsewhere in the solver a word is its index in `words`."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = sorted(set(words))
        self.length = len(self.words[0])
        self.solved = 3**self.length - 1
        self.reply_type = np.min_scalar_type(self.solved)

        points = np.frombuffer("".join(self.words).encode("utf-32-le"), np.uint32)
        alphabet = np.unique(points)
        self.alphabet_size = len(alphabet)
        by_place = points.reshape(-1, self.length).T
        self.letters = np.array(
            [np.searchsorted(alphabet, row) for row in by_place], np.min_scalar_type(len(alphabet))
        )

        places = _places(self.letters)
        layouts = np.union1d(places, [0])
        self._layouts = np.searchsorted(layouts, places).astype(np.uint16)
        self._earned = _earned(layouts, self.length).astype(self.reply_type)

    def index(self, word: str) -> int:
        return bisect_left(self.words, word)

    def indices(self, words: Iterable[str]) -> Indices:
        wanted = set(words)
        return np.flatnonzero([word in wanted for word in self.words])

    def replies(self, answers: Indices, guesses: Indices) -> Replies:
        """A row for each answer and a column for each guess."""
        layout_count = len(self._earned)
        names = self.letters[:, guesses].astype(np.int32) * layout_count + self._layouts[:, guesses]
        pieces, pieces_of = np.unique(names, return_inverse=True)
        letter, layout = np.divmod(pieces, layout_count)

        table = np.empty((len(answers), len(guesses)), self.reply_type)
        step = max(32, BLOCK // max(len(guesses), self.alphabet_size))
        for start in range(0, len(answers), step):
            held = self._layouts_by_letter(answers[start : start + step])
            earned = self._earned[layout[:, None], held[letter]]
            block = earned.take(pieces_of[0], axis=0)
            for piece in pieces_of[1:]:
                block += earned.take(piece, axis=0)
            table[start : start + step] = block.T
        return table

    def obeying(self, words: Indices, guess: int, reply: int, difficulty: Difficulty) -> Indices:
        """Those of `words` that may still be guessed. At strict, those that could be the answer."""
        if difficulty is Difficulty.NORMAL:
            return words
        strict = difficulty is Difficulty.STRICT
        guessed = self.letters[:, guess].tolist()
        marks = [DIGITS[reply // 3**place % 3] for place in range(self.length)]
        for place, mark in enumerate(marks):
            if mark is Mark.CORRECT:
                words = words[self.letters[place].take(words) == guessed[place]]
            elif strict:
                words = words[self.letters[place].take(words) != guessed[place]]
        for letter in set(guessed):
            own = [mark for other, mark in zip(guessed, marks, strict=True) if other == letter]
            known = len(own) - own.count(Mark.ABSENT)
            exact = strict and Mark.ABSENT in own
            if exact or Mark.PRESENT in own:
                copies = (self.letters.take(words, axis=1) == letter).sum(axis=0, dtype=np.uint8)
                words = words[copies == known if exact else copies >= known]
        return words

    def _layouts_by_letter(self, words: Indices) -> NDArray[np.uint16]:
        """A row for each letter of the alphabet: where each of `words` holds it."""
        held = np.zeros((self.alphabet_size, len(words)), np.uint16)
        columns = np.arange(len(words))
        # Backwards, so that a letter's first copy, which carries its layout, is written last.
        for place in reversed(range(self.length)):
            held[self.letters[place, words], columns] = self._layouts[place, words]
        return held


def _places(letters: NDArray[Any]) -> NDArray[np.uint16]:
    """For the first copy of each letter in a word, a bit for every place that holds it; else 0."""
    places = np.zeros(letters.shape, np.uint16)
    for place, row in enumerate(letters):
        for later in range(place, len(letters)):
            places[place] |= (letters[later] == row).astype(np.uint16) << later
        places[place, (letters[:place] == row).any(axis=0)] = 0
    return places


def _earned(layouts: NDArray[Any], length: int) -> NDArray[np.int32]:
    """One letter's part of the reply, by its places in the guess (row) and the answer (column)."""
    guess, answer = layouts[:, None].astype(np.uint16), layouts[None, :].astype(np.uint16)
    spare = np.bitwise_count(answer & ~guess)
    earned = np.zeros(spare.shape, np.int32)
    for place in range(length):
        correct = (guess & answer & (1 << place)) > 0
        present = ((guess & ~answer & (1 << place)) > 0) & (spare > 0)
        spare -= present
        earned += (correct * np.int32(2) + present) * 3**place
    return earned
