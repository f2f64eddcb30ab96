"""Lines that each give a word and then explain it, joined in whatever way came to hand."""

import re
from collections.abc import Callable

from shared.words.reading.cells import is_sentence
from shared.words.reading.contrast import mostly
from shared.words.reading.table import SAMPLE, Row

Reader = Callable[[str], re.Match[str] | None]
"""Finds a line's word and its clue, as groups 1 and 2."""

_WORD = r"([^\W\d_]++)"
_ASIDE = r"\s?\([^()]{1,30}+\)"  # A part of speech, or how to say it.
_SIGN = r"(?:\s*+[–—:=]++|\s++-++|-++(?=\s)|\.(?=\s))"
_SIGNED = re.compile(rf"{_WORD}(?:(?:{_ASIDE})?{_SIGN}|{_ASIDE}(?=\s))\s*+(\S.*)")
# This may be only a hyphenated word or a run of words, unless prose follows.
_UNSIGNED = re.compile(rf"{_WORD}(?:-|\s++)([^\W\d_]\S*+\s.+)")
_PHRASE = re.compile(r"\w \w")
_FULL_LINE = 40
_LINKS = """
    a an the of to in on at for with from by and or that who which when is are you your it
    someone something el la los un una de que le les une du der die das ein eine een het um uma
"""
_LINKING_WORDS = frozenset(_LINKS.split())


def reader_for(sample: list[str], divided: bool) -> Reader | None:
    """None unless the lines are a glossary. `divided`: most have something that parts columns."""
    signed = [found[2] for line in sample if (found := _SIGNED.fullmatch(line))]
    if 2 * len(signed) >= len(sample):
        return _SIGNED.fullmatch if mostly([bool(_PHRASE.search(s)) for s in signed]) else None
    clues = [found[2] if (found := _unsigned(line)) else "" for line in sample]
    if len(sample) > 1 and mostly([is_sentence(clue) for clue in clues]):
        return _unsigned
    if divided or len(sample) < 2 or _is_run_of_common_words(sample):
        return None
    is_prose = mostly([not _LINKING_WORDS.isdisjoint(clue.split()) for clue in clues])
    return _unsigned if is_prose else None


def joined_alike(rows: list[Row], reader: Reader, joiner: str) -> list[Row]:
    """`rows` are whole lines. In a numbered list, a clue that fills its line may run on."""
    is_numbered = mostly([row.bulleted for row in rows[:SAMPLE] if _SIGNED.fullmatch(row.text)])
    entries: list[tuple[Row, list[str]]] = []
    may_run_on = False
    for row in rows:
        found = reader(row.text)
        if may_run_on and not (found or row.bulleted or row.after_gap or row.text[:1].isupper()):
            entries[-1][1].append(row.text)
        else:
            entries.append((row, [f"{found[1]}{joiner}{found[2]}" if found else row.text]))
            may_run_on = is_numbered and found is not None and len(row.text) >= _FULL_LINE
    return [row._replace(cells=[" ".join(lines)]) for row, lines in entries]


def _unsigned(line: str) -> re.Match[str] | None:
    found = _SIGNED.fullmatch(line) or _UNSIGNED.fullmatch(line)
    # A line that starts with a capital is a title or a sentence, unless a sentence follows.
    return found if found and (found[1].islower() or is_sentence(found[2])) else None


def _is_run_of_common_words(sample: list[str]) -> bool:
    """A first reader's words look like prose, but for how their lines start or are filled."""
    starts = sum(line.split(" ", 1)[0].lower() in _LINKING_WORDS for line in sample)
    is_grid = len(sample) > 2 and len({line.count(" ") for line in sample[:-1]}) == 1
    return is_grid or 4 * starts > len(sample)
