"""The API's reference page, drawn on the server from the OpenAPI document."""

import json
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from typing import Any, cast

from apiflask import APIFlask
from flask import Blueprint, current_app, get_template_attribute, render_template
from markupsafe import Markup

from services.gateway.http.openapi import PREFIX

blueprint = Blueprint("api_docs", __name__)

Schema = dict[str, Any]

# The subjects that a newcomer needs, in the order in which they need them.
FIRST = ("Players", "Words", "Tic-tac-toe")


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    kind: str
    # The named shape that `kind` speaks of, if any, for a link.
    shape: str | None
    notes: str


@dataclass(frozen=True, slots=True)
class Route:
    method: str
    path: str
    summary: str
    description: str
    takes: list[Row]
    gives: list[Row]


@blueprint.get(f"{PREFIX}/docs")
def page() -> str:
    return render_template("site/api_docs.html", prefix=PREFIX, **_drawn())


@cache
def _drawn() -> dict[str, Markup]:
    """Only once, as it takes a fifth of a second."""
    spec = cast(Schema, cast(APIFlask, current_app).spec)
    reference = Reference(spec["components"]["schemas"])
    subjects: dict[str, list[Route]] = defaultdict(list, {subject: [] for subject in FIRST})
    for path, item in spec["paths"].items():
        for method, operation in item.items():
            subjects[operation["tags"][0]].append(reference.route(method, path, operation))
    template = "site/api_reference.html"
    drawn = render_template(template, subjects=subjects, shapes=reference.shapes())
    introduction = get_template_attribute(template, "prose")(spec["info"]["description"])
    return {"reference": Markup(drawn), "introduction": introduction}


class Reference:
    def __init__(self, schemas: dict[str, Schema]) -> None:
        self._schemas = schemas
        self._mentioned = ["Problem"]

    def route(self, method: str, path: str, operation: Schema) -> Route:
        takes = [
            self._row(f"?{parameter['name']}", parameter["schema"], parameter.get("required"))
            for parameter in operation.get("parameters", [])
            if parameter["in"] == "query"
        ]
        for content in operation.get("requestBody", {}).get("content", {}).values():
            takes += self._fields(self._resolved(content["schema"]), given=False)
        gives = [
            self._answer(status, response)
            for status, response in sorted(operation["responses"].items())
            if status != "default"
        ]
        summary, description = operation.get("summary", ""), operation.get("description", "")
        return Route(method.upper(), path.removeprefix(PREFIX), summary, description, takes, gives)

    def shapes(self) -> dict[str, list[Row]]:
        """The objects that the routes mention, and those that these mention in turn."""
        found = {}
        for name in self._mentioned:
            found[name] = self._fields(self._schemas[name], given=True)
        return dict(sorted(found.items(), key=lambda item: item[0].rpartition(".")[2]))

    def _answer(self, status: str, response: Schema) -> Row:
        content = response.get("content", {})
        if schema := content.get("application/json", {}).get("schema"):
            return Row(status, *self._kind(schema), "")
        return Row(status, "", None, response["description"] if content else "No body.")

    def _fields(self, schema: Schema, given: bool) -> list[Row]:
        needed = () if given else schema.get("required", ())
        fields = schema.get("properties", {})
        return [self._row(name, field, name in needed) for name, field in fields.items()]

    def _row(self, name: str, schema: Schema, required: bool | None) -> Row:
        notes = ["Required."] if required else []
        notes.append(schema.get("description", ""))
        if schema.get("default") is not None:
            notes.append(f"Default: `{json.dumps(schema['default'])}`.")
        return Row(name, *self._kind(schema), " ".join(notes).strip())

    def _kind(self, schema: Schema) -> tuple[str, str | None]:
        resolved = self._resolved(schema)
        if "$ref" in schema and "properties" in resolved:
            name = self._mention(schema["$ref"].rpartition("/")[2])
            return name.rpartition(".")[2], name
        if options := resolved.get("anyOf"):
            kinds = [self._kind(option) for option in options]
            shape = next((shape for _, shape in kinds if shape), None)
            return " or ".join(kind for kind, _ in kinds), shape
        for holder, part in (("list", "items"), ("map", "additionalProperties")):
            if isinstance(resolved.get(part), dict):
                kind, shape = self._kind(resolved[part])
                return f"{holder} of {kind}", shape
        if "enum" in resolved:
            return " | ".join(map(json.dumps, resolved["enum"])), None
        if "minimum" in resolved and "maximum" in resolved:
            return f"{resolved['minimum']:,.0f} to {resolved['maximum']:,.0f}", None
        return resolved.get("format") or resolved.get("type", "any"), None

    def _mention(self, name: str) -> str:
        """The document repeats an object under each that holds it; the page gives it once."""

        def outline(name: str) -> tuple[str, list[str]]:
            return name.rpartition(".")[2], list(self._schemas[name]["properties"])

        for known in self._mentioned:
            if outline(known) == outline(name):
                return known
        self._mentioned.append(name)
        return name

    def _resolved(self, schema: Schema) -> Schema:
        return self._schemas[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
