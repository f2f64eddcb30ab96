"""The blueprint that the API's routes are declared on."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from apiflask import APIBlueprint
from flask import Response
from pydantic import BaseModel
from pydantic_core import to_json

from services.gateway.http.languages import say
from shared.core.pacing import paced

F = TypeVar("F", bound=Callable[..., Any])

# A list of more items than this is written a few at a time.
LONG = 100


class API(APIBlueprint):
    def output(
        self, schema: Any, status_code: int = 200, *args: Any, **options: Any
    ) -> Callable[[F], F]:
        """Writes an answer straight from its model.

        APIFlask would copy it into dicts first, which for a large group holds the process for tens
        of milliseconds.
        """
        documented = super().output(schema, status_code, *args, **options)

        def decorate(route: Callable[..., Any]) -> Any:
            @wraps(route)
            def answer(**arguments: Any) -> Any:
                given = route(**arguments)
                model, status = given if isinstance(given, tuple) else (given, status_code)
                if not isinstance(model, BaseModel):
                    return given
                return Response(_as_json(model), status, mimetype="application/json")

            return documented(answer)

        return decorate


def _as_json(model: BaseModel) -> bytes:
    fields = vars(model)
    if not any(isinstance(value, list) and len(value) > LONG for value in fields.values()):
        return _written(model)
    written = (to_json(name) + b":" + _in_parts(value) for name, value in fields.items())
    return b"{%s}" % b",".join(written)


def _in_parts(value: object) -> bytes:
    if isinstance(value, list):
        return b"[%s]" % b",".join(map(_written, paced(value)))
    return _written(value)


def _written(value: object) -> bytes:
    """A field whose type is `Message` comes out in the request's language."""
    return to_json(value, context=say)
