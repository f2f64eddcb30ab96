"""Bringing statistics from another game, typed in or pasted, and removing them again."""

from typing import Annotated

from pydantic import BaseModel, Field, StrictFloat, StrictInt

from services.gateway.http import allowances, identity
from services.gateway.http.api import API
from services.gateway.http.bodies import Body, Day, Handle
from services.gateway.http.context import site
from services.gateway.wordle.history import ImportedStatistics
from shared.core.errors import Invalid
from shared.core.messages import t
from shared.wordle.importing import actions, pasted, sense
from shared.wordle.rules import USUAL_ATTEMPTS

blueprint = API("word_imports", __name__, url_prefix="/wordle/statistics/imported", tag="Words")

Bars = Annotated[list[StrictInt], Field(min_length=USUAL_ATTEMPTS, max_length=USUAL_ATTEMPTS)]


class TypedFigures(Body):
    played: StrictInt
    streak: StrictInt
    best_streak: StrictInt
    won: StrictInt | None = None
    win_percent: StrictFloat | None = Field(None, description="May stand in for `won`.")
    wins_by_guesses: Bars | None = Field(None, description="May stand in for `won`.")


class NewImport(Body):
    list: Handle = "en"
    timezone: Handle = Field("UTC", description="An IANA name. It decides which date is today.")
    figures: TypedFigures | None = None
    text: str | None = Field(
        None, description=f"Another game's JSON, of up to {pasted.LONGEST:,} characters."
    )
    last_played: Day | None = Field(None, description="The last day that its streak counts.")


class WhichImport(BaseModel):
    list: Handle = "en"


@blueprint.put("")
@blueprint.input(NewImport, arg_name="body")
@blueprint.output(ImportedStatistics)
def bring(body: NewImport) -> ImportedStatistics:
    """Add statistics from another game to your daily word's, in place of any earlier ones

    Send `figures` or `text`. Refusals: `bad_statistics`, `unreadable_statistics`,
    `ambiguous_statistics`.
    """
    player = identity.writer()
    if body.figures is not None and body.text is None:
        figures = sense.check(sense.Claim(**dict(body.figures)))
    elif body.text is not None and body.figures is None:
        figures = pasted.read(body.text)
    else:
        raise Invalid("bad_request", t("Send either `figures` or `text`."))
    allowances.add_records(player.id)
    kept = actions.bring(site(), player.id, body.list, figures, body.timezone, body.last_played)
    return ImportedStatistics.model_validate(kept)


@blueprint.delete("")
@blueprint.input(WhichImport, location="query", arg_name="query")
@blueprint.output({}, status_code=204)
def remove(query: WhichImport) -> str:
    """Remove the statistics that you imported on a list"""
    actions.remove(site(), identity.writer().id, query.list)
    return ""
