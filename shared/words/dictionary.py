"""The words that may be guessed, held compactly and read one length at a time."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from shared.words.folders import files_by_length


class PackedWords:
    """Words of one length, sorted and joined into one string, and found by bisection.

    That costs about a byte a letter, where a set costs some ninety bytes a word.
    """

    def __init__(self, length: int, words: Iterable[str]) -> None:
        self._length = length
        self._text = "".join(sorted(words))
        self._starts = range(0, len(self._text), length)

    def __contains__(self, word: str) -> bool:
        index = bisect_left(self._starts, word, key=self._word_at)
        return index < len(self._starts) and self._word_at(self._starts[index]) == word

    def __iter__(self) -> Iterator[str]:
        return map(self._word_at, self._starts)

    def _word_at(self, start: int) -> str:
        return self._text[start : start + self._length]


@cache
def _files(code: str) -> dict[int, Path]:
    return files_by_length(code, "guesses")


def has_dictionary(code: str, length: int) -> bool:
    return length in _files(code)


@cache
def dictionary(code: str, length: int) -> PackedWords:
    """A language's folded words of a length for which it `has_dictionary`."""
    return PackedWords(length, _files(code)[length].read_text("utf-8").split())
