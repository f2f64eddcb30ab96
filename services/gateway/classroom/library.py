"""A host's own lists, which belong to no one group."""

from functools import partial

from pydantic import BaseModel, Field

from services.gateway.classroom.sets import written_words
from services.gateway.groups import word_files
from services.gateway.groups.uploads import large_body
from services.gateway.groups.word_files import LARGEST_UPLOAD, TakenWord, WordFile
from services.gateway.http import allowances, identity
from services.gateway.http.api import API
from services.gateway.http.bodies import Handle, Typed
from services.gateway.http.context import site
from shared.classroom import library
from shared.words.language import language

blueprint = API("library", __name__, url_prefix="/library", tag="Classroom")


class NewList(WordFile):
    title: Typed
    language: Handle = Field("en")


class SavedListView(BaseModel):
    id: str
    title: str
    language: str
    count: int


class SavedWords(SavedListView):
    words: list[TakenWord]


class Library(BaseModel):
    lists: list[SavedListView]


@blueprint.get("")
@blueprint.output(Library)
def listed() -> Library:
    """Your lists, by title"""
    found = library.listed(site(), identity.reader_id())
    return Library(lists=[SavedListView(**vars(saved)) for saved in found])


@blueprint.post("")
@large_body(LARGEST_UPLOAD, library.expect_host)
@blueprint.input(NewList, arg_name="body")
@blueprint.output(SavedListView, status_code=201)
def add(body: NewList) -> SavedListView:
    """Keep a list, read as a set's words are (a host of any group)"""
    return _save(body, None)


@blueprint.get("/<list_id>")
@blueprint.output(SavedWords)
def read(list_id: str) -> SavedWords:
    """A list of yours, with its words"""
    saved, words = library.find(site(), identity.reader_id(), list_id)
    return SavedWords(**vars(saved), words=word_files.taken(dict(words)))


@blueprint.put("/<list_id>")
@large_body(LARGEST_UPLOAD, library.expect_host)
@blueprint.input(NewList, arg_name="body")
@blueprint.output(SavedListView)
def replace(list_id: str, body: NewList) -> SavedListView:
    """Replace a list. Sets that were made from it stay as they are"""
    return _save(body, list_id)


@blueprint.delete("/<list_id>")
@blueprint.output({}, status_code=204)
def delete(list_id: str) -> str:
    """Delete a list"""
    library.delete(site(), identity.writer().id, list_id)
    return ""


def _save(body: NewList, list_id: str | None) -> SavedListView:
    player_id, spoken = identity.reader_id(), language(body.language)
    words, check = written_words(body, spoken), partial(allowances.add_to_group, player_id)
    saved = library.save(site(), player_id, body.title, spoken.code, words, list_id, check)
    return SavedListView(**vars(saved))
