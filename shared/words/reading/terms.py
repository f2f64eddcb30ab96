"""What the reader is given, and what it gives back."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from shared.core.errors import Invalid, TooLarge
from shared.core.messages import Message, t, tn

MEGABYTE = 2**20
ALL_COLUMNS = "all"
NO_CLUES = "none"
MOST_SHOWN_LEFT_OUT = 200
"""By a page. The command line prints them all."""


@dataclass(frozen=True)
class Limits:
    size: int = 20 * MEGABYTE
    words: int = 500_000

    def check_size(self, size: int, *, unpacked: bool = False) -> None:
        if size > self.size:
            rounded = float(f"{self.size / MEGABYTE:.3g}")
            limit = int(rounded) if rounded.is_integer() else rounded
            if unpacked:
                detail = t("The file is over the limit of {size} MB once unpacked.", size=limit)
            else:
                detail = t("The file is over the limit of {size} MB.", size=limit)
            raise TooLarge("file_too_large", detail)

    def check_words(self, count: int) -> None:
        if count > self.words:
            detail = tn(
                "The file is over the limit of {count} word.",
                "The file is over the limit of {count} words.",
                self.words,
            )
            raise TooLarge("too_many_words", detail)

    def check_entries(self, count: int) -> None:
        """Bounds the work on lines that may be no words, with room for titles and mistakes."""
        if count > 2 * self.words + 100:
            self.check_words(count)


@dataclass(frozen=True)
class Choices:
    """Answers to the reader's doubts. Whatever is None, it works out for itself."""

    header: str | None = None
    """Either "yes", the first line is a header or title, or "no", the file has neither."""
    column: str | None = None
    """The name or number of the column that holds the words, or "all"."""
    section: str | None = None
    """The name or number of a workbook's sheet, or of one array among several."""
    encoding: str | None = None
    clue_column: str | None = None
    """The name or number of the column that holds the clues, or "none"."""


@dataclass(frozen=True)
class Doubt:
    """Why a file could be read in another way, and the values of `Choices` that would do so."""

    detail: Message
    option: str
    values: tuple[str, ...]


class Ambiguous(Invalid):
    """A doubt too great to guess at."""

    def __init__(self, doubt: Doubt, code: str = "ambiguous_file") -> None:
        super().__init__(code, doubt.detail)
        self.doubt = doubt

    def __reduce__(self) -> tuple[object, ...]:
        return Ambiguous, (self.doubt, self.code)


class Entry(NamedTuple):
    word: str
    clue: str | None
    line: int


class LeftOut(NamedTuple):
    line: int
    text: str
    reason: str
    """A `Message`, for the first `MOST_SHOWN_LEFT_OUT` at least."""


class ColumnUse(NamedTuple):
    name: str
    """What `Choices` calls it."""
    example: str
    holds: Literal["words", "clues"] | None


@dataclass(frozen=True)
class Reading:
    form: Message
    """How the file was understood, to follow "read as"."""
    entries: tuple[Entry, ...]
    left_out: tuple[LeftOut, ...]
    doubts: tuple[Doubt, ...]
    notes: tuple[Message, ...]
    """What else is worth knowing, though there is nothing to choose."""
    columns: tuple[ColumnUse, ...]

    @property
    def words(self) -> list[str]:
        return [entry.word for entry in self.entries]
