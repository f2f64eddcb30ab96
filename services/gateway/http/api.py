"""The blueprint that the API's routes are declared on."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from apiflask import APIBlueprint
from flask import Response
from pydantic import BaseModel

F = TypeVar("F", bound=Callable[..., Any])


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
                return Response(model.model_dump_json(), status, mimetype="application/json")

            return documented(answer)

        return decorate
