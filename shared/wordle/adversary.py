"""The adversary's rule: after each guess, keep as many words in play as possible.

A set of words is one integer with a bit for each word. A guess's marks depend only on a few
questions about the answer: is this letter in this place, and does it come at least so many times?
Each question is such a set, so asking it of every word at once is a single `&`.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from shared.core.pacing import paced
from shared.wordle.rules import Clue, Mark, known_copies, score
from shared.words.language import Language

_RANKS = {Mark.ABSENT: 0, Mark.PRESENT: 1, Mark.CORRECT: 2}


@dataclass(frozen=True, slots=True)
class Group:
    """The words that the adversary keeps."""

    size: int
    example: str
    """One of them, as it is spelt. Any would give the same marks to every guess so far."""


class Field:
    """A list's answers of one length. Spellings that fold alike are one word."""

    def __init__(self, spellings: Sequence[str], language: Language) -> None:
        self._fold = language.fold
        words = {self._fold(word): word for word in paced(spellings)}
        self.spellings = tuple(words.values())
        self._all = (1 << len(words)) - 1
        bits: dict[tuple[int, str], bytearray] = defaultdict(lambda: bytearray(len(words) // 8 + 1))
        for index, word in paced(enumerate(words)):
            byte, bit = index // 8, 1 << index % 8
            for place_and_letter in enumerate(word):
                bits[place_and_letter][byte] |= bit
        self._in_place: dict[tuple[int, str], int] = {}
        self._at_least: dict[tuple[int, str], int] = {}
        for place, letter in paced(sorted(bits)):
            here = self._in_place[place, letter] = int.from_bytes(bits[place, letter], "little")
            for copies in range(place + 1, 0, -1):
                if more := here & self._having(copies - 1, letter):
                    self._at_least[copies, letter] = self._having(copies, letter) | more

    def kept(self, clues: Sequence[Clue], guess: str) -> Group | None:
        """The largest group that the folded guess leaves; None if no word fits the clues."""
        groups = [
            Group(words.bit_count(), self.spellings[words.bit_length() - 1])
            for words in paced(self._largest(self._fitting(clues), guess))
        ]

        def told(group: Group) -> tuple[int, int, list[int]]:
            marks = score(self._fold(group.example), guess)
            ranks = [_RANKS[mark] for mark in marks]
            return marks.count(Mark.CORRECT), marks.count(Mark.PRESENT), ranks

        return min(groups, key=told, default=None)

    def _having(self, copies: int, letter: str) -> int:
        return self._at_least.get((copies, letter), 0) if copies else self._all

    def _questions(self, guess: str) -> list[int]:
        """First each tile's letter in its place, then each tile's copy of its letter anywhere."""
        placed = [self._in_place.get(tile, 0) for tile in enumerate(guess)]
        return placed + [self._having(*copy) for copy in _copies(guess)]

    def _fitting(self, clues: Sequence[Clue]) -> int:
        words = self._all
        for clue in clues:
            known = known_copies(clue)
            replies = [mark is Mark.CORRECT for mark in clue.marks]
            replies += [known[letter] >= copy for copy, letter in _copies(clue.word)]
            for question, is_so in zip(self._questions(clue.word), replies, strict=True):
                words &= question if is_so else ~question
        return words

    def _largest(self, words: int, guess: str) -> list[int]:
        """Splits by one question after another, and drops a part once it is too small to win."""
        questions = self._questions(guess)
        largest: list[int] = []
        to_beat = 1
        parts = [(words.bit_count(), words, 0)]
        for size, part, asked in paced(_popping(parts)):
            if size < to_beat:
                continue
            if asked < len(questions) and size > 1:
                yes = part & questions[asked]
                count = yes.bit_count()
                # The larger half is taken first, so that there is soon a large group to beat.
                parts += sorted([(count, yes, asked + 1), (size - count, part ^ yes, asked + 1)])
            elif size > to_beat:
                largest, to_beat = [part], size
            else:
                largest.append(part)
        return largest


def _copies(word: str) -> list[tuple[int, str]]:
    """Each letter, with which copy of itself it is: SEES has (1, S), (1, E), (2, E), (2, S)."""
    return [(word.count(letter, 0, place + 1), letter) for place, letter in enumerate(word)]


def _popping(stack: list[tuple[int, int, int]]) -> Iterator[tuple[int, int, int]]:
    while stack:
        yield stack.pop()
