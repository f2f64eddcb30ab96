"""Reads the opponents: Parlour's own from roster.toml, then a host's from a file of theirs."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from shared.core.errors import Invalid
from shared.core.messages import Message
from shared.tictactoe.rules import Shape

BUILT_IN = Path(__file__).with_name("roster.toml")
ID = re.compile(r"[a-z][a-z0-9-]{0,31}")
# Where an opponent's id may stand, this word asks for a person instead.
FRIEND = "friend"
# The rules that look ahead, and so may use all of their thinking time.
SEARCHING_RULES = frozenset({"novice", "adept", "minimax"})

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]
Sentence = Annotated[str, StringConstraints(strip_whitespace=True, max_length=160)]


class Entry(BaseModel):
    """What a file may say about one opponent."""

    model_config = ConfigDict(extra="forbid")

    name: Name
    title: Name
    character: Sentence = ""
    celebration: Annotated[Sentence, Field(min_length=1)]
    rules: Annotated[tuple[str, ...], Field(min_length=1)]


@dataclass(frozen=True, slots=True)
class Opponent:
    """The words of Parlour's own are `Message`s. A host's are shown as they were written."""

    id: str
    name: str
    title: str
    character: str
    celebration: str
    rules: tuple[str, ...]
    source: Path

    def thinks_long(self, shape: Shape) -> bool:
        """Whether a move on this board may need a search, and so belongs on the deep queue."""
        return not shape.is_tiny and not SEARCHING_RULES.isdisjoint(self.rules)


class Roster(dict[str, Opponent]):
    """Every opponent by id, in the order of the files."""


def load(extra: Path | None = None) -> Roster:
    roster = Roster({opponent.id: opponent for opponent in _read(BUILT_IN)})
    for opponent in _read(extra) if extra else ():
        if opponent.id in roster or opponent.id == FRIEND:
            raise mistake(opponent.source, opponent.id, "this id is taken; choose another")
        roster[opponent.id] = opponent
    return roster


def mistake(source: Path, opponent_id: str, fault: str) -> Invalid:
    return Invalid("bad_opponents", f'{source}: opponent "{opponent_id}": {fault}.')


def _read(source: Path) -> list[Opponent]:
    try:
        tables = tomllib.loads(source.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise Invalid("bad_opponents", f"{source}: cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Invalid("bad_opponents", f"{source}: must be saved as UTF-8 text.") from None
    except tomllib.TOMLDecodeError as error:
        raise Invalid("bad_opponents", f"{source}: is not valid TOML: {error}.") from None
    return [_opponent(source, opponent_id, table) for opponent_id, table in tables.items()]


def _opponent(source: Path, opponent_id: str, table: object) -> Opponent:
    if not isinstance(table, dict):
        raise mistake(source, opponent_id, "begin each opponent with its id in brackets: [rosa]")
    if not ID.fullmatch(opponent_id):
        fault = "an id is a small letter, then up to 31 small letters, digits or hyphens"
        raise mistake(source, opponent_id, fault)
    try:
        entry = Entry.model_validate(table)
    except ValidationError as error:
        raise mistake(source, opponent_id, "; ".join(_faults(error))) from None
    words = entry.model_dump(exclude={"rules"})
    if source == BUILT_IN:
        words = {field: Message(text) for field, text in words.items()}
    return Opponent(id=opponent_id, rules=entry.rules, source=source, **words)


def _faults(error: ValidationError) -> list[str]:
    wording = {
        "missing": "is missing",
        "extra_forbidden": f"is not one of {', '.join(Entry.model_fields)}",
        "tuple_type": 'must be a list, such as ["win", "random"]',
        "string_type": "must be text in quotes",
        "string_too_short": "is empty",
        "too_short": "is empty",
    }
    return [
        f'"{fault["loc"][0]}" {wording.get(fault["type"]) or "is wrong: " + fault["msg"]}'
        for fault in error.errors()
    ]
