"""Turns a host's word file into words and clues. It needs no site, so it can run in any process."""

import re

from shared.core.errors import Invalid
from shared.core.text import tidy
from shared.words import written
from shared.words.language import Language, language
from shared.words.reading import reader
from shared.words.reading.cells import WORD
from shared.words.reading.terms import MEGABYTE, Choices, Limits, Reading

LIST_LIMITS = Limits(size=MEGABYTE, words=5000)
LONGEST_CLUE = 200
BLANK = "____"


def read(
    source: bytes | str, language_code: str, choices: Choices, as_written: bool = False
) -> tuple[Reading, dict[str, str]]:
    """What the reader found, and each word with the clue that players are shown, or "".

    `as_written` keeps a spelling list's capitals, spaces, hyphens and apostrophes.
    """
    spoken = language(language_code)
    reading = reader.read(source, spoken, LIST_LIMITS, choices, as_written)
    return reading, {
        word: _list_clue(word, clue or "", spoken, as_written) for word, clue, _ in reading.entries
    }


def _list_clue(word: str, clue: str, spoken: Language, as_written: bool) -> str:
    """Blanks each word of the clue that gives the answer away.

    All of it goes, since "____cil" tells of "pen" as plainly as "pencil" does.
    """
    answer = spoken.fold(written.letters(word))
    # As in "making" and "happiness", an ending may take the place of the last letter.
    stem = f"{answer[:-1]}i" if answer[-1] in "ey" and len(answer) > 3 else answer

    def blanked(found: re.Match[str]) -> str:
        folded = spoken.fold(found[0])
        if as_written and len(answer) < 4:
            return BLANK if folded == answer else found[0]
        return BLANK if answer in folded or folded.startswith(stem) else found[0]

    clue = re.sub(WORD, blanked, _without_phrase(word, clue, spoken))
    if not clue.replace(BLANK, "").strip():
        return ""
    if len(clue) > LONGEST_CLUE:
        clue = clue[: LONGEST_CLUE - 1] + "…"
    try:
        return tidy(clue, "clue", LONGEST_CLUE)
    except Invalid:
        return ""


def _without_phrase(word: str, clue: str, spoken: Language) -> str:
    """Blanks a word of several parts, whichever signs the clue has between them."""
    parts = written.SIGN.sub(" ", spoken.fold(word)).split()
    if len(parts) < 2:
        return clue
    # "hot dogs" gives "hot dog" away, but "we read" does not give "we're".
    ending = r"[^\W\d_]*" if len(parts[-1]) > 2 else r"(?![^\W\d_])"
    phrase = rf"(?<![^\W\d_]){f'{written.SIGN.pattern}+'.join(parts)}{ending}"
    signs = [spoken.fold(sign) or " " for sign in clue[: 10 * LONGEST_CLUE]]
    places = [place for place, sign in enumerate(signs) for _ in sign]  # "œ" folds to two.
    for found in reversed(list(re.finditer(phrase, "".join(signs)))):
        clue = clue[: places[found.start()]] + BLANK + clue[places[found.end() - 1] + 1 :]
    return clue
