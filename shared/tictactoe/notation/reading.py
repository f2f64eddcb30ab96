"""From pasted text or a file's bytes to the games in it. The content decides the form."""

import re
from itertools import islice

from shared.core.errors import Invalid, TooLarge
from shared.core.messages import t
from shared.core.pacing import paced
from shared.tictactoe.notation import moves, psq, sgf
from shared.tictactoe.notation.transcript import Transcript

# In bytes. A full board of 20×20 takes about 5 kB; the rest is room for comments.
LARGEST = 100_000
MOST_GAMES = 1000

_DECLARED = re.compile(rb"CA\[([\w-]{1,20})\]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def read(content: bytes | str) -> list[Transcript]:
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
    games: list[Transcript] = list(paced(islice(form.read(text), MOST_GAMES + 1)))
    if len(games) > MOST_GAMES:
        detail = t("That is over {most} games. Open one game at a time.", most=MOST_GAMES)
        raise TooLarge("too_large", detail)
    return games


def _decoded(data: bytes) -> str | None:
    import charset_normalizer  # 2.5 MB that a gateway seldom needs

    declared = _DECLARED.search(data)
    unmarked = ["UTF-16-LE", "UTF-16-BE"] if 0 in data.rstrip(b"\0") else []
    older = [declared[1].decode()] if declared and b"utf" not in declared[1].lower() else ["cp1252"]
    # Latin-1 takes any bytes, so that a name in an unknown encoding cannot cost the game.
    matches = charset_normalizer.from_bytes(
        data,
        cp_isolation=["UTF-8", "UTF-16", "UTF-32", *unmarked, *older, "latin_1"],
        threshold=100,
        preemptive_behaviour=False,
    )
    order = {"utf_8": 1 if unmarked else 0, "latin_1": 2}
    match = min(matches, key=lambda each: order.get(each.encoding, 1), default=None)
    return None if match is None else str(match)
