"""What a word means, in one line, for the languages whose folder has `meanings`."""

from functools import cache

from shared.words.folders import files_by_length
from shared.words.language import language


def meaning(language_code: str, word: str) -> str | None:
    spoken = language(language_code)
    if not spoken.is_word(word):
        return None
    folded = spoken.fold(word)
    lines = _lines(spoken.code, len(folded))
    start = lines.find(f"\n{folded}\t")
    if start < 0:
        return None
    return lines[start + len(folded) + 2 : lines.index("\n", start + 1)]


@cache
def _lines(code: str, length: int) -> str:
    """A file of `word, tab, meaning` lines, kept whole: a tenth of the memory of a dict."""
    path = files_by_length(code, "meanings").get(length)
    return f"\n{path.read_text('utf-8')}\n" if path else ""
