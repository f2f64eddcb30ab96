"""What a word means, in one line, for the languages whose folder has `meanings`."""

from functools import cache

from shared.words.folders import files_by_length
from shared.words.language import language


def meaning(language_code: str, word: str) -> str | None:
    spoken = language(language_code)
    if not spoken.is_word(word):
        return None
    folded = spoken.fold(word)
    lines, heading = _lines(spoken.code, len(folded)), f"\n{folded}\t".encode()
    start = lines.find(heading)
    if start < 0:
        return None
    return lines[start + len(heading) : lines.index(b"\n", start + 1)].decode()


@cache
def _lines(code: str, length: int) -> bytes:
    """A file of `word, tab, meaning` lines, kept whole: a tenth of the memory of a dict.

    As text it would take twice that, since one curly quote widens every character of a string.
    """
    path = files_by_length(code, "meanings").get(length)
    return f"\n{path.read_text('utf-8')}\n".encode() if path else b""
