"""Coaching a game of many boards. Once a single board is left, it is coached as any other."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from statistics import mean

import numpy as np

from services.ai_worker.coach.comments import Play, on_many_boards
from services.ai_worker.coach.words import BEST, EVEN_LUCK, WordCoach, luck
from services.ai_worker.solver import many_boards
from services.ai_worker.solver.advice import Outlook
from services.ai_worker.solver.position import Position
from services.ai_worker.solver.search import Check, carry_on
from services.ai_worker.solver.vocabulary import reply_of
from shared.coach.findings import CoachGuess, GuessReview, OnBoard, WordAdvice
from shared.core.messages import Message, t
from shared.wordle.rules import Clue, Difficulty, Mark
from shared.words.language import Language

# The unsolved boards, by their place among all of them.
Boards = dict[int, Position]


class ManyBoardsCoach(WordCoach):
    def __init__(
        self,
        candidates: Iterable[str],
        language: Language,
        attempts: int,
        board_clues: Sequence[Sequence[Clue]],
        check: Check = carry_on,
    ) -> None:
        # The board that has lasted longest has seen every guess.
        longest = max(board_clues, key=len)
        super().__init__(candidates, language, Difficulty.NORMAL, attempts, longest, check=check)
        self._board_clues = board_clues

    def hints(self, *answers: str) -> WordAdvice:
        """The letter is from the board with the fewest words left."""
        boards = self._unsolved(len(self._clues))
        left = {board: len(position.field) for board, position in boards.items()}
        nearest = min(left, key=left.__getitem__)
        letter, place = self._on(nearest).letter(answers[nearest])
        return WordAdvice(
            words_left=sum(left.values()),
            on_boards=tuple(left.get(board, 0) for board in range(len(answers))),
            letter=letter,
            place=place,
            board=nearest,
            guess=self._spelling(self._choose_for(boards)),
        )

    def review(self, turn: int) -> GuessReview:
        boards = self._unsolved(turn)
        rows = tuple(self._row(board, position, turn) for board, position in boards.items())
        guess = self._vocabulary.index(self._clues[turn].word)
        marks, after = _solving(row.marks for row in rows), sum(row.after for row in rows)
        if len(boards) == 1:
            alone = WordCoach.review(self._on(rows[0].board), turn)
            return replace(alone, marks=marks, after=after, remaining=(), boards=rows)
        choice = self._choose_for(boards)
        skill, comment = self._judge(boards, guess, choice)
        lucks = [
            luck(boards[row.board].replies_to(guess), reply_of(row.marks), self._vocabulary.solved)
            for row in rows
            if row.before > 1
        ]
        return GuessReview(
            word=self._spelling(guess),
            marks=marks,
            before=sum(row.before for row in rows),
            after=after,
            remaining=(),
            skill=skill,
            luck=round(mean(lucks or [EVEN_LUCK])),
            # Of two words that must both be played, neither is the better.
            choice=self._spelling(guess if _sure_of(boards, guess) is not None else choice),
            comment=comment,
            boards=rows,
        )

    def own_game(self, *answers: str) -> tuple[CoachGuess, ...]:
        boards = dict.fromkeys(range(len(answers)), self._start)
        game: list[CoachGuess] = []
        while boards and len(game) < self._start.tries:
            guess = self._choose_for(boards)
            marks = {board: self._marks(boards[board], guess, answers[board]) for board in boards}
            boards = {
                board: position.after(guess, reply_of(marks[board]))
                for board, position in boards.items()
                if not _solving([marks[board]])
            }
            left = sum(len(position.field) for position in boards.values())
            game.append(CoachGuess(self._spelling(guess), _solving(marks.values()), left))
        return tuple(game)

    def _on(self, board: int) -> WordCoach:
        """The same words, with one board's clues."""
        coach = copy(self)
        coach._clues = self._board_clues[board]
        return coach

    def _unsolved(self, turn: int) -> Boards:
        return {
            board: self._start.given(clues[:turn])
            for board, clues in enumerate(self._board_clues)
            if not _solving(clue.marks for clue in clues[:turn])
        }

    def _choose_for(self, boards: Boards) -> int:
        return many_boards.choose(list(boards.values()), self._check)

    def _row(self, board: int, position: Position, turn: int) -> OnBoard:
        clue = self._board_clues[board][turn]
        if _solving([clue.marks]):
            return OnBoard(board, clue.marks, len(position.field), 0, ())
        after = position.given([clue])
        sizes = len(position.field), len(after.field)
        return OnBoard(board, clue.marks, *sizes, self._listed(after))

    def _judge(self, boards: Boards, guess: int, choice: int) -> tuple[int, Message]:
        """Skill is the guess's share of the progress that the coach's choice makes."""
        if (sure := _sure_of(boards, guess)) is not None:
            return BEST, t(
                "Only one word fitted board {number}, and you found it.", number=sure + 1
            )
        positions = list(boards.values())
        costs = many_boards.costs(positions, np.array([guess, choice])).tolist()
        yours, coachs = map(self._play_on, [positions] * 2, (guess, choice), costs)
        chance, best_chance = _chance(boards, guess), _chance(boards, choice)
        if many_boards.spare_tries(positions) == 0 and chance < best_chance:
            return int(BEST * chance / best_chance), t(
                "Every try that was left had to solve a board, and {choice} had a better chance.",
                choice=coachs.shown,
            )
        comment = on_many_boards(yours, coachs, len(boards))
        if yours.outlook <= coachs.outlook:
            return BEST, comment
        waiting = many_boards.cost_of_waiting(positions)
        skill = min(BEST - 1, round(BEST * (waiting - costs[0]) / (waiting - costs[1])))
        if (sure := _sure_of(boards, choice)) is not None:
            comment = t(
                "Only {choice} fitted board {number}. A sure word is best played first, "
                "as its marks help on the other boards.",
                choice=coachs.shown,
                number=sure + 1,
            )
        return skill, comment

    def _play_on(self, boards: Sequence[Position], guess: int, cost: float) -> Play:
        plays = [self._play(board, guess, Outlook(0, cost)) for board in boards]
        return replace(
            plays[0],
            words=sum(play.words for play in plays),
            groups=sum(play.groups for play in plays),
            possible=any(play.possible for play in plays),
            usually_left=sum(play.usually_left for play in plays),
        )


def _sure_of(boards: Boards, guess: int) -> int | None:
    """The board on which this guess is the only word left, if there is one."""
    alone = (board for board, position in boards.items() if len(position.field) == 1)
    return next((board for board in alone if boards[board].field[0] == guess), None)


def _chance(boards: Boards, guess: int) -> float:
    """That the guess solves a board."""
    return min(1, sum(1 / len(each.field) for each in boards.values() if guess in each.field))


def _solving(rows: Iterable[tuple[Mark, ...]]) -> tuple[Mark, ...]:
    """The row of marks that solves a board, or else nothing."""
    return next((marks for marks in rows if set(marks) == {Mark.CORRECT}), ())
