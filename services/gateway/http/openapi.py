"""Where the API is, and what its OpenAPI document says of every route."""

from typing import Annotated, Any

from apiflask import APIFlask
from pydantic import Field, WithJsonSchema
from typing_extensions import TypeAliasType

from services.gateway.http.problems import MEDIA_TYPE, Problem
from shared.jobs.work import JobState

PREFIX = "/api/v1"

DESCRIPTION = """\
Make a player with `POST /players`, and send its token as `Authorization: Bearer TOKEN`.
Errors are `application/problem+json`, and a refused request changes nothing.
429 and 503 carry `Retry-After`."""


def _states(title: str, *never: JobState) -> WithJsonSchema:
    values = [state.value for state in JobState if state not in never]
    return WithJsonSchema({"title": title, "type": "string", "enum": values})


# The document's two names for a job's state. A bot's move is never `ready`: it is simply made.
Progress = TypeAliasType("Progress", Annotated[JobState, _states("Progress", JobState.READY)])
CoachState = TypeAliasType("CoachState", Annotated[JobState, _states("CoachState")])


def only_if_set(description: str) -> Any:
    """A field that is left out while it is null, so that older requests get their old answers."""
    return Field(None, description=description, exclude_if=lambda value: value is None)


def describe(app: APIFlask) -> None:
    """What holds for every route, said once in the OpenAPI document."""
    app.description = DESCRIPTION
    app.security_schemes = {"token": {"type": "http", "scheme": "bearer"}}
    app.config.update(
        OPENAPI_VERSION="3.1.0",
        AUTO_SERVERS=False,
        AUTO_404_RESPONSE=False,
        AUTO_VALIDATION_ERROR_RESPONSE=False,
    )

    @app.spec_processor
    def complete(spec: Any) -> Any:
        refusal = {
            "description": "A refusal",
            "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
        }
        spec["components"]["schemas"]["Problem"] = Problem.model_json_schema()
        spec["security"] = [{"token": []}]
        spec["servers"] = [{"url": app.extensions["parlour"].site.settings.sub_path or "/"}]
        spec["paths"] = {path: item for path, item in spec["paths"].items() if PREFIX in path}
        for item in spec["paths"].values():
            for operation in item.values():
                operation["responses"]["default"] = refusal
        return spec
