"""A list that games are played on: its answers, what may be guessed, and the keys to type it."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import chain

from shared.core.errors import Invalid
from shared.core.messages import t
from shared.core.pacing import paced
from shared.words.dictionary import PackedWords, dictionary, has_dictionary
from shared.words.language import Language

LENGTHS = range(3, 12)
USUAL_LENGTH = 5

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS_IN_A_ROW = 11
# What physical keyboards commonly type beyond a to z: Latin-1, Latin Extended-A, Greek, Cyrillic.
_TYPED = "".join(map(chr, (*range(0xC0, 0x180), *range(0x386, 0x3CF), *range(0x400, 0x460))))


class WordList:
    def __init__(
        self,
        name: str,
        title: str,
        language: Language,
        lengths: Iterable[int],
        read_answers: Callable[[int], Iterable[str]],
        daily_length: int | None = None,
    ) -> None:
        """`read_answers` gives the spellings of one length, when they are first needed."""
        self.name = name
        self.title = title
        self.language = language
        self.lengths = tuple(sorted(lengths))
        self.daily_length = daily_length
        self._read_answers = read_answers
        self._answers: dict[int | None, tuple[str, ...]] = {}
        self._folded_answers: dict[int, PackedWords] = {}

    @classmethod
    def of(cls, name: str, title: str, language: Language, words: Iterable[str]) -> "WordList":
        """Somebody's own list. Its daily word may have any of its lengths."""
        by_length: dict[int, list[str]] = defaultdict(list)
        for word in map(language.spell, words):
            if len(word) not in LENGTHS or not language.is_word(word):
                detail = t(
                    "{word} is not a word of {fewest} to {most} letters.",
                    word=repr(word[:40]),
                    fewest=LENGTHS[0],
                    most=LENGTHS[-1],
                )
                raise Invalid("not_a_word", detail)
            by_length[len(word)].append(word)
        if not by_length:
            raise Invalid("empty_list", t("A list needs at least one word."))
        return cls(name, title, language, by_length, by_length.__getitem__)

    def answers(self, length: int | None = None) -> tuple[str, ...]:
        """Sorted spellings, of one length or of all."""
        if length is not None and length not in self.lengths:
            return ()
        if length not in self._answers:
            lengths = self.lengths if length is None else (length,)
            words = set(chain.from_iterable(map(self._read_answers, lengths)))
            self._answers[length] = tuple(sorted(words))
        return self._answers[length]

    @property
    def main_length(self) -> int:
        """For a game whose words must be alike: the daily length, or else the commonest."""
        return self.daily_length or max(self.lengths, key=lambda length: len(self.answers(length)))

    def usual_length(self, boards: int) -> int | None:
        """None if a word may have any of the list's lengths."""
        return self.daily_length if boards == 1 else self.main_length

    def guesses(self, length: int) -> tuple[str, ...]:
        """The answers and the dictionary's words, folded and sorted. Made anew on each call."""
        words = set(map(self.language.fold, self.answers(length)))
        if self.has_dictionary(length):
            words.update(dictionary(self.language.code, length))
        return tuple(sorted(words))

    def has_dictionary(self, length: int) -> bool:
        return has_dictionary(self.language.code, length)

    def accepts(self, folded: str) -> bool:
        """Whether this may be guessed. Where there is no dictionary, any letters may."""
        length = len(folded)
        if not self.has_dictionary(length):
            return self.language.is_word(folded)
        if folded in dictionary(self.language.code, length):
            return True
        if length not in self._folded_answers:
            answers = map(self.language.fold, paced(self.answers(length)))
            self._folded_answers[length] = PackedWords(answers)
        return folded in self._folded_answers[length]

    @cached_property
    def keyboard(self) -> tuple[str, ...]:
        """The language's rows of keys, and above them any other letters that the answers use."""
        used = {self.language.fold(letter) for letter in self._letters}
        rows = self.language.keyboard
        if not rows and any(letter.isascii() for letter in used):
            rows = _QWERTY
        return _in_rows(sorted(used.difference(*rows))) + rows

    @cached_property
    def folding(self) -> dict[str, str]:
        """The keys that a typed letter stands for, wherever that is not simply its lower case."""
        keys = set("".join(self.keyboard))
        folds = "".join(self.language.folds)
        typed = sorted({*_TYPED, "I", *folds, *self.language.upper(folds), *self._letters})
        folded = {letter: self.language.fold(letter) for letter in typed}
        return {
            letter: tiles
            for letter, tiles in folded.items()
            if keys.issuperset(tiles) and tiles != letter.lower()
        }

    @cached_property
    def finals(self) -> dict[str, str]:
        """How a key's letter is written at the end of a word, wherever that differs."""
        folds = self.language.folds.items()
        return {key: letter for letter, key in folds if "FINAL" in unicodedata.name(letter)}

    @cached_property
    def capitals(self) -> dict[str, str]:
        """How a letter is shown, wherever that is not simply its upper case."""
        letters = sorted(self._letters.union(*self.keyboard))
        shown = {letter: self.language.upper(letter) for letter in letters}
        return {letter: capital for letter, capital in shown.items() if capital != letter.upper()}

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset("".join(chain.from_iterable(map(self.answers, self.lengths))))


def _in_rows(letters: list[str]) -> tuple[str, ...]:
    """As few rows as will hold the letters, of nearly equal length."""
    count = -(-len(letters) // _KEYS_IN_A_ROW)
    return tuple(
        "".join(letters[row * len(letters) // count : (row + 1) * len(letters) // count])
        for row in range(count)
    )
