"""A subject's folder holds its routes, `templates/` and `static/`, joined as one blueprint."""

from collections.abc import Iterable
from pathlib import Path

from apiflask import APIBlueprint
from flask import Blueprint, Flask
from jinja2 import FileSystemLoader, PrefixLoader

from services.gateway.http.openapi import PREFIX


def subject(package: str, pages: Iterable[Blueprint], api: Iterable[Blueprint] = ()) -> Blueprint:
    whole = APIBlueprint(package.rpartition(".")[2], package, enable_openapi=False)
    for blueprint in pages:
        whole.register_blueprint(blueprint)
    for blueprint in api:
        whole.register_blueprint(blueprint, url_prefix=PREFIX + (blueprint.url_prefix or ""))
    return whole


def install(app: Flask, subjects: Iterable[Blueprint]) -> None:
    """A template is named with its subject: groups/templates/host.html is "groups/host.html"."""
    loaders = {}
    for blueprint in subjects:
        app.register_blueprint(blueprint)
        loaders[blueprint.name] = FileSystemLoader(Path(blueprint.root_path, "templates"))
    app.jinja_env.loader = PrefixLoader(loaders)
