"""The words that may be guessed, held compactly and read one length at a time."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from shared.words.folders import files_by_length

_WORDS_IN_A_BLOCK = 32


class PackedWords:
    """A set of words, sorted and joined into short strings; bisection finds the one to search.

    That costs some twelve bytes a word, where a `set` costs about a hundred.
    """

    def __init__(self, words: Iterable[str]) -> None:
        ordered = sorted(words)
        self._firsts = ordered[::_WORDS_IN_A_BLOCK]
        self._blocks = [
            f" {' '.join(ordered[start : start + _WORDS_IN_A_BLOCK])} "
            for start in range(0, len(ordered), _WORDS_IN_A_BLOCK)
        ]

    def __contains__(self, word: str) -> bool:
        block = bisect_right(self._firsts, word) - 1
        return block >= 0 and " " not in word and f" {word} " in self._blocks[block]

    def __iter__(self) -> Iterator[str]:
        return (word for block in self._blocks for word in block.split())


@cache
def _files(code: str) -> dict[int, Path]:
    return files_by_length(code, "guesses")


def has_dictionary(code: str, length: int) -> bool:
    return length in _files(code)


@cache
def dictionary(code: str, length: int) -> PackedWords:
    """A language's folded words of a length for which it `has_dictionary`."""
    return PackedWords(_files(code)[length].read_text("utf-8").split())
