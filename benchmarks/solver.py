"""How strong and how quick the word solver is. Times are processor time, taken in this one run.

python -m benchmarks.solver [--answers FILE --guesses FILE --opener WORD] [--thorough]
"""

import argparse
import random
import resource
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from services.ai_worker.solver.advice import choose
from services.ai_worker.solver.playout import play_all
from services.ai_worker.solver.position import Position
from services.ai_worker.solver.vocabulary import Indices, Replies
from shared.wordle.rules import USUAL_ATTEMPTS, Clue, Difficulty, score
from shared.words import builtin

T = TypeVar("T")

TIME_TARGET = 5.0
GAP_TARGET = 0.1
HINT_TARGET = 0.3
HUGE = 50_000
WIDER = 256


def timed(work: Callable[[], T]) -> tuple[T, float]:
    started = time.process_time()
    return work(), time.process_time() - started


def greedy_entropy(position: Position, opener: int) -> int:
    """The yardstick: build the whole reply matrix, then always play the most informative guess."""
    table = position.vocabulary.replies(position.field, position.allowed)

    def most_informative(replies: Replies) -> int:
        ordered = np.sort(replies.T.astype(np.uint32, order="C"), axis=1)
        starts = np.flatnonzero(np.diff(ordered, axis=1, prepend=np.uint32(1 << 31)))
        sizes = np.diff(starts, append=ordered.size)
        disorder = np.bincount(starts // len(replies), sizes * np.log2(sizes))
        return int(np.argmin(disorder - 1e-6 * (ordered[:, -1] == position.vocabulary.solved)))

    def total(rows: Indices, guess: int) -> int:
        guesses = len(rows)
        for reply in set(table[rows, guess].tolist()) - {position.vocabulary.solved}:
            rest = rows[table[rows, guess] == reply]
            few = len(rest) <= 2
            guesses += 2 * len(rest) - 1 if few else total(rest, most_informative(table[rest]))
        return guesses

    return total(np.arange(len(table)), opener)


def play(position: Position, opener: int | None, effort: int | None = None) -> tuple[int, int]:
    counts = [len(game) for game in play_all(position, opener, effort).values()]
    return sum(counts), max(counts)


def against_greedy(answers: list[str], guesses: list[str], word: str, thorough: bool) -> None:
    print(f"{len(answers):,} answers and {len(guesses):,} guesses, opening with {word}")
    normal = Position.start(answers, Difficulty.NORMAL, USUAL_ATTEMPTS, [*guesses, word])
    hard = Position.start(answers, Difficulty.HARD, USUAL_ATTEMPTS, [*guesses, word])
    opener = normal.vocabulary.index(word)
    greedy, yardstick = timed(lambda: greedy_entropy(normal, opener))
    print(f"  matrix and greedy entropy: {greedy:,} guesses in {yardstick:.2f} s")
    runs = [("normal", normal, None), ("hard", hard, None)]
    for name, position, effort in [*runs, *[("hard, effort 200", hard, 200)] * thorough]:
        (total, worst), seconds = timed(partial(play, position, opener, effort))
        target = "" if effort else f" (target {TIME_TARGET:g}×)"
        print(f"  {name}: {total:,} guesses, {worst} at worst, {seconds / yardstick:.2f}×{target}")


def against_wider(thorough: bool) -> None:
    print(f"Other lists, against a search of {WIDER} guesses a step (target {GAP_TARGET}%)")
    lists = [("en", 5, 400), ("en", 7, 400)]
    if thorough:
        lists += [("en", 4, 500), ("en", 3, 150), ("en", 6, 1500), ("fr", 5, 1200)]
    for name, length, count in lists:
        words = builtin.load(name)
        answers = sorted(map(words.language.fold, words.answers(length)))
        answers = random.Random(0).sample(answers, min(count, len(answers)))
        for difficulty in Difficulty:
            position = Position.start(answers, difficulty, USUAL_ATTEMPTS, words.guesses(length))
            usual, _ = play(position, None)
            wider, _ = play(position, None, WIDER)
            label = f"{len(answers):,} of {name}, {length} letters, {difficulty}"
            print(f"  {label}: {usual:,} against {wider:,}, {100 * (usual / wider - 1):+.2f}%")


def awkward_start(answers: list[str], rng: random.Random) -> tuple[str, str]:
    """The least telling first guess, and an answer that has none of its letters."""
    guess = min(answers, key=lambda word: len(set(word)))
    return guess, rng.choice([word for word in answers if not set(word) & set(guess)] or answers)


def slowest_hint(answers: list[str], difficulty: Difficulty, rng: random.Random) -> float:
    """Over one game that starts awkwardly, and then takes every hint."""
    guess, answer = awkward_start(answers, rng)
    clues: list[Clue] = []
    slowest = 0.0
    while len(clues) < USUAL_ATTEMPTS and not (clues and clues[-1].word == answer):
        started = time.process_time()
        position = Position.start(answers, difficulty, USUAL_ATTEMPTS).given(clues)
        hint = position.vocabulary.words[choose(position)]
        slowest = max(slowest, time.process_time() - started)
        guess = hint if clues else guess
        clues.append(Clue(guess, score(answer, guess)))
    return slowest


def hints() -> None:
    print(f"The slowest hint, the first guess included (target about {HINT_TARGET} s)")
    rng = random.Random(0)
    for name in builtin.names():
        words = builtin.load(name)
        times = {}
        for length in words.lengths:
            answers = list(map(words.language.fold, words.answers(length)))
            times[length] = max(slowest_hint(answers, level, rng) for level in Difficulty)
        print(f"  {name}:", ", ".join(f"{n} letters {time:.2f} s" for n, time in times.items()))
    print(f"  peak memory so far: {peak_megabytes():.0f} MB (target 400)")
    huge = rng.sample(builtin.load("en").guesses(8), HUGE)
    seconds = slowest_hint(huge, Difficulty.NORMAL, rng)
    print(f"  {HUGE:,} answers: {seconds:.2f} s, peak memory {peak_megabytes():.0f} MB")


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def list_options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--answers", type=Path, help="default: the English five-letter answers")
    parser.add_argument("--guesses", type=Path, help="default: the English dictionary")
    return parser


def chosen_lists(options: argparse.Namespace) -> tuple[list[str], list[str]]:
    english = builtin.load("en")
    answers = options.answers.read_text().split() if options.answers else english.answers(5)
    guesses = options.guesses.read_text().split() if options.guesses else english.guesses(5)
    return list(answers), list(guesses)


def main() -> None:
    parser = list_options(__doc__)
    parser.add_argument("--opener", default="salet")
    parser.add_argument("--thorough", action="store_true", help="more lists; takes minutes")
    options = parser.parse_args()

    hints()
    against_greedy(*chosen_lists(options), options.opener, options.thorough)
    against_wider(options.thorough)


if __name__ == "__main__":
    main()
