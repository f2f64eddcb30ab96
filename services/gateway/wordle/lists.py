"""The word lists on offer, with what a page needs to let people type in their languages."""

from pydantic import BaseModel, Field

from services.gateway.http.api import API
from services.gateway.http.context import site
from shared.words import lists
from shared.words.wordlist import WordList

blueprint = API("word_lists", __name__, url_prefix="/wordle/lists", tag="Words")


class ListSummary(BaseModel):
    name: str
    title: str
    language: str
    lengths: tuple[int, ...]
    daily_length: int | None = Field(description="Null if the daily word may have any of them.")


class Lists(BaseModel):
    lists: list[ListSummary]


class ListDetails(ListSummary):
    keyboard: tuple[str, ...] = Field(description="A string of letters for each row of keys.")
    folding: dict[str, str] = Field(description="A typed letter's keys, if not its lower case.")
    capitals: dict[str, str] = Field(description="How a letter is shown, if not as its upper case.")
    finals: dict[str, str] = Field(description="How a key is written last in a word, if otherwise.")
    right_to_left: bool = Field(description="Whether its language is written so.")


def summary(words: WordList) -> ListSummary:
    return ListSummary(
        name=words.name,
        title=words.title,
        language=words.language.code,
        lengths=words.lengths,
        daily_length=words.daily_length,
    )


def details(words: WordList) -> ListDetails:
    return ListDetails(
        **summary(words).model_dump(),
        keyboard=words.keyboard,
        folding=words.folding,
        capitals=words.capitals,
        finals=words.finals,
        right_to_left=words.language.right_to_left,
    )


@blueprint.get("")
@blueprint.output(Lists)
@blueprint.doc(security=[])
def offered() -> Lists:
    """The word lists"""
    return Lists(lists=[summary(words) for words in lists.offered(site())])


@blueprint.get("/<name>")
@blueprint.output(ListDetails)
@blueprint.doc(security=[])
def read(name: str) -> ListDetails:
    """A list's keyboard and letters"""
    return details(lists.find(site(), name))
