"""What lines of text may have around a list: an e-mail's parts, and labels such as "Week 3"."""

import re

from shared.core.messages import t
from shared.words.reading import cells, labels
from shared.words.reading.table import TITLE, Report, Row

_MAIL_HEADER = re.compile(r"(From|To|Cc|Sent|Date|Subject):\s")
_GREETING = re.compile(r"(?:Hi|Hello|Dear|Good (?:morning|afternoon))(?: [^,:;\t]{1,40})?[,!]")
_CLOSING = re.compile(
    r"""(?: (?:Many|Kind|Best|Warm|With)[ ](?i:thanks|regards|wishes) | Thank[ ]you | Thanks | Best
          | Yours[ ](?i:sincerely|faithfully) | Regards | Cheers | Sincerely | Sent[ ]from[ ].*
        ) [,.!]?""",
    re.VERBOSE,
)
_NUMBERED = re.compile(
    rf"(?:{'|'.join(labels.KNOWN['numbered'])}) \d{{1,3}}[a-z]?(?: of \d++)?(?: ?[-–—:.] *| +|$)",
    re.IGNORECASE,
)
_LABEL = re.compile(r"([^:,;\t]{1,60}+): ++(?=\S)")
# Translators: why a line was left out of a word list that came in an e-mail.
_AROUND = t("part of the message around the list")


def without_message(rows: list[Row], report: Report) -> list[Row]:
    """A greeting or a closing counts only if a blank line sets it apart."""
    top = enumerate(rows[:10], 1)
    headers = {found[1]: end for end, row in top if (found := _MAIL_HEADER.match(row.text))}
    start = max(headers.values()) if headers.keys() >= {"From", "Subject"} else 0
    if start + 1 < len(rows) and _GREETING.fullmatch(rows[start].text):
        start += rows[start + 1].after_gap
    end = len(rows)
    for index in reversed(range(max(start + 1, end - 10), end)):
        row, above = rows[index], rows[index - 1]
        # Without a greeting, "Thanks" or "Best," is as likely to be one of the words.
        stands_out = start or not (row.text.isalpha() or above.after_gap or above.text[-1:] == ",")
        if row.after_gap and not row.bulleted and stands_out and _CLOSING.fullmatch(row.text):
            end = index
    for row in rows[:start] + rows[end:]:
        report.leave_out(row.line, row.text, _AROUND)
    return rows[start:end]


def without_labels(rows: list[Row], report: Report, as_written: bool) -> list[Row]:
    """Takes the start off "Week 3 cat dog" and "Pets: cat, dog"."""
    for row in rows:
        if " " in (line := row.cells[0]) and (label := _label(line, as_written)):
            if as_written and cells.is_written(rest := line[len(label) :]) and rest.count(" ") < 2:
                label = line  # The rest of "Week 3 tricky words" is no entry.
            report.leave_out(row.line, label.rstrip(" -–—:."), TITLE)
            # What follows a label is a list in itself, and has no columns.
            row.cells[0] = line[len(label) :] + ("," if "," in line else "")
    return [row for row in rows if row.cells[0].strip(",")]


def _label(line: str, as_written: bool) -> str:
    if (found := _LABEL.match(line)) and not found[1].islower():
        rest = cells.pieces(line[found.end() : 1000])
        is_title = labels.sounds_like_title(found[1])
        is_word = cells.is_written if as_written and is_title else cells.headword
        are_words = len(rest) > 1 and all(map(is_word, rest[:-1])) and rest[-1].count(" ") < 3
        if (is_title and cells.is_phrase(found[1])) or (
            are_words and (is_title or rest[0].islower())
        ):
            return line if _NUMBERED.fullmatch(line, found.end()) else found[0]
    return found[0] if (found := _NUMBERED.match(line)) else ""
