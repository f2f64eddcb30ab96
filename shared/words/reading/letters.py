"""Takes off what an e-mail or a letter has around a list: headers, a greeting and a signature."""

import re

from shared.words.reading.table import Notes, Row

_HEADER = re.compile(r"(From|To|Cc|Sent|Date|Subject):\s")
_GREETING = re.compile(r"(?:Hi|Hello|Dear|Good (?:morning|afternoon))(?: [^,:;\t]{1,40})?[,!]")
_CLOSING = re.compile(
    r"""(?: (?:Many|Kind|Best|Warm|With)[ ](?i:thanks|regards|wishes) | Thank[ ]you
          | Yours[ ](?i:sincerely|faithfully) | Thanks | Regards | Best | Cheers | Sincerely
          | Sent[ ]from[ ].*
        ) [,.!]?""",
    re.VERBOSE,
)
_LONGEST_IN_LINES = 10


def body(rows: list[Row], notes: Notes) -> list[Row]:
    """`rows` are whole lines. A greeting or a closing counts only if a blank line sets it apart."""
    start = _start(rows)
    end = _end(rows, is_letter=start > 0)
    if start >= end:
        return rows
    for row in rows[:start] + rows[end:]:
        notes.leave_out(row.line, row.text, "part of the message around the list")
    return rows[start:end]


def _start(rows: list[Row]) -> int:
    top = rows[:_LONGEST_IN_LINES]
    headers = {found[1]: n for n, row in enumerate(top) if (found := _HEADER.match(row.text))}
    start = max(headers.values()) + 1 if headers.keys() >= {"From", "Subject"} else 0
    following = rows[start : start + 2]
    greets = len(following) == 2 and _GREETING.fullmatch(following[0].text)
    return start + bool(greets and following[1].after_gap)


def _end(rows: list[Row], is_letter: bool) -> int:
    for index in range(max(1, len(rows) - _LONGEST_IN_LINES), len(rows)):
        row, above = rows[index], rows[index - 1]
        # Without a greeting, "Thanks" or "Best," is as likely to be one of the words.
        stands_out = not (row.text.isalpha() or above.after_gap or above.text.endswith(","))
        is_apart = row.after_gap and not row.bulleted
        if is_apart and (is_letter or stands_out) and _CLOSING.fullmatch(row.text):
            return index
    return len(rows)
