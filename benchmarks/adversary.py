"""What a guess costs against the adversary, beside an ordinary one, and on a very large list."""

import random
import string
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from benchmarks.rig import games, servers
from shared.wordle import curation
from shared.words import builtin
from shared.words.language import language
from tests.support.client import Client
from tests.support.processes import Stack

GAMES = 100
LARGE = 500_000
TURNS = 6


def main() -> None:
    rng = random.Random(1)
    with servers.durable_redis() as server, Stack(server, "gateway") as stack:
        player = stack.player()
        print("The median guess of the costliest turn, against an ordinary one (target: 3×)")
        for name, length in (("en", 5), ("en", 6), ("en", 11), ("uk", 5)):
            listed = builtin.load(name)
            misses = sorted(set(listed.guesses(length)).difference(listed.answers(length)))
            ordinary, adversary = [], []
            for _ in range(GAMES):
                words = rng.sample(misses, TURNS)
                ordinary.append(_guesses(player, words, mode="practice", list=name))
                adversary.append(_guesses(player, words, mode="adversary", list=name))
            usual = median(seconds for game in ordinary for seconds in game)
            worst = max(map(median, zip(*adversary, strict=False)))
            print(f"  {name}, {length} letters: {worst * 1000:.2f} ms, {worst / usual:.2f}×")

        for length in (5, 11):
            drawn = {
                "".join(rng.choices(string.ascii_lowercase, k=length)) for _ in range(2 * LARGE)
            }
            words = rng.sample(sorted(drawn), LARGE)
            curation.import_list(servers.site_on(server), "large", None, language("en"), words)
            _large_list(stack, [rng.sample(words, TURNS) for _ in range(10)])


def _large_list(stack: Stack, played: list[list[str]]) -> None:
    player, bystander = stack.player(), stack.player()
    # Reads the list into the process, as any game on it does.
    player.post("/wordle/games", mode="practice", list="large")
    start = time.perf_counter()
    player.post("/wordle/games", mode="adversary", list="large")
    first = time.perf_counter() - start

    def play() -> list[float]:
        return [max(_guesses(player, words, mode="adversary", list="large")) for words in played]

    others: list[float] = []
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        while not playing.done():
            others += _guesses(bystander, list(games.MISSES), mode="practice")
    print(
        f"{LARGE:,} words of {len(played[0][0])} letters: the first game starts in {first:.1f} s; "
        f"the slowest guess takes {max(playing.result()) * 1000:.0f} ms, "
        f"and a bystander's slowest {max(others) * 1000:.0f} ms"
    )


def _guesses(player: Client, words: list[str], **options: str) -> list[float]:
    """The seconds that each guess of a new game takes, until the game ends."""
    game = player.post("/wordle/games", length=len(words[0]), **options)
    seconds = []
    for word in words:
        if game["status"] == "playing":
            start = time.perf_counter()
            game = player.post(f"/wordle/games/{game['id']}/guesses", word=word)
            seconds.append(time.perf_counter() - start)
    return seconds


if __name__ == "__main__":
    main()
