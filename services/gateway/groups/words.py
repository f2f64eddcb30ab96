"""Where a group's words come from. All of it is for the host alone."""

from collections.abc import Sequence

from pydantic import BaseModel, Field, StrictInt

from services.gateway.groups import word_files
from services.gateway.groups.uploads import large_body
from services.gateway.groups.views import host_does, host_of, host_stores
from services.gateway.groups.word_files import LARGEST_UPLOAD, ListPreview, TakenWord, WordFile
from services.gateway.http.api import API
from services.gateway.http.bodies import Body, Handle, Items, Typed
from services.gateway.http.context import site
from shared.groups import word_source
from shared.groups.access import Membership
from shared.storage.change import Change
from shared.words.language import Language, language

blueprint = API("group_words", __name__, url_prefix="/groups/<group_id>/words", tag="Groups")

# Two thousand words, at six bytes a letter in JSON.
LARGEST_EXCEPTIONS = 256 * 1024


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
    return word_files.preview_words(body, _language(group_id, body))


@blueprint.put("/own")
@large_body(LARGEST_UPLOAD)
@blueprint.input(WordFile, arg_name="body")
@blueprint.output(WordSource)
def use_own_list(group_id: str, body: WordFile) -> WordSource:
    """Draw from a list of your own, of up to 5,000 words (host)"""
    spoken = _language(group_id, body)
    clues = word_files.words(body, spoken)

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
        own=word_files.taken(word_source.own_list(site(), group)),
    )


def _language(group_id: str, body: WordFile) -> Language:
    return language(body.language or host_of(group_id).group.language)
