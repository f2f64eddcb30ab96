"""Turns a host's word file into words and clues. It needs no site, so it can run in any process."""

import re

from shared.core.errors import Invalid
from shared.core.text import tidy
from shared.words.language import Language, language
from shared.words.reading import reader
from shared.words.reading.terms import MEGABYTE, Choices, Limits, Reading

LIST_LIMITS = Limits(size=MEGABYTE, words=5000)
LONGEST_CLUE = 200
BLANK = "____"


def read(
    source: bytes | str, language_code: str, choices: Choices, as_written: bool = False
) -> tuple[Reading, dict[str, str]]:
    """What the reader found, and each word with the clue that players are shown, or ""."""
    spoken = language(language_code)
    reading = reader.read(source, spoken, LIST_LIMITS, choices)
    return reading, {
        word: _list_clue(word, clue or "", spoken) for word, clue, _ in reading.entries
    }


def _list_clue(word: str, clue: str, spoken: Language) -> str:
    """Blanks each word of the clue that gives the answer away.

    All of it goes, since "____cil" tells of "pen" as plainly as "pencil" does.
    """
    answer = spoken.fold(word)
    # As in "making" and "happiness", an ending may take the place of the last letter.
    stem = f"{answer[:-1]}i" if answer[-1] in "ey" and len(answer) > 3 else answer

    def blanked(found: re.Match[str]) -> str:
        folded = spoken.fold(found[0])
        return BLANK if answer in folded or folded.startswith(stem) else found[0]

    clue = re.sub(r"[^\W\d_]+", blanked, clue)
    if not clue.replace(BLANK, "").strip():
        return ""
    if len(clue) > LONGEST_CLUE:
        clue = clue[: LONGEST_CLUE - 1] + "…"
    try:
        return tidy(clue, "clue", LONGEST_CLUE)
    except Invalid:
        return ""
