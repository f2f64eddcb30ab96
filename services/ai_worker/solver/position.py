"""What is known part-way through a game."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from services.ai_worker.solver.vocabulary import Indices, Replies, Vocabulary, reply_of
from shared.wordle.rules import Clue, Difficulty


@dataclass(frozen=True, slots=True, eq=False)
class Position:
    """`field` is the words that could be the answer. All of them are among the `allowed`."""

    vocabulary: Vocabulary
    field: Indices
    allowed: Indices
    difficulty: Difficulty
    tries: int

    @classmethod
    def start(
        cls,
        answers: Collection[str],
        difficulty: Difficulty,
        tries: int,
        guesses: Collection[str] = (),
        played: Iterable[str] = (),
    ) -> "Position":
        """The solver may play `answers` and `guesses`. Of `played` it only reads the clues."""
        vocabulary = Vocabulary([*answers, *guesses, *played])
        field = vocabulary.indices(answers)
        allowed = vocabulary.indices([*answers, *guesses]) if guesses else field
        return cls(vocabulary, field, allowed, difficulty, tries)

    @property
    def restricted(self) -> bool:
        return self.difficulty is not Difficulty.NORMAL

    @property
    def size(self) -> int:
        """The number of replies in this position's table, which decides time and memory."""
        return len(self.field) * len(self.allowed)

    @property
    def words(self) -> list[str]:
        return [self.vocabulary.words[word] for word in self.field.tolist()]

    def replies_to(self, guess: int) -> Replies:
        return self.vocabulary.replies(self.field, np.array([guess]))[:, 0]

    def after(self, guess: int, reply: int) -> "Position":
        field = self.vocabulary.obeying(self.field, guess, reply, Difficulty.STRICT)
        allowed = self.vocabulary.obeying(self.allowed, guess, reply, self.difficulty)
        return replace(self, field=field, allowed=allowed, tries=self.tries - 1)

    def given(self, clues: Sequence[Clue]) -> "Position":
        position = self
        for clue in clues:
            position = position.after(self.vocabulary.index(clue.word), reply_of(clue.marks))
        return position

    def allowing(self, *guesses: int) -> "Position":
        return replace(self, allowed=np.union1d(self.allowed, np.array(guesses, np.intp)))
