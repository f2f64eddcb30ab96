"""Reads WikDict's dictionaries, as FreeDict packs them, for Wiktionary's own definitions.

An entry is a heading, then translations, each followed by the definitions that it translates. The
senses are in no order, but a word's main one is translated in the most dictionaries.
"""

import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

_FOLDER = Path("/usr/share/dictd")
_HEADING = re.compile(r"^(.+?)(?: /.*/)? <(\w+)[^<>]*>\n", re.MULTILINE)


def definitions(names: Iterable[str]) -> dict[str, list[str]]:
    """Every headword but names, with its definitions if it has any, the main one first."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for name in names:
        text = gzip.decompress((_FOLDER / f"freedict-{name}.dict.dz").read_bytes()).decode()
        parts = _HEADING.split(text)
        for word, kind, body in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            if kind != "pn":
                votes[word].update(list(dict.fromkeys(senses(body))))
    return {word: [text for text, _ in its.most_common()] for word, its in votes.items()}


def senses(body: str) -> Iterator[str]:
    first, *rest = body.splitlines() or [""]
    is_numbered, number, is_due = first.startswith("1. "), 2, True
    for line in rest:
        if is_numbered and line.startswith(f"{number}. "):
            number, is_due = number + 1, True
        elif re.fullmatch(r" \d+\.", line):
            is_due = True
        elif is_due:
            is_due = False
            yield line
