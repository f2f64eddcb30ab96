"""From pasted text or a file's bytes to the games in it. The content decides the form."""

import re
from collections.abc import Iterator

import charset_normalizer

from shared.core.errors import Invalid, TooLarge
from shared.core.messages import t
from shared.tictactoe.notation import moves, psq, sgf
from shared.tictactoe.notation.transcript import Transcript

# In bytes. A full board of 20×20 takes about 5 kB; the rest is room for comments.
LARGEST = 100_000

_DECLARED = re.compile(rb"CA\[([\w-]{1,20})\]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def read(content: bytes | str) -> Iterator[Transcript]:
    """At least one game."""
    if len(content) > LARGEST:
        detail = t("That is over {most} kB. Open one game at a time.", most=LARGEST // 1000)
        raise TooLarge("too_large", detail)
    text = _decoded(content) if isinstance(content, bytes) else content
    if text is None or _CONTROL.search(text := text.rstrip("\x00\x1a")):
        raise Invalid("bad_record", t("That is not text. Choose a .psq or SGF file."))
    text = re.sub(r"\r{1,2}\n|\r", "\n", text)
    # The earlier sign decides, since a name or a comment may hold the other.
    signs = [(sign.start(), form) for form in (psq, sgf) if (sign := form.START.search(text))]
    form = min(signs, key=lambda sign: sign[0])[1] if signs else moves
    games: Iterator[Transcript] = form.read(text)
    return games


def _decoded(data: bytes) -> str | None:
    declared = _DECLARED.search(data)
    unmarked = ["UTF-16-LE", "UTF-16-BE"] if 0 in data.rstrip(b"\0") else []
    older = [declared[1].decode()] if declared and b"utf" not in declared[1].lower() else ["cp1252"]
    matches = charset_normalizer.from_bytes(
        data,
        cp_isolation=["UTF-8", "UTF-16", "UTF-32", *unmarked, *older],
        threshold=100,
        preemptive_behaviour=False,
    )
    match = min(matches, key=lambda each: unmarked or each.encoding != "utf_8", default=None)
    return None if match is None else str(match)
