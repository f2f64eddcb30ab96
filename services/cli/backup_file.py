"""The backup file: one JSON object, with a format number and a checksum."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import IO, Any

from shared.core.errors import Invalid
from shared.storage.keys import KEPT
from shared.storage.records import FORMAT, NewerFormat
from shared.storage.snapshot import Entry

KIND = "parlour-backup"
HOLDERS = {"string": str, "list": list, "set": list, "hash": dict, "zset": dict}


def write(file: IO[bytes], entries: Sequence[Entry], taken: datetime) -> None:
    """An entry to a line, so that the file can be searched and compared."""
    head = {
        "kind": KIND,
        "format": FORMAT,
        "taken": taken.isoformat(timespec="seconds"),
        "sha256": _checksum(entries),
    }
    file.write(json.dumps(head).removesuffix("}").encode() + b', "entries": [')
    for number, entry in enumerate(entries):
        file.write((b",\n" if number else b"\n") + _line(entry))
    file.write(b"\n]}\n")


def read(data: bytes) -> list[Entry]:
    try:
        backup = json.loads(data)
    except (ValueError, RecursionError):
        raise _damaged("it is not whole, valid JSON") from None
    if not isinstance(backup, dict) or backup.get("kind") != KIND:
        raise Invalid("bad_backup", "This file is not a Parlour backup. Nothing was restored.")
    found = backup.get("format")
    if type(found) is not int or found < 1 or not isinstance(backup.get("entries"), list):
        raise _damaged("its format number or its entries are missing")
    if found > FORMAT:
        raise NewerFormat(found)
    entries = [_entry(item) for item in backup["entries"]]
    if _checksum(entries) != backup.get("sha256"):
        raise _damaged("its contents do not match its checksum")
    return entries


def _entry(item: Any) -> Entry:
    try:
        entry = Entry(**item)
        if entry.key.startswith(KEPT) and isinstance(entry.value, HOLDERS[entry.type]):
            return entry
    except (TypeError, KeyError, AttributeError):
        pass
    raise _damaged("one of its entries is malformed")


def _line(entry: Entry) -> bytes:
    fields = {name: getattr(entry, name) for name in ("key", "type", "value", "expires_in")}
    return json.dumps(fields, sort_keys=True, separators=(",", ":")).encode()


def _checksum(entries: Iterable[Entry]) -> str:
    """Of what the entries say, so that new line ends or indentation do no harm."""
    digest = hashlib.sha256()
    for entry in entries:
        digest.update(_line(entry))
    return digest.hexdigest()


def _damaged(reason: str) -> Invalid:
    return Invalid("bad_backup", f"This backup is damaged: {reason}. Nothing was restored.")
