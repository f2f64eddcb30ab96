"""Coaching the word game: hints, and the review of each guess."""

from collections.abc import Iterable, Sequence

import numpy as np

from services.ai_worker.coach.comments import Play, comment
from services.ai_worker.solver import advice
from services.ai_worker.solver.advice import Outlook
from services.ai_worker.solver.position import Position
from services.ai_worker.solver.search import Check, carry_on
from services.ai_worker.solver.vocabulary import Replies, reply_of
from shared.coach.findings import CoachGuess, GuessReview, WordAdvice
from shared.wordle.rules import Clue, Difficulty, Mark, score
from shared.words.language import Language

BEST = 99
EVEN_LUCK = 50
LISTED_UP_TO = 20


class WordCoach:
    """The coach for one game. Words come and go as spellings; clues are folded."""

    def __init__(
        self,
        candidates: Iterable[str],
        language: Language,
        difficulty: Difficulty,
        attempts: int,
        clues: Sequence[Clue],
        opener: str | None = None,
        check: Check = carry_on,
    ) -> None:
        """`opener` is the best first guess, if that has been worked out at leisure."""
        self._language = language
        self._clues = clues
        self._check = check
        self._spellings = {language.fold(word): word for word in candidates}
        played = [clue.word for clue in clues]
        self._start = Position.start(self._spellings, difficulty, attempts, played=played)
        self._vocabulary = self._start.vocabulary
        self._opener = opener and language.fold(opener)

    @property
    def candidates(self) -> int:
        return len(self._start.field)

    def hints(self, *answers: str) -> WordAdvice:
        """This turn's hints. Only the letter is taken from the answer."""
        letter, place = self.letter(*answers)
        return WordAdvice(
            words_left=self.words_left(), letter=letter, place=place, guess=self.next_guess()
        )

    def words_left(self) -> int:
        return len(self._start.given(self._clues).field)

    def letter(self, answer: str) -> tuple[str, int | None]:
        """The answer's least surprising letter that is not yet found; failing that, a place too."""
        answer = self._language.fold(answer)
        found, placed = self._known()
        if hidden := sorted(set(answer) - found):
            words = self._start.given(self._clues).words
            return max(hidden, key=lambda letter: sum(letter in word for word in words)), None
        place = min(set(range(len(answer))) - placed, default=0)
        return answer[place], place

    def next_guess(self) -> str:
        return self._spelling(self._choose(self._start.given(self._clues)))

    def review(self, turn: int) -> GuessReview:
        """The guess at this turn, from 0, judged by what could be known when it was made."""
        clue = self._clues[turn]
        position = self._start.given(self._clues[:turn])
        guess, choice = self._vocabulary.index(clue.word), self._choose(position)
        if guess == choice:
            outlooks = [Outlook(0, 0)] * 2
        else:
            outlooks = advice.compare(position, guess, choice, check=self._check)
        yours, coachs = map(self._play, (position, position), (guess, choice), outlooks)
        after = position.given([clue])
        return GuessReview(
            word=self._spelling(guess),
            marks=clue.marks,
            before=len(position.field),
            after=len(after.field),
            remaining=self._listed(after),
            skill=skill(yours.outlook, coachs.outlook, len(position.field)),
            luck=luck(position.replies_to(guess), reply_of(clue.marks), self._vocabulary.solved),
            choice=self._spelling(choice),
            comment=comment(yours, coachs, clue, self._clues[:turn], self._language),
        )

    def own_game(self, *answers: str) -> tuple[CoachGuess, ...]:
        """The coach plays by the same rules, and learns of the answer only through its marks."""
        position = self._start
        game: list[CoachGuess] = []
        while position.tries:
            guess = self._choose(position)
            marks = self._marks(position, guess, *answers)
            position = position.after(guess, reply_of(marks))
            game.append(CoachGuess(self._spelling(guess), marks, len(position.field)))
            if reply_of(marks) == self._vocabulary.solved:
                break
        return tuple(game)

    def _known(self) -> tuple[set[str], set[int]]:
        """The letters that the clues have found, and the places that they have filled."""
        found, placed = set(), set()
        for clue in self._clues:
            for place, mark in enumerate(clue.marks):
                if mark is not Mark.ABSENT:
                    found.add(clue.word[place])
                if mark is Mark.CORRECT:
                    placed.add(place)
        return found, placed

    def _marks(self, position: Position, guess: int, answer: str) -> tuple[Mark, ...]:
        return score(self._language.fold(answer), self._vocabulary.words[guess])

    def _choose(self, position: Position) -> int:
        if position.tries == self._start.tries and self._opener in self._spellings:
            return self._vocabulary.index(self._opener)
        return self._search(position)

    def _search(self, position: Position) -> int:
        return advice.choose(position, self._check)

    def _play(self, position: Position, guess: int, outlook: Outlook) -> Play:
        replies, sizes = np.unique(position.replies_to(guess), return_counts=True)
        possible = bool(replies[-1] == self._vocabulary.solved)
        return Play(
            shown=self._shown(guess),
            words=len(position.field),
            tries=position.tries,
            groups=len(sizes),
            possible=possible,
            usually_left=float((sizes**2).sum() - possible) / len(position.field),
            outlook=outlook,
        )

    def _listed(self, position: Position) -> tuple[str, ...]:
        few = len(position.field) <= LISTED_UP_TO
        return tuple(map(self._spelling, position.field.tolist())) if few else ()

    def _shown(self, word: int) -> str:
        return self._language.upper(self._spelling(word))

    def _spelling(self, word: int) -> str:
        folded = self._vocabulary.words[word]
        return self._spellings.get(folded, folded)


def skill(yours: Outlook, coachs: Outlook, words: int) -> int:
    """99 for a guess as good as the coach's, falling to 0 for one that throws a whole turn away."""
    if yours <= coachs:
        return BEST
    lost = yours.losses - coachs.losses
    extra_guesses = (yours.guesses - coachs.guesses + lost) / words
    wins_given_up = lost / (words - coachs.losses)
    return max(0, min(BEST - 1, round(BEST * (1 - extra_guesses - wins_given_up))))


def luck(replies: Replies, reply: int, solved: int) -> int:
    """Of the answers that were possible, the share that would have left more words; ties halve."""
    kinds, sizes = np.unique(replies, return_counts=True)
    left = np.where(kinds == solved, 0, sizes)
    actual = left[kinds == reply][0]
    share = (sizes[left > actual].sum() + sizes[left == actual].sum() / 2) / len(replies)
    return min(BEST, int(100 * share))
