"""Sets of words, as homework or a lesson. Pupils play them on the word game's own routes."""

import datetime
from typing import Literal

from pydantic import BaseModel, Field, StrictBool

from services.gateway.groups import word_files
from services.gateway.groups.uploads import large_body
from services.gateway.groups.views import host_does, host_of, host_stores, member_of
from services.gateway.groups.word_files import LARGEST_UPLOAD, ListPreview, TakenWord, WordFile
from services.gateway.http import identity
from services.gateway.http.api import API
from services.gateway.http.bodies import Body, Day, Handle, Items, Typed
from services.gateway.http.context import site
from shared.classroom import homework, results
from shared.classroom.store.sets import Word, WordSet
from shared.classroom.store.sheets import Summary
from shared.core.pacing import paced
from shared.groups import access, membership
from shared.groups.access import Membership
from shared.groups.hosting import MOST_GROUPS
from shared.storage.change import Change
from shared.words.language import Language, language

blueprint = API("sets", __name__, url_prefix="/groups/<group_id>/sets", tag="Classroom")


class NewSet(WordFile):
    title: Typed
    due: Day | None = Field(None, description="It can still be played afterwards.")
    read_aloud: StrictBool = Field(
        False, description="If so, each word is sent to the pupil's device."
    )
    also: Items[Handle] = Field(
        [], max_length=MOST_GROUPS, description="More groups that you host."
    )


class SetChanges(Body):
    title: Typed | None = None
    due: Day | None = Field(None, description="Null takes the date away.")
    read_aloud: StrictBool | None = None


class WhichSets(BaseModel):
    member: Handle | None = Field(
        None, description="For a host: this member's progress, not yours."
    )
    until: float | None = Field(None, allow_inf_nan=False, description="An answer's `earlier`.")


class GivenSet(BaseModel):
    id: str
    also: list[str] = Field(description="The id of its copy in each of the other groups.")


class SetView(BaseModel):
    id: str
    kind: Literal["homework", "race"]
    title: str
    language: str
    count: int
    made: datetime.date
    due: datetime.date | None
    read_aloud: bool
    done: int = Field(description="How many of its words the member has played to the end.")
    missed: tuple[tuple[int, str], ...] = Field(
        description="The number and word of each that they did not spell rightly at the first try."
    )
    finished: int | None = Field(None, description="For a host: the pupils who have played it all.")


class SetWithWords(SetView):
    words: list[TakenWord] | None = Field(description="For hosts only.")


class Sets(BaseModel):
    sets: list[SetView] = Field(description="Those of up to a year, latest first.")
    earlier: float | None = Field(description="Send it as `until` for the year before.")
    pupils: int | None = Field(None, description="For a host: how many there are.")


def written_words(body: WordFile, spoken: Language) -> tuple[Word, ...]:
    clues = word_files.words(body, spoken, as_written=True)
    return tuple(Word(word, clue or None) for word, clue in paced(clues.items()))


@blueprint.post("/preview")
@large_body(LARGEST_UPLOAD)
@blueprint.input(WordFile, arg_name="body")
@blueprint.output(ListPreview)
def preview(group_id: str, body: WordFile) -> ListPreview:
    """What a set, or a list in your library, would take from a file. Stores nothing (host)"""
    spoken = language(body.language or host_of(group_id).group.language)
    return word_files.preview_words(body, spoken, as_written=True)


@blueprint.post("")
@large_body(LARGEST_UPLOAD)
@blueprint.input(NewSet, arg_name="body")
@blueprint.output(GivenSet, status_code=201)
def give(group_id: str, body: NewSet) -> GivenSet:
    """Give the group a set of words, which is open to it at once (host)

    A word has 2 to 16 letters, and may have spaces, hyphens and apostrophes.
    """
    spoken = language(body.language or host_of(group_id).group.language)
    words = written_words(body, spoken)

    def edit(change: Change, host: Membership) -> list[WordSet]:
        others = (each for each in paced(dict.fromkeys(body.also)) if each != group_id)
        hosts = [host, *(access.as_host(site(), host.member.player, each) for each in others)]
        return homework.give(
            site(), change, hosts, body.title, spoken.code, words, body.due, body.read_aloud
        )

    first, *copies = host_stores(group_id, edit)
    return GivenSet(id=first.id, also=[each.id for each in copies])


@blueprint.get("")
@blueprint.input(WhichSets, location="query", arg_name="query")
@blueprint.output(Sets)
def listed(group_id: str, query: WhichSets) -> Sets:
    """A year of the group's sets, with your progress; for a host, its races too, or one pupil's"""
    here, viewer = site(), host_of(group_id) if query.member else member_of(group_id)
    member = membership.find(here, viewer.group, query.member) if query.member else viewer.member
    year = results.year(here, viewer.group, query.until)
    shown = [each for each in year.sets if viewer.is_host or each.kind == "homework"]
    views = list(map(set_view, paced(shown), results.summaries(here, member, shown)))
    answer = Sets(sets=views, earlier=year.earlier)
    if viewer.is_host and not query.member:
        counts, answer.pupils = results.finished(here, viewer.group, shown)
        for view, count in zip(answer.sets, counts, strict=True):
            view.finished = count
    return answer


@blueprint.get("/<set_id>")
@blueprint.output(SetWithWords)
def read(group_id: str, set_id: str) -> SetWithWords:
    """A set, with your progress; for a host, with its words"""
    return _whole(group_id, set_id)


@blueprint.patch("/<set_id>")
@blueprint.input(SetChanges, arg_name="body")
@blueprint.output(SetWithWords)
def adjust(group_id: str, set_id: str, body: SetChanges) -> SetWithWords:
    """Change a set's title, its date, or whether it is read aloud (host)"""
    given = body.model_dump(exclude_unset=True)
    changes = {name: value for name, value in given.items() if value is not None or name == "due"}
    host_does(
        group_id, lambda change, host: homework.adjust(site(), change, host, set_id, **changes)
    )
    return _whole(group_id, set_id)


@blueprint.delete("/<set_id>")
@blueprint.output({}, status_code=204)
def delete(group_id: str, set_id: str) -> str:
    """Delete a set, with its results (host)"""
    homework.delete(site(), identity.writer().id, group_id, set_id)
    return ""


def _whole(group_id: str, set_id: str) -> SetWithWords:
    here, viewer = site(), member_of(group_id)
    word_set = homework.find(here, viewer, set_id)
    (summary,) = results.summaries(here, viewer.member, [word_set])
    words = word_files.taken(dict(homework.words_of(here, word_set))) if viewer.is_host else None
    return SetWithWords(**dict(set_view(word_set, summary)), words=words)


def set_view(word_set: WordSet, summary: Summary) -> SetView:
    return SetView(**vars(word_set), done=summary.done, missed=summary.missed)
