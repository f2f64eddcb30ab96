"""Words as a teacher writes them: "don't", "ice cream", "February".

Only their letters are typed and marked. The signs between them are fixed tiles, and the capitals
come back when the word is revealed.
"""

import re

LENGTHS = range(2, 17)
# A space, a hyphen or an apostrophe, as keyboards and word processors make them.
SIGN = re.compile(r"[\s\-‐‑–'‘’ʼ´`]")


def letters(text: str) -> str:
    return SIGN.sub("", text)


def fixed(word: str) -> list[tuple[int, str]]:
    """Each sign, with the number of letters that come before it."""
    return [
        (found.start() - earlier, found[0]) for earlier, found in enumerate(SIGN.finditer(word))
    ]


def like(word: str, guess: str) -> str:
    """A guess's letters, with the word's signs among them."""
    for after, sign in reversed(fixed(word)):
        guess = guess[:after] + sign + guess[after:]
    return guess
