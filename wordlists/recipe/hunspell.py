"""Spells out the inflected forms that a hunspell dictionary holds as stems and suffix rules."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class _Suffix:
    strip: str
    add: str
    condition: re.Pattern[str]
    further_flags: str


def forms(stem_path: Path, longest: int) -> Iterator[str]:
    """Every form of up to `longest` letters. Flags must be one character each."""
    suffixes = _suffixes(stem_path.with_suffix(".aff"))
    for line in stem_path.with_suffix(".dic").read_text("utf-8").splitlines()[1:]:
        stem, _, flags = line.strip().partition("/")
        yield from _inflect(stem, flags, suffixes, longest)


def _inflect(
    word: str, flags: str, suffixes: Mapping[str, list[_Suffix]], longest: int
) -> Iterator[str]:
    if len(word) <= longest:
        yield word
    for flag in flags:
        for suffix in suffixes.get(flag, ()):
            kept = len(word) - len(suffix.strip)
            if kept + len(suffix.add) > longest or not word.endswith(suffix.strip):
                continue
            if suffix.condition.search(word):
                form = word[:kept] + suffix.add
                yield from _inflect(form, suffix.further_flags, suffixes, longest)


def _suffixes(path: Path) -> dict[str, list[_Suffix]]:
    suffixes = defaultdict(list)
    for line in path.read_text("utf-8").splitlines():
        match line.split():
            case ["SFX", flag, strip, addition, condition, *_]:
                add, _, further_flags = addition.partition("/")
                # The format writes "0" for nothing.
                strip, add = strip.removeprefix("0"), add.removeprefix("0")
                suffixes[flag].append(
                    _Suffix(strip, add, re.compile(f"{condition}$"), further_flags)
                )
    return suffixes
