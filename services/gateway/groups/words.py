"""Where a group's words come from. All of it is for the host alone."""

from base64 import b64decode
from collections.abc import Sequence
from typing import Literal, Self

from pydantic import BaseModel, Field, StrictBool, StrictInt, model_validator

from services.gateway.groups.uploads import in_child_process, large_body
from services.gateway.groups.views import host_does, host_of, host_stores
from services.gateway.http.api import API
from services.gateway.http.bodies import Body, Handle, Items, Typed
from services.gateway.http.context import site
from shared.core.errors import Invalid
from shared.core.messages import Message, t
from shared.core.pacing import paced
from shared.groups import own_list, word_source
from shared.groups.access import Membership
from shared.groups.own_list import LIST_LIMITS
from shared.storage.change import Change
from shared.words.language import Language, language
from shared.words.reading.terms import MOST_SHOWN_LEFT_OUT, Ambiguous, Choices, Doubt, Reading

blueprint = API("group_words", __name__, url_prefix="/groups/<group_id>/words", tag="Groups")

# JSON may spend six bytes on one of a file's.
LARGEST_UPLOAD = 6 * LIST_LIMITS.size + 4096
# Two thousand words, at six bytes a letter in JSON.
LARGEST_EXCEPTIONS = 256 * 1024


class TakenWord(BaseModel):
    word: str
    clue: str | None


class WordSource(BaseModel):
    list: str | None = Field(description="One of the site's lists, or null for the group's own.")
    language: str
    length: int | None
    count: int = Field(description="How many words can be drawn.")
    blocked: tuple[str, ...]
    allowed: tuple[str, ...]
    own: Sequence[TakenWord] = Field(description="The group's own list, if it has one.")


class SiteList(Body):
    list: Handle
    length: StrictInt | None = Field(None, description="Left out, the list's usual length.")


class Exceptions(Body):
    blocked: Items[Typed] | None = Field(None, description="Never drawn.")
    allowed: Items[Typed] | None = Field(None, description="Taken as guesses.")


class WordFile(Body):
    text: str | None = Field(None, description="Pasted words.")
    file: str | None = Field(None, description="Or a file of up to 1 MB, in base64.")
    language: Handle | None = Field(None, description="Left out, the group's.")
    clues: StrictBool = Field(True, description="Whether to keep the clues beside the words.")
    header: Handle | None = Field(None, description="This and the next three answer a doubt.")
    column: Typed | None = None
    section: Typed | None = None
    encoding: Handle | None = None
    clue_column: Typed | None = Field(None, description="One of the preview's columns, or `none`.")

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.text is None) == (self.file is None):
            raise ValueError("Send either `text` or `file`")
        return self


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


@blueprint.get("")
@blueprint.output(WordSource)
def source(group_id: str) -> WordSource:
    """The group's list, and the words that it blocks and allows (host)"""
    return _source(group_id)


@blueprint.patch("")
@large_body(LARGEST_EXCEPTIONS)
@blueprint.input(Exceptions, arg_name="body")
@blueprint.output(WordSource)
def set_exceptions(group_id: str, body: Exceptions) -> WordSource:
    """Replace the blocked words, the allowed words, or both (host)"""

    def edit(change: Change, host: Membership) -> None:
        word_source.set_exceptions(site(), change, host, body.blocked, body.allowed)

    host_stores(group_id, edit)
    return _source(group_id)


@blueprint.put("/list")
@blueprint.input(SiteList, arg_name="body")
@blueprint.output(WordSource)
def use_site_list(group_id: str, body: SiteList) -> WordSource:
    """Draw from one of the site's lists, in place of any own list (host)"""

    def edit(change: Change, host: Membership) -> None:
        word_source.use_site_list(site(), change, host, body.list, body.length)

    host_does(group_id, edit)
    return _source(group_id)


@blueprint.post("/own/preview")
@large_body(LARGEST_UPLOAD)
@blueprint.input(WordFile, arg_name="body")
@blueprint.output(ListPreview)
def preview(group_id: str, body: WordFile) -> ListPreview:
    """What would be taken from a list, and what left out. Stores nothing (host)"""
    try:
        reading, clues = _read(body, _language(group_id, body))
    except Ambiguous as ambiguous:
        return ListPreview(form=None, doubts=[_doubt(ambiguous.doubt)])
    left_out = reading.left_out[:MOST_SHOWN_LEFT_OUT]
    return ListPreview(
        form=reading.form,
        words=_taken(clues),
        left_out=[LeftOutLine(**line._asdict()) for line in left_out],
        left_out_count=len(reading.left_out),
        doubts=list(map(_doubt, reading.doubts)),
        notes=list(reading.notes),
        columns=[ListColumn(**column._asdict()) for column in reading.columns],
        changed_clues=[
            ChangedClue(word=word, written=clue, shown=clues[word] or None)
            for word, clue, _ in paced(reading.entries)
            if body.clues and clue and clue != clues[word]
        ],
    )


@blueprint.put("/own")
@large_body(LARGEST_UPLOAD)
@blueprint.input(WordFile, arg_name="body")
@blueprint.output(WordSource)
def use_own_list(group_id: str, body: WordFile) -> WordSource:
    """Draw from a list of your own, of up to 5,000 words (host)"""
    spoken = _language(group_id, body)
    _, clues = _read(body, spoken)

    def edit(change: Change, host: Membership) -> None:
        word_source.use_own_list(site(), change, host, spoken, clues)

    host_stores(group_id, edit)
    return _source(group_id)


def _source(group_id: str) -> WordSource:
    group = host_of(group_id).group
    return WordSource(
        list=group.list,
        language=group.language,
        length=group.length,
        count=len(word_source.answers(site(), group)),
        blocked=group.blocked,
        allowed=group.allowed,
        own=_taken(word_source.own_list(site(), group)),
    )


def _language(group_id: str, body: WordFile) -> Language:
    return language(body.language or host_of(group_id).group.language)


def _read(body: WordFile, spoken: Language) -> tuple[Reading, dict[str, str]]:
    try:
        content = (body.text or "") if body.file is None else b64decode(body.file, validate=True)
    except ValueError:
        raise Invalid("bad_request", t("`file` is not base64.")) from None
    LIST_LIMITS.check_size(len(content))
    choices = Choices(body.header, body.column, body.section, body.encoding, body.clue_column)
    reading, clues = in_child_process(own_list.read, content, spoken.code, choices)
    return reading, clues if body.clues else dict.fromkeys(clues, "")


def _taken(clues: dict[str, str]) -> list[TakenWord]:
    return [TakenWord(word=word, clue=clue or None) for word, clue in paced(clues.items())]


def _doubt(doubt: Doubt) -> ReadersDoubt:
    return ReadersDoubt(detail=doubt.detail, option=doubt.option, values=doubt.values)
