"""Coaching against the adversary, where there is no answer yet, and no luck."""

import math
from collections import Counter
from dataclasses import replace
from itertools import chain
from operator import itemgetter

from services.ai_worker.coach.comments import against_adversary, comment
from services.ai_worker.coach.words import BEST, EVEN_LUCK, WordCoach
from services.ai_worker.solver import adversary
from services.ai_worker.solver.advice import Outlook
from services.ai_worker.solver.position import Position
from shared.coach.findings import GuessReview, WordAdvice
from shared.wordle.rules import Mark, score

# What is left of a guess's skill for each guess that it adds to the shortest win.
DETOUR = 0.85


class AdversaryCoach(WordCoach):
    """The game's `answer` is only one of the words left, so nothing here reads it."""

    def hints(self, *answers: str) -> WordAdvice:
        """The letter is the news that is true of most words left; with a place only if need be."""
        words = self._start.given(self._clues).words
        found, placed = self._known()
        letters = Counter(chain.from_iterable(map(set, words)))
        news: dict[tuple[str, int | None], int] = {
            (letter, None): count
            for letter, count in sorted(letters.items())
            if letter not in found
        }
        for place in sorted(set(range(self._vocabulary.length)) - placed):
            here = Counter(map(itemgetter(place), words))
            news |= {(letter, place): count for letter, count in here.items()}
        (letter, where), having = max(news.items(), key=lambda item: item[1])
        return WordAdvice(
            words_left=len(words),
            letter=letter,
            place=where,
            letter_words=having if having < len(words) else None,
            guess=self.next_guess(),
        )

    def review(self, turn: int) -> GuessReview:
        position = self._start.given(self._clues[:turn])
        if len(position.field) == 1:
            return super().review(turn)
        clue = self._clues[turn]
        guess, choice = self._vocabulary.index(clue.word), self._choose(position)
        after, coachs_after = position.given([clue]), adversary.after(position, choice)
        before, left = len(position.field), len(after.field)
        more = len(adversary.shortest(after, self._check))
        fewer = more if guess == choice else len(adversary.shortest(coachs_after, self._check))
        yours = self._play(position, guess, Outlook(0, more))
        coachs = self._play(position, choice, Outlook(0, fewer))
        if left == before:
            wasted = replace(yours, outlook=Outlook(0, math.inf))
            skill, said = 0, comment(wasted, coachs, clue, self._clues[:turn], self._language)
        else:
            narrowed = math.log(before / left) / math.log(before / len(coachs_after.field))
            skill = round(BEST * min(1, narrowed) * DETOUR ** (more - fewer))
            skill, said = skill if more > fewer else BEST, against_adversary(yours, coachs, left)
        return GuessReview(
            word=self._spelling(guess),
            marks=clue.marks,
            before=before,
            after=left,
            remaining=self._listed(after),
            skill=skill,
            luck=EVEN_LUCK,
            choice=self._spelling(choice),
            comment=said,
        )

    def _search(self, position: Position) -> int:
        return adversary.shortest(position, self._check)[0]

    def _marks(self, position: Position, guess: int, answer: str) -> tuple[Mark, ...]:
        words = self._vocabulary.words
        return score(words[adversary.after(position, guess).field[0]], words[guess])
