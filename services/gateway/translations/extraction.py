"""Finds the marked messages in the source, with Babel."""

import io
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract

from shared.tictactoe import roster

ROOT = Path(__file__).parents[3]
# Each marking function, with the places of its messages among its arguments; "c" is a context.
KEYWORDS: dict[str, Any] = {"t": None, "tNodes": None, "tn": (1, 2), "tc": ((1, "c"), 2)}
METHODS = {
    ".py": "python",
    ".js": "javascript",
    ".html": "jinja2.ext:babel_extract",
    ".json": "jinja2.ext:babel_extract",
}
OPTIONS: dict[str, Any] = {"parse_template_string": True, "jsx": False, "silent": "false"}
NOTE = "Translators:"


class Marked(NamedTuple):
    text: str | tuple[str, ...]
    notes: list[str]
    context: str | None

    @property
    def key(self) -> tuple[str | None, str]:
        return self.context, self.text if isinstance(self.text, str) else self.text[0]


def sources() -> list[Path]:
    patterns = ("shared/**/*.py", "services/**/*.py", "services/gateway/*/*/*")
    found = {path for pattern in patterns for path in ROOT.glob(pattern)}
    return sorted(path for path in found if path.suffix in METHODS and path.is_file())


def marked_in(name: str, content: bytes) -> list[Marked]:
    method = METHODS[Path(name).suffix]
    found = extract(method, io.BytesIO(content), KEYWORDS, [NOTE], OPTIONS, strip_comment_tags=True)
    return [Marked(*each[1:]) for each in found]


def template() -> Catalog:
    """Every message, with the files that use it."""
    whole = Catalog(project="Parlour", header_comment="")
    found = [(path, each) for path in sources() for each in marked_in(path.name, path.read_bytes())]
    for path, (text, notes, context) in [*found, *_opponents_lines()]:
        place = path.relative_to(ROOT).as_posix(), 0
        whole.add(text, locations=[place], auto_comments=notes, context=context)
    return whole


def _opponents_lines() -> Iterator[tuple[Path, Marked]]:
    for opponent in tomllib.loads(roster.BUILT_IN.read_text("utf-8")).values():
        for field in ("name", "title", "character", "celebration"):
            note = f"The {field} of the opponent {opponent['name']}."
            yield roster.BUILT_IN, Marked(opponent[field], [note], None)
