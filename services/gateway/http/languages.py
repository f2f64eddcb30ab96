"""The language of a request: the player's choice, else the browser's, else English."""

from collections.abc import Container, Iterator

from flask import Flask, Response, request
from markupsafe import Markup

from services.gateway.http import addresses
from services.gateway.http.context import parts
from services.gateway.translations.catalog import ENGLISH, Catalog
from shared.core import messages
from shared.core.messages import Message
from shared.storage.keys import DAY
from shared.words import builtin

COOKIE = "parlour-language"
COOKIE_LIFE = 400 * DAY
# Browsers may ask for Norwegian by any of three codes.
ALSO = {"no": "nb", "nn": "nb"}


def install(app: Flask) -> None:
    app.jinja_env.globals.update(
        t=lambda *texts, **values: _for_template(messages.t(*texts, **values)),
        tn=lambda *texts, **values: _for_template(messages.tn(*texts, **values)),
        tc=lambda *texts, **values: _for_template(messages.tc(*texts, **values)),
        say=say,
    )
    app.context_processor(
        lambda: {
            "language": current(),
            "page_languages": parts().catalogs.values(),
            "first_list": _best(builtin.names()),
        }
    )


def current() -> Catalog:
    catalogs = parts().catalogs
    return catalogs[_best(catalogs)]


def say(text: str) -> str:
    """A message in this request's language. Any other text is left as it is."""
    return current().say(text)


def renew_choice(page: Response) -> None:
    """A script sets the cookie, and Safari would keep such a one for only a week."""
    if (chosen := request.cookies.get(COOKIE, "")) in parts().catalogs:
        path, secure = request.script_root or "/", addresses.is_secure()
        page.set_cookie(COOKIE, chosen, COOKIE_LIFE, path=path, secure=secure, samesite="Lax")


def _best(offered: Container[str]) -> str:
    return next((code for code in _wanted() if code in offered), ENGLISH)


def _wanted() -> Iterator[str]:
    """Not `best_match`, which answers "es-MX, en;q=0.5" in English."""
    accepted = (tag for tag, quality in request.accept_languages if quality > 0)
    for tag in (request.cookies.get(COOKIE, ""), *accepted):
        code = tag.replace("_", "-").lower()
        yield code
        primary = code.partition("-")[0]
        yield ALSO.get(primary, primary)


def _for_template(message: Message) -> str:
    """A translation is always text. Only a value that is markup already stays markup."""
    has_markup = any(isinstance(value, Markup) for value in message.values.values())
    return (Markup() if has_markup else "").join(current().pieces(message))
