"""The classroom's pages. They are the same for everybody: their scripts ask the API for more."""

from flask import Blueprint, render_template

from services.gateway.groups.pages import named_languages
from shared.classroom.pictures import PICTURES

blueprint = Blueprint("class_pages", __name__)


@blueprint.get("/sign-in")
def sign_in() -> str:
    return render_template("classroom/sign_in.html")


@blueprint.get("/groups/<group_id>/class")
def class_page(group_id: str) -> str:
    return render_template(
        "classroom/class.html", group_id=group_id, languages=named_languages(), pictures=PICTURES
    )


@blueprint.get("/groups/<group_id>/sets/<set_id>")
def results(group_id: str, set_id: str) -> str:
    return render_template("classroom/results.html", group_id=group_id, set_id=set_id)


@blueprint.get("/groups/<group_id>/pupils/<member_id>")
def pupil(group_id: str, member_id: str) -> str:
    return render_template("classroom/pupil.html", group_id=group_id, member_id=member_id)


@blueprint.get("/groups/<group_id>/wall")
def wall(group_id: str) -> str:
    return render_template("classroom/wall.html", group_id=group_id)
