"""The pages of groups. They are the same for everybody: their scripts ask the API for the rest."""

from flask import Blueprint, render_template

from shared.words.language import languages

blueprint = Blueprint("group_pages", __name__)


@blueprint.get("/groups")
def groups() -> str:
    return render_template("groups/index.html")


@blueprint.get("/groups/<group_id>")
def group(group_id: str) -> str:
    return render_template("groups/group.html", group_id=group_id)


@blueprint.get("/groups/<group_id>/host")
def host(group_id: str) -> str:
    by_name = sorted(languages(), key=lambda spoken: spoken.name.casefold())
    return render_template("groups/host.html", group_id=group_id, languages=by_name)
