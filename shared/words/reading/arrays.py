"""Stage 2, for JSON and for arrays pasted from a program. The text is only read, never run.

`json` does the parsing. It takes no comments, single quotes or trailing commas, and cannot say
which line a value was on. So the text is first rewritten as strict JSON, in which every value is
a string that starts with its line: `['cat', 3,]` becomes `["1 cat","1 3"]`.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from shared.core.errors import Invalid
from shared.core.messages import t, tc
from shared.words.reading import cells, labels
from shared.words.reading.table import WIDEST, Row, Table
from shared.words.reading.terms import Limits

_COMMENT = r"//[^\n]*+|\#[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?|```\w*+"
_TOKEN = re.compile(
    rf"""(?: \s++ | {_COMMENT} | ,(?=(?:\s++|{_COMMENT})*+[\]}}]) )*+
    (?: (?P<string> "(?:[^"\\\n]|\\.)*+" | '(?:[^'\\\n]|\\.)*+' | `[^`]*+` | [“‘][^“”‘’\n]*+[”’] )
      | (?P<bare> [^\s,;:=()\[\]{{}}"'`][^\s,;:=()\[\]{{}}"`]*+ ) (?=\s*+(?P<next>.?))
      | (?P<unclosed>["'`]) [^\n]*+ | (?P<sign>.?)
    ) (?P<comma> ,(?!(?:\s++|{_COMMENT})*+[\]}}]) | )""",
    re.VERBOSE,
)
_ESCAPE = re.compile(r'(\\["\\/bfnrt]|\\u[\da-fA-F]{4})|\\x([\da-fA-F]{2})|\\.|"')
_NO_VALUE = ("null", "true", "false", "undefined", "None", "True", "False")
# Where an array or an object starts, with any name that it is given, in the rewritten text.
_LITERAL = re.compile(
    r"""(?: "\d++[ ](?P<name>[\w.]++)" (?::"[^"]*+"(?:\[\])?)? [=:] (?:(?:"[^"]*+"){1,2}\()?
          | ^ | (?<=[(;\]}]) | "\d++[ ]<(?:default|return)>" )
    (?= \[ (?:[\[{?] | "\d++[ ](?!<|\d++")) | \{"[^"]*+"[:,] )""",
    re.VERBOSE,
)
_PLAIN_LIST = re.compile(
    r"""\s*+ (?:\w[\w ]*+=\s*+)? (?: \[ ([^\[\]"'`“‘{]*+) \] | \{(\s*+)\} ) [\s;]*+ \Z
    | \s*+ (?:export[ ])? (?:const|let|var)[ ]\w++\s*+=\s*+ ["'`] ([^"'`]*+) [^\[]*+ \Z""",
    re.VERBOSE,
)


def plain_list(text: str) -> str:
    """`[cat, dog]` and `const words = "cat dog"` are ordinary lists, once the code is taken off."""
    if (found := _PLAIN_LIST.match(text)) and (part := found.lastindex):
        return "\n" * text.count("\n", 0, found.start(part)) + found[part]
    return text


def is_code(text: str) -> bool:
    return _LITERAL.search(_as_json(text[:16_384])) is not None


def tables(text: str, limits: Limits) -> dict[str, Table]:
    """The lists in the text, by name. Those of one name, such as each week's "words", are one."""
    limits.check_entries(sum(map(text.count, ",[{")) // 5)
    arrays: dict[str, list[Any]] = defaultdict(list)
    try:
        literals = list(_literals(_as_json(text)))
        if len(literals) > 1 and all(isinstance(v, dict) and not name for name, v in literals):
            literals = [("", [value for _, value in literals])]  # JSON Lines
        for name, array in (found for literal in literals for found in _arrays_in(*literal)):
            arrays[name] += array
    except json.JSONDecodeError as error:
        line = [1, *re.findall(r'(?<!\\)"(\d+) ', error.doc[: error.pos])][-1]
        detail = t(
            "The list breaks off after line {line}: a bracket, quote or comma is missing.",
            line=str(line),
        )
        raise Invalid("broken_array", detail) from None
    except RecursionError:
        detail = t("It is nested too deeply to be a list of words.")
        raise Invalid("broken_array", detail) from None
    if arrays:
        return {name: _table(array) for name, array in arrays.items()}
    return {"": _keys_as_words(max((value for _, value in literals), key=len, default={}))}


def _as_json(text: str) -> str:
    line, counted = 1, 0

    def rewritten(token: re.Match[str]) -> str:
        nonlocal line, counted
        line, counted = line + text.count("\n", counted, token.end()), token.end()
        string, bare, following, unclosed, sign, comma = token.groups()
        if string:
            inner = string[1:-1]
            return (
                f'"{line} {inner if inner.isalpha() else _ESCAPE.sub(_json_escape, inner)}"{comma}'
            )
        if not bare:
            return "?" if unclosed else f"{sign}{comma}"
        if following not in (":", "=") and not cells.is_number(bare):
            bare = "" if bare in _NO_VALUE else f"<{bare}>"  # A name in the program is no word.
        return f"{json.dumps(f'{line} {bare}')}{comma}"

    return _TOKEN.sub(rewritten, text)


def _json_escape(found: re.Match[str]) -> str:
    return found[1] or (rf"\u00{found[2]}" if found[2] else json.dumps(found[0][-1])[1:-1])


def _literals(strict: str) -> Iterator[tuple[str, Any]]:
    decoder, position = json.JSONDecoder(strict=False), 0
    while found := _LITERAL.search(strict, position):
        value, position = decoder.raw_decode(strict, found.end())
        yield found["name"] or "", value


def _arrays_in(name: str, value: Any) -> Iterator[tuple[str, list[Any]]]:
    """Arrays of words or of records. An array whose records hold lists of words gives those."""
    if isinstance(value, dict):
        for key, member in value.items():
            yield from _arrays_in(_text(key), member)
    elif isinstance(value, list) and value:
        fields = (field for each in value if isinstance(each, dict) for field in each.items())
        lists = [(k, v) for k, v in fields if isinstance(v, list) and labels.says(k, "word")]
        yield from [(_text(key), array) for key, array in lists] or [(name, value)]


def _table(array: list[Any]) -> Table:
    header: list[str] = []
    rows = []
    for member in array:
        if isinstance(member, dict):
            record = {_text(key): value for key, value in member.items()}
            header += [key for key in record if key not in header][: WIDEST - len(header)]
            member = [record.get(key) for key in header]
        rows.append(_row(member if isinstance(member, list) else [member]))
    rows = [row for row in rows if any(row.cells)]
    return Table(tc("file read as", "an array"), rows, header or None, False)


def _keys_as_words(fields: dict[str, Any]) -> Table:
    """An object from each word to its clue or its count; or a single record."""
    while len(fields) == 1 and isinstance(inner := next(iter(fields.values())), dict | list):
        fields = inner if isinstance(inner, dict) else {}
    if len(fields) < 5 and any(labels.says(key, "word") for key in fields):
        return _table([fields])
    rows = [row for field in fields.items() if (row := _row(list(field))).cells[0]]
    return Table(tc("file read as", "an object"), rows, header=["word", "value"], freehand=False)


def _row(values: list[Any]) -> Row:
    for value in values:
        if isinstance(value, str):
            return Row(int(value.partition(" ")[0]), list(map(_text, values)))
    return Row(0, [""])


def _text(value: Any) -> str:
    text = value.partition(" ")[2] if isinstance(value, str) else ""
    if text.isalpha():
        return text
    return cells.tidy(text.encode(errors="replace").decode())  # Half a surrogate pair is no text.
