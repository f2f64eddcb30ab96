"""What a teacher prints. These pages hold their data, so they are for hosts alone."""

from flask import Blueprint

blueprint = Blueprint("paper", __name__)
