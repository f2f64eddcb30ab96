"""What monitors ask: is the process alive, can it work, and how is the site doing."""

from flask import Blueprint, Response
from prometheus_client import CONTENT_TYPE_LATEST

from services.gateway.http.context import parts, site
from shared import monitoring

blueprint = Blueprint("operations", __name__)


@blueprint.get("/healthz")
def healthz() -> dict[str, str]:
    return {"status": "ok"}


@blueprint.get("/readyz")
def readyz() -> dict[str, str]:
    warning = monitoring.check_ready(site())
    return {"status": "ok"} | ({"warning": warning} if warning else {})


@blueprint.get("/metrics")
def metrics() -> Response:
    parts().request_metrics.flush(site())
    return Response(monitoring.metrics(site()), content_type=CONTENT_TYPE_LATEST)
