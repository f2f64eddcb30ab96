"""Live word races."""

from services.gateway.http.subjects import subject
from services.gateway.races import class_races, pages, routes

blueprint = subject(
    __name__, pages=[pages.blueprint], api=[routes.blueprint, class_races.blueprint]
)
