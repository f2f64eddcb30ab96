"""Playing as the same player on several devices, and getting back in after losing them all."""

import datetime
from contextlib import suppress
from functools import partial
from typing import Literal

from flask import request
from pydantic import BaseModel, Field

from services.gateway.http import code_attempts, identity
from services.gateway.http.addresses import public_url
from services.gateway.http.api import API
from services.gateway.http.bodies import Body, Typed
from services.gateway.http.context import site
from services.gateway.http.identity import as_this_device
from shared.core.errors import Unidentified
from shared.core.ids import digest
from shared.players import devices

blueprint = API("devices", __name__, url_prefix="/players", tag="Players")


class DeviceView(BaseModel):
    added: datetime.date
    this: bool


class Devices(BaseModel):
    devices: list[DeviceView]
    recovery_key_made: datetime.date | None


class LinkCode(BaseModel):
    code: str
    url: str
    seconds: int = Field(description="How long it works.")


class RecoveryKey(BaseModel):
    recovery_key: str = Field(description="Shown only this once.")


class SignIn(Body):
    code: Typed = Field(description="A link code or a recovery key.")


class SignInPreview(BaseModel):
    name: str


class SignedIn(BaseModel):
    id: str
    name: str
    token: str | None = Field(description="Null for a browser, whose cookie is replaced.")


class SignOut(Body):
    devices: Literal["others", "this"]


@blueprint.get("/me/devices")
@blueprint.output(Devices)
def read() -> Devices:
    """The devices that can play as you"""
    player, token = identity.reader(), identity.current_token()
    if player is None or token is None:
        return Devices(devices=[], recovery_key_made=None)
    this = digest(token.secret)
    return Devices(
        devices=[DeviceView(added=d.added, this=d.digest == this) for d in player.devices],
        recovery_key_made=player.recovery.made if player.recovery else None,
    )


@blueprint.post("/me/link-code")
@blueprint.output(LinkCode, status_code=201)
def link() -> LinkCode:
    """Make a code that signs one more device in as you"""
    identity.writer()
    code = as_this_device(partial(devices.new_link, site()))
    return LinkCode(code=code, url=public_url(f"/you?link={code}"), seconds=devices.LINK_LIFE)


@blueprint.post("/me/recovery-key")
@blueprint.output(RecoveryKey, status_code=201)
def recovery_key() -> RecoveryKey:
    """Make a recovery key, in place of any earlier one"""
    identity.writer()
    return RecoveryKey(recovery_key=as_this_device(partial(devices.new_recovery_key, site())))


@blueprint.post("/sign-in/preview")
@blueprint.input(SignIn, arg_name="body")
@blueprint.output(SignInPreview)
@blueprint.doc(security=[])
def preview(body: SignIn) -> SignInPreview:
    """Whom a code would sign you in as, without using it up"""
    with code_attempts.limited(_asker()):
        return SignInPreview(name=devices.opened_by(site(), body.code).name)


@blueprint.post("/sign-in")
@blueprint.input(SignIn, arg_name="body")
@blueprint.output(SignedIn)
@blueprint.doc(security=[])
def sign_in(body: SignIn) -> SignedIn:
    """Become the player whom a link code or recovery key belongs to

    Nothing is merged: what this device played before stays with the player that it was.
    """
    asker = _asker()
    with code_attempts.limited(asker):
        player, token = devices.sign_in(site(), body.code)
    if not _is_browser():
        return SignedIn(id=player.id, name=player.name, token=str(token))
    if asker:
        with suppress(Unidentified):
            as_this_device(devices.sign_out)
    identity.sign_in(token)
    return SignedIn(id=player.id, name=player.name, token=None)


@blueprint.post("/me/sign-out")
@blueprint.input(SignOut, arg_name="body")
@blueprint.output({}, status_code=204)
def sign_out(body: SignOut) -> str:
    """Sign out this device, or all the others

    Signing out the others also ends a recovery key that one of them made or last used.
    """
    identity.writer()
    as_this_device(devices.sign_out if body.devices == "this" else devices.sign_out_others)
    if body.devices == "this":
        forget_cookie()
    return ""


def forget_cookie() -> None:
    if _is_browser():
        identity.sign_in(None)


def _is_browser() -> bool:
    return identity.COOKIE in request.cookies and "Authorization" not in request.headers


def _asker() -> str | None:
    """Signing in needs no identity, and must work from a device whose own has been signed out."""
    if _is_browser():
        identity.refuse_other_sites()
    with suppress(Unidentified):
        return identity.reader_id() or None
    return None
