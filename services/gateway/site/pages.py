"""The home page, and the manifest that lets a phone put the site on its home screen."""

from flask import Blueprint, Response, render_template

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def home() -> str:
    return render_template("site/home.html")


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    return Response(render_template("site/manifest.json"), mimetype="application/manifest+json")
