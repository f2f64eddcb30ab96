"""What each code stands for. A code's key holds only its digest, as some codes are secrets."""

from shared.core import codes
from shared.core.codes import Kind
from shared.core.errors import NotFound
from shared.core.ids import digest
from shared.core.messages import t
from shared.storage.change import Change
from shared.storage.connection import Redis
from shared.storage.keys import kept


class UnknownCode(NotFound):
    def __init__(self) -> None:
        super().__init__(
            "unknown_code", t("That code does not work. Check it for a slip, or ask for a new one.")
        )


def key(kind: Kind, code: str) -> str:
    return _key(kind, fingerprint(code))


def fingerprint(code: str) -> str:
    return digest(codes.normal(code))


def reserve(change: Change, kind: Kind, target: str, life: int | None = None) -> str:
    """A new code for `target`. Should it be taken, the change is `Stale` and can be made again."""
    code = codes.make(kind)
    change.expect("EXISTS", key(kind, code), reply=0)
    change.write("SET", key(kind, code), target, *(("EX", life) if life else ()))
    return code


def find(redis: Redis, kind: Kind, typed: str) -> str:
    target: str | None = redis.get(key(kind, typed))
    if target is None:
        raise UnknownCode
    return target


def release(change: Change, kind: Kind, code: str) -> None:
    change.write("DEL", key(kind, code))


def release_secret(change: Change, kind: Kind, its_fingerprint: str) -> None:
    change.write("DEL", _key(kind, its_fingerprint))


def _key(kind: Kind, its_fingerprint: str) -> str:
    return kept("code", kind.label, its_fingerprint)
