"""Stage 2, for plain text: the lines that say something, without their bullets and comments."""

import re
from collections.abc import Iterator

from shared.core.messages import t, tc
from shared.words.reading import cells
from shared.words.reading.table import SAMPLE, Report, Row, Table, mostly

# Shapes, and the symbol fonts from which Word takes its bullets.
_SYMBOL = r"[•‣⁃·∙§→❑❖➢➤✓✔☐☑★\u25a0-\u25ff\uf020-\uf0ff]"
_BULLET = re.compile(
    rf"""(?: \(?\#?\d{{1,7}}(?:[.)\]:]|\s[-–—])(?!\d)     # 1.  2)  (3)  4 -
          | \#\d++(?=\s) | \d++(?=[ ]++[^\W\d][^,;\d]*+$) # 5 and #6, but no date in a CSV file
          | \(?(?:[A-Za-z]|[ivx]{{2,4}})[.)](?=\s)        # a.  (b)  iv)
          | [-*+>](?=\s) | o(?=\t|\s\s) | -(?=[^\W\d]) | \*(?=[^\W\d][^*]*+$) | [–—] | {_SYMBOL}
          | [\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff]\ufe0f?(?=[ ]\w)  # an emoji
        ) \s* (?:\[[ xX]\]\s)?""",
    re.VERBOSE,
)
_LATER_SYMBOL = re.compile(rf"(?:(?<=\t)|(?<=  )){_SYMBOL}\s*+")
_LATER_NUMBER = re.compile(r"(?<=[\s,;])\(?\d{1,4}[.)]\s*+(?=[^\W\d])")
_COMMENT = re.compile(r"#(?![,;\t|]|\d+[.:)]?\s+\S+$)|//|```")
_UNDERLINE = re.compile(r"[-=_~|:+ ]{3,}")
# A word and a footnote's star or a line to write on; or words, but no clue, and a comment.
_TRAILED = re.compile(
    r"""((?:[^\W_]++[ '’]?){1,2}+) \s*+ (?:\*|…|[_.…][_.…\s]++)
    | ((?:[^\W_]++|[ ]|[,;](?![ ]*+\w++[ ]\w))++) \t*+ (?:\#(?!\d)|//).*""",
    re.VERBOSE,
)
_STOP_IN_QUOTES = re.compile(r"(“\w++)(?:(,)|\.)”")
_QUOTED_FIELD = re.compile(r'(?<![^,;\t|\n])"(?:[^"]++|"")*+"(?![^,;\t|\n])')
# "Zeitung/P", but not two words such as "cat/dog".
_FLAGGED_STEM = re.compile(r"[^\s/]++/(?![^\W\d_A-Z]{3,}+(?:/|$))[^\s/]++(?:\t.*| \w\w:.*)?")


def hunspell(text: str, report: Report) -> Table | None:
    """None unless the text is a hunspell dictionary."""
    top = [line.rstrip() for line in text.split("\n", SAMPLE)[:SAMPLE] if line.strip()]
    is_counted = bool(top) and top[0].isdecimal() and any("/" in line for line in top)
    if not is_counted and not mostly(map(_FLAGGED_STEM.fullmatch, top)):
        return None
    report.notes.append(t("Hunspell lists stems, and some of them may not be words on their own."))
    stems = (re.split(r"[/\t#]| \w\w:", line, maxsplit=1)[0] for line in text.split("\n"))
    rows = [Row(number, [stem]) for number, stem in enumerate(map(cells.tidy, stems), 1) if stem]
    if is_counted:
        report.leave_out(rows[0].line, rows.pop(0).text, t("the dictionary's count of words"))
    return Table(tc("file read as", "a hunspell dictionary"), rows, freehand=False)


def whole(text: str, initials: bool = False) -> list[Row]:
    """Each line that says something, as a row of one cell. With `initials`, "J." is no bullet."""
    rows: list[Row] = []
    after_gap = False
    for number, line in _numbered(text):
        if line.isalpha():
            rows.append(Row(number, [line], after_gap=after_gap))
        elif _UNDERLINE.fullmatch(bare := line.strip()) or not bare.strip(",;\t "):
            if rows and not after_gap and _UNDERLINE.fullmatch(bare):
                rows[-1].emphasised = True
            after_gap = True
            continue
        elif _COMMENT.match(bare):
            continue
        else:
            bullet = None if initials and re.match(r"[A-Z]\.", bare) else _BULLET.match(bare)
            for item in _side_by_side(bare[bullet.end() :]) if bullet else [line.strip(" ")]:
                rows.append(Row(number, [_without_trimmings(item)], bool(bullet), after_gap))
        after_gap = False
    return rows


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    """Lines as an editor counts them, but joined where a quoted field runs over a few."""

    def joined(field: re.Match[str]) -> str:
        return field[0].replace("\n", "\v") if field[0].count("\n") < 20 else field[0]

    number = 1
    for line in _QUOTED_FIELD.sub(joined, text).split("\n"):
        yield number, line
        number += 1 + line.count("\v")


def _side_by_side(line: str) -> list[str]:
    """The items of a line that a bullet began, such as "cat  2. dog  3. hen"."""
    line = _LATER_SYMBOL.sub("", line)
    items = [item.strip(" \t,;") for item in _LATER_NUMBER.split(line)]
    return items if len(items) > 1 and mostly(item.count(" ") < 2 for item in items) else [line]


def _without_trimmings(line: str) -> str:
    may_trail = not line[-1:].isalnum() or "#" in line or "//" in line
    if may_trail and (trailed := _TRAILED.fullmatch(line)):
        return (trailed[1] or trailed[2]).rstrip()
    return _STOP_IN_QUOTES.sub(r"\1”\2", line) if line.startswith("“") else line
