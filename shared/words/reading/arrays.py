"""JSON, or arrays pasted from a program, to tables. The text is only ever read, never run.

One forgiving scanner serves both, where `json` would refuse comments, single quotes and trailing
commas, and could not say which line a word was on.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from shared.core.errors import Invalid
from shared.words.reading import headings
from shared.words.reading.cells import is_number, tidy
from shared.words.reading.table import WIDEST, Row, Table
from shared.words.reading.terms import Limits

_COMMENT = r"//[^\n]*+|\#[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?|```\w*+"
_TOKEN = re.compile(
    rf"""(?:[\s,;:=()]++|{_COMMENT})*+
    (?: (?: "(?P<double>(?:[^"\\\n]++|\\.)*+)"
          | '(?P<single>(?:[^'\\\n]++|\\.)*+)'
          | `(?P<back>[^`]*+)`
          | [“‘](?P<curly>[^“”‘’\n]*+)[”’]
          | (?P<bare>[^\s,;:=()\[\]{{}}"'`][^\s,;:=()\[\]{{}}"`]*+)
        ) (?P<key>\s*+:(?:\s*+[\w\ <>.]++(?:\[\w*+\])?\s*+=)?|\s*+=)?
      | (?P<open>[\[{{]) | (?P<close>[\]}}]) | (?P<stray>.) | \Z
    )""",
    re.VERBOSE,
)
_OPENING = re.compile(
    rf"""(?: ^[ \t]*+ | [=(][ \t]*+ | ^[ \t]*+"?\w++"?:[ \t]*+ | \b(?:default|return)[ ] )
    (?: \[ (?:\s++|{_COMMENT})*+ ["'`“‘\[{{] | \{{ (?:\s++|{_COMMENT})*+ (?:["']|\w++[ ]?:) )""",
    re.VERBOSE | re.MULTILINE,
)
_BARE_ARRAY = re.compile(r"\s*+(?:\w[\w ]*+=\s*+)?(?:\[[^\[\]]*+\]|\{\s*+\})[\s;]*+")
_DECLARATION = re.compile(r"\s*+(?:export )?(?:const|let|var) \w++\s*+=")
_ESCAPE = re.compile(r"(?:\\u[\da-fA-F]{4})+|\\x([\da-fA-F]{2})|\\u\{([\da-fA-F]{1,5})\}|\\(.)")
_QUOTED = ("double", "single", "back", "curly")
_LITERALS = ("null", "true", "false", "undefined", "None", "True", "False")
_DEEPEST = 20
_PEEK = 16_384
_VALUES_TO_A_WORD = 5


class _Text(NamedTuple):
    key: str
    line: int
    text: str
    quoted: bool


@dataclass(slots=True)
class _Group:
    key: str
    line: int
    bracket: str
    members: list["_Text | _Group"] = field(default_factory=list)


def is_code(text: str) -> bool:
    start = re.sub(r"(?m)^[ \t]*+(?:#|//).*", "", text[:_PEEK])
    return bool(_OPENING.search(start) or _DECLARATION.match(start) or _BARE_ARRAY.fullmatch(text))


def arrays(text: str, limits: Limits) -> dict[str, Table]:
    """The lists in the text, by name. Those of one name, such as each week's "words", are one."""
    members = _parse(text, limits).members
    groups = [member for member in members if isinstance(member, _Group)]
    if not groups:
        return {"": _strings(members)}
    if len(groups) > 1 and all(group.bracket == "{" and not group.key for group in groups):
        groups = [_Group("", 1, "[", list(groups))]  # JSON Lines

    found: dict[str, list[_Text | _Group]] = defaultdict(list)
    for group in groups:
        for array in _lists_in(group):
            found[array.key] += array.members
    if not found:
        return {"": _keys_as_words(max(groups, key=lambda group: len(group.members)))}
    return {name: _table(members) for name, members in found.items()}


def _parse(text: str, limits: Limits) -> _Group:
    stack = [_Group("", 1, "")]
    key, line, position = "", 1, 0
    for count, token in enumerate(_TOKEN.finditer(text)):
        kind = token.lastgroup
        if kind is None:
            break
        if count % 1024 == 0:
            limits.check_entries(count // _VALUES_TO_A_WORD)
        line += text.count("\n", position, token.end())
        position = token.end()
        if kind == "key":
            key = _unescape(next(filter(None, token.group(*_QUOTED, "bare")), ""))
            continue
        if kind == "open":
            group = _Group(key, line, token[kind])
            stack[-1].members.append(group)
            stack.append(group)
            if len(stack) > _DEEPEST:
                raise _broken(f"Line {line} is nested too deeply to be a list of words.")
        elif kind == "close":
            if stack.pop().bracket + token[kind] not in ("[]", "{}"):
                raise _broken(f"The {token[kind]} on line {line} closes nothing.")
        elif kind == "stray":
            raise _broken(f"A quotation mark on line {line} is never closed.")
        else:
            stack[-1].members.append(_Text(key, line, _unescape(token[kind]), kind != "bare"))
        key = ""
    if len(stack) > 1:
        opened = f"The {stack[-1].bracket} on line {stack[-1].line}"
        raise _broken(f"{opened} is never closed: the file may have been cut short.")
    return stack[0]


def _broken(detail: str) -> Invalid:
    return Invalid("broken_array", detail)


def _unescape(text: str) -> str:
    return _ESCAPE.sub(_escaped, text) if "\\" in text else text


def _escaped(escape: re.Match[str]) -> str:
    if escape[3]:
        return " " if escape[3] in "nrt" else escape[3]
    code = escape[1] or escape[2]
    text: str = chr(int(code, 16)) if code else json.loads(f'"{escape[0]}"')
    return text.encode(errors="replace").decode()  # Half a surrogate pair could not be stored.


def _lists_in(group: _Group) -> Iterator[_Group]:
    """Arrays of words or of records. An array whose records hold lists of words gives those."""
    inner = [member for member in group.members if isinstance(member, _Group)]
    if group.bracket == "[" and group.members and not any(map(_holds_list, inner)):
        yield group
    else:
        for member in inner:
            yield from _lists_in(member)


def _holds_list(record: _Group) -> bool:
    return any(
        isinstance(value, _Group) and value.bracket == "[" and headings.says_word(value.key)
        for value in record.members
    )


def _table(members: list[_Text | _Group]) -> Table:
    if any(isinstance(member, _Text) and member.quoted for member in members):
        # Among quoted words, a bare one is a name in the program, or a null.
        members = [_as_code(member) for member in members]
    columns: dict[str, int] = {}
    rows = []
    for member in members:
        if isinstance(member, _Text):
            cells = [_cell(member)]
        elif member.bracket == "[":
            cells = [_cell(value) for value in member.members]
        else:
            cells = _record(member, columns)
        if any(cells):
            rows.append(Row(member.line, cells))
    return Table("an array", rows, header=list(columns) or None, freehand=False)


def _strings(members: list[_Text | _Group]) -> Table:
    """As in `const words = "cat dog".split(" ")`."""
    strings = [member for member in members if isinstance(member, _Text) and member.quoted]
    rows = [Row(string.line, [_cell(string)]) for string in strings]
    return Table("a program's text", [row for row in rows if any(row.cells)])


def _as_code(member: _Text | _Group) -> _Text | _Group:
    if isinstance(member, _Group) or member.quoted or is_number(member.text):
        return member
    return member._replace(text=f"<{member.text}>")


def _record(record: _Group, columns: dict[str, int]) -> list[str]:
    cells = [""] * len(columns)
    for value in record.members:
        if value.key not in columns and len(columns) < WIDEST:
            columns[value.key] = len(columns)
            cells.append("")
        if value.key in columns:
            cells[columns[value.key]] = _cell(value)
    return cells


def _cell(value: _Text | _Group) -> str:
    if isinstance(value, _Group) or (not value.quoted and value.text in _LITERALS):
        return ""
    return tidy(value.text)


def _keys_as_words(group: _Group) -> Table:
    """An object from each word to its clue or its count; or a single record."""
    first = group.members[0] if group.members else None
    if len(group.members) == 1 and isinstance(first, _Group):
        return _keys_as_words(first)
    is_record = any(headings.says_word(member.key) for member in group.members[:3])
    if is_record and len(group.members) < 5:
        return _table([group])
    rows = [Row(member.line, [tidy(member.key), _cell(member)]) for member in group.members]
    rows = [row for row in rows if row.cells[0]]
    return Table("an object", rows, header=["word", "value"], freehand=False)
