"""A list that a host pastes or uploads, and the preview of what would be taken from it."""

from collections.abc import Callable, Mapping
from typing import Literal

from pydantic import BaseModel, Field, StrictBool

from services.gateway.groups.uploads import in_child_process
from services.gateway.http.bodies import Handle, TextOrFile, Typed
from shared.core.messages import Message
from shared.core.pacing import paced
from shared.groups import own_list
from shared.groups.own_list import LIST_LIMITS
from shared.words.language import Language
from shared.words.reading.terms import MOST_SHOWN_LEFT_OUT, Ambiguous, Choices, Doubt, Reading

# JSON may spend six bytes on one of a file's.
LARGEST_UPLOAD = 6 * LIST_LIMITS.size + 4096


class Upload(TextOrFile):
    file: str | None = Field(None, description="Or a file of up to 1 MB, in base64.")
    header: Handle | None = Field(None, description="This and the next three answer a doubt.")
    column: Typed | None = None
    section: Typed | None = None
    encoding: Handle | None = None

    def content(self) -> bytes | str:
        found = super().content()
        LIST_LIMITS.check_size(len(found))
        return found

    def choices(self, clue_column: str | None = None) -> Choices:
        return Choices(self.header, self.column, self.section, self.encoding, clue_column)


class WordFile(Upload):
    language: Handle | None = Field(None, description="Left out, the group's.")
    clues: StrictBool = Field(True, description="Whether to keep the clues beside the words.")
    clue_column: Typed | None = Field(None, description="One of the preview's columns, or `none`.")


class TakenWord(BaseModel):
    word: str
    clue: str | None


class LeftOutLine(BaseModel):
    line: int
    text: str
    reason: Message


class ReadersDoubt(BaseModel):
    detail: Message
    option: str = Field(description="Send one of `values` as this field to read it otherwise.")
    values: tuple[str, ...]


class ListColumn(BaseModel):
    name: str = Field(description="Send it as `column` or `clue_column` to choose it.")
    example: str
    holds: Literal["words", "clues"] | None


class ChangedClue(BaseModel):
    word: str
    written: str
    shown: str | None


class ListPreview(BaseModel):
    form: Message | None = Field(description="Null, with no words, until a doubt is answered.")
    words: list[TakenWord] = []
    left_out: list[LeftOutLine] = Field([], description=f"The first {MOST_SHOWN_LEFT_OUT}.")
    left_out_count: int = 0
    doubts: list[ReadersDoubt]
    notes: list[Message] = []
    columns: list[ListColumn] = []
    changed_clues: list[ChangedClue] = Field(
        [], description="Those that gave their word away, or were too long."
    )


def words(body: WordFile, spoken: Language, as_written: bool = False) -> dict[str, str]:
    """Each with its clue, or ""."""
    return _read(body, spoken, as_written)[1]


def preview_words(body: WordFile, spoken: Language, as_written: bool = False) -> ListPreview:
    return preview(lambda: _read(body, spoken, as_written), body.clues)


def preview(read: Callable[[], tuple[Reading, dict[str, str]]], has_clues: bool) -> ListPreview:
    try:
        reading, clues = read()
    except Ambiguous as ambiguous:
        return ListPreview(form=None, doubts=[_doubt(ambiguous.doubt)])
    left_out = reading.left_out[:MOST_SHOWN_LEFT_OUT]
    return ListPreview(
        form=reading.form,
        words=taken(clues),
        left_out=[LeftOutLine(**line._asdict()) for line in left_out],
        left_out_count=len(reading.left_out),
        doubts=list(map(_doubt, reading.doubts)),
        notes=list(reading.notes),
        columns=[ListColumn(**column._asdict()) for column in reading.columns],
        changed_clues=[
            ChangedClue(word=word, written=clue, shown=clues[word] or None)
            for word, clue, _ in paced(reading.entries)
            if has_clues and clue and clue != clues[word]
        ],
    )


def taken(clues: Mapping[str, str | None]) -> list[TakenWord]:
    return [TakenWord(word=word, clue=clue or None) for word, clue in paced(clues.items())]


def _read(body: WordFile, spoken: Language, as_written: bool) -> tuple[Reading, dict[str, str]]:
    content, choices = body.content(), body.choices(body.clue_column)
    reading, clues = in_child_process(own_list.read, content, spoken.code, choices, as_written)
    return reading, clues if body.clues else dict.fromkeys(clues, "")


def _doubt(doubt: Doubt) -> ReadersDoubt:
    return ReadersDoubt(detail=doubt.detail, option=doubt.option, values=doubt.values)
