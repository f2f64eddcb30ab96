"""From asking for a word hint until it is ready, through the gateway and a real worker.

No deep worker runs, so no opener is ever known beforehand: each first hint is worked out in full.
"""

import random
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.rig import servers
from benchmarks.solver import HINT_TARGET, awkward_start
from services.ai_worker.solver.advice import choose
from services.ai_worker.solver.position import Position
from shared.wordle.rules import USUAL_ATTEMPTS, Clue, Difficulty, score
from shared.words import builtin
from shared.words.wordlist import WordList
from tests.support.client import Client
from tests.support.local import with_answer
from tests.support.processes import Stack

POLL = 0.01
# Enough that each of the worker's two processes has probably read the list.
WARM_UPS = 3


@dataclass(frozen=True, order=True)
class Timing:
    seconds: float
    solver_alone: float
    where: str


def main() -> None:
    rng = random.Random(0)
    timings: list[Timing] = []
    with servers.durable_redis() as server, Stack(server, "gateway", "ai-quick") as stack:
        player = stack.player()
        for words in map(builtin.load, builtin.names()):
            for length in words.lengths:
                for _ in range(WARM_UPS):
                    next(_game(stack, player, words, length, Difficulty.NORMAL, rng))
                found = [
                    timing
                    for difficulty in Difficulty
                    for timing in _game(stack, player, words, length, difficulty, rng)
                ]
                print(f"  {words.name}, {length} letters: {max(found).seconds:.2f} s at worst")
                timings += found

    median, worst = statistics.median(timing.seconds for timing in timings), max(timings)
    alone = max(timing.solver_alone for timing in timings)
    print(f"{len(timings)} hints, median {median:.2f} s")
    print(f"Slowest: {worst.seconds:.2f} s (target: about {HINT_TARGET} s), {worst.where}")
    print(f"Ratio to the slowest by the solver alone, {alone:.2f} s: {worst.seconds / alone:.2f}×")


def _game(
    stack: Stack,
    player: Client,
    words: WordList,
    length: int,
    difficulty: Difficulty,
    rng: random.Random,
) -> Iterator[Timing]:
    """A hint at every turn of a game that starts awkwardly, and then follows the hints."""
    spellings = {words.language.fold(word): word for word in words.answers(length)}
    opener, answer = awkward_start(list(spellings), rng)
    wish = {"list": words.name, "length": length, "difficulty": difficulty}
    game = player.post("/wordle/games", mode="practice", **wish)
    path = with_answer(stack, game, spellings[answer])
    clues: list[Clue] = []
    while game["status"] == "playing":
        seconds = _wait_for_hint(player, f"{path}/hint")
        started = time.perf_counter()
        choose(Position.start(spellings, difficulty, USUAL_ATTEMPTS).given(clues))
        where = f"{words.name}, {length} letters, {difficulty}, turn {len(clues) + 1}"
        yield Timing(seconds, time.perf_counter() - started, where)

        hint = player.post(f"{path}/hint", kind="guess")["hint"]["guess"]
        guess = words.language.fold(hint) if clues else opener
        clues.append(Clue(guess, score(answer, guess)))
        game = player.post(f"{path}/guesses", word=guess)


def _wait_for_hint(player: Client, path: str) -> float:
    started = time.perf_counter()
    state = player.post(path)["hint"]["state"]
    while state in ("queued", "thinking"):
        time.sleep(POLL)
        state = player.get(path)["state"]
    if state != "ready":
        raise RuntimeError(f"A hint is {state}.")
    return time.perf_counter() - started


if __name__ == "__main__":
    main()
