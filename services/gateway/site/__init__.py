"""What belongs to no one game: the frame of every page, the home page, and monitoring."""

from services.gateway.http.subjects import subject
from services.gateway.site import api_docs, home, monitoring, pages, qr

blueprint = subject(
    __name__,
    pages=[pages.blueprint, api_docs.blueprint, monitoring.blueprint, qr.blueprint],
    api=[home.blueprint],
)
