"""Where the site is, as its visitors see it: behind proxies, under a sub-path, over TLS."""

from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, request
from werkzeug.middleware.proxy_fix import ProxyFix

from services.gateway.http.context import site
from shared.core.settings import Settings


def install(app: Flask, settings: Settings) -> None:
    inner: WSGIApplication = app.wsgi_app
    if settings.sub_path:
        inner = _under(settings.sub_path, inner)
    if hops := settings.trusted_proxies:
        inner = ProxyFix(inner, x_for=hops, x_proto=1, x_host=1)
    app.wsgi_app = inner  # type: ignore[method-assign,assignment]
    app.jinja_env.globals["root"] = settings.sub_path
    app.context_processor(lambda: {"public_url": public_url()})


def public_url(path: str = "") -> str:
    """A link that may be passed to somebody else. `path` starts with a slash."""
    return (site().settings.public_url or request.url_root.rstrip("/")) + path


def is_secure() -> bool:
    """Whether the browser reached us over TLS, though a proxy may have ended it."""
    public = urlsplit(site().settings.public_url or "")
    return request.is_secure or (public.scheme == "https" and public.netloc == request.host)


def _under(sub_path: str, app: WSGIApplication) -> WSGIApplication:
    """Serves under a sub-path, whether or not the proxy has taken it off."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        if path == sub_path or path.startswith(f"{sub_path}/"):
            environ["PATH_INFO"] = path.removeprefix(sub_path) or "/"
        environ["SCRIPT_NAME"] = sub_path
        return app(environ, start_response)

    return serve
