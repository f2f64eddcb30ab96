"""Names, titles and clues, as people type them in any script."""

import unicodedata

import regex

from shared.core.errors import Invalid

LONGEST_NAME = 40
# One character, as a reader counts, may be several code points; this many is no longer writing.
CODE_POINTS_EACH = 10

# Control characters, and the marks that would turn the text around a name back to front.
_UNWANTED = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]")
_VISIBLE = regex.compile(r"[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]")


def tidy(text: str, what: str = "A name", longest: int = LONGEST_NAME) -> str:
    """One line of visible text, of at most `longest` characters."""
    line = " ".join(unicodedata.normalize("NFC", text[: longest * 100]).split())
    if _UNWANTED.search(line):
        raise Invalid("bad_text", f"{what} cannot hold control characters.")
    if not _VISIBLE.search(line):
        raise Invalid("bad_text", f"{what} cannot be empty.")
    too_long = len(text) > longest * 100 or len(line) > longest * CODE_POINTS_EACH
    if too_long or len(regex.findall(r"\X", line)) > longest:
        raise Invalid("bad_text", f"{what} can have at most {longest} characters.")
    return line
