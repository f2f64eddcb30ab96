"""Live word races."""

from services.gateway.http.subjects import subject
from services.gateway.races import pages, routes

blueprint = subject(__name__, pages=[pages.blueprint], api=[routes.blueprint])
