"""A player's name, devices and data."""

from services.gateway.http.subjects import subject
from services.gateway.players import devices, pages, personal_data, routes

blueprint = subject(
    __name__,
    pages=[pages.blueprint],
    api=[routes.blueprint, devices.blueprint, personal_data.blueprint],
)
