"""What the built-in lists cost in memory and per guess, and how much of another list they accept.

python -m benchmarks.word_lists [--answers FILE] [--guesses FILE]
"""

import argparse
import timeit
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from shared.words import builtin
from shared.words.meanings import meaning


def main(answers: Path | None = None, guesses: Path | None = None) -> None:
    tracemalloc.start()
    _serve_every_list()
    held = tracemalloc.get_traced_memory()[0]
    lists = [builtin.load(name) for name in builtin.names()]
    sets = [frozenset(words.guesses(length)) for words in lists for length in words.lengths]
    as_sets = tracemalloc.get_traced_memory()[0] - held
    tracemalloc.stop()
    print(
        f"Every list and meaning: {held / 1e6:.1f} MB, {held / as_sets:.2f}× sets of their "
        f"{sum(map(len, sets)):,} guesses (target: a whole gateway process under 150 MB)"
    )

    english = builtin.load("en")
    sample = english.guesses(5)
    packed, plain = _time(english.accepts, sample), _time(frozenset(sample).__contains__, sample)
    print(f"Checking a guess: {packed * 1e6:.1f} µs, {packed / plain:.0f}× a set")

    for path, target in ((answers, 1.0), (guesses, 0.94)):
        if path:
            words = path.read_text("utf-8").split()
            share = sum(english.accepts(english.language.fold(word)) for word in words) / len(words)
            print(f"Accepted from {path.name}: {share:.2%} (target: {target:.0%})")


def _serve_every_list() -> None:
    for words in map(builtin.load, builtin.names()):
        _ = words.keyboard, words.folding, words.capitals, words.answers()
        for length in words.lengths:
            words.accepts("q" * length)
            meaning(words.language.code, words.answers(length)[0])


def _time(check: Callable[[str], bool], words: tuple[str, ...]) -> float:
    """Seconds a word, in the best of five passes."""
    return min(timeit.repeat(lambda: sum(map(check, words)), number=1, repeat=5)) / len(words)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=Path, help="a list that English should accept whole")
    parser.add_argument("--guesses", type=Path, help="a list that English should nearly cover")
    main(**vars(parser.parse_args()))
