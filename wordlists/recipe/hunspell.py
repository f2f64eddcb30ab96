"""Spells out the forms that a hunspell dictionary holds as stems and affix rules."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class _Affix:
    is_prefix: bool
    strip: str
    add: str
    condition: re.Pattern[str]
    further_flags: str

    def attach(self, word: str) -> str:
        if self.is_prefix:
            return self.add + word.removeprefix(self.strip)
        return word.removesuffix(self.strip) + self.add


def forms(path: Path, longest: int) -> Iterator[str]:
    """Every form of up to `longest` letters. Flags must be one character each."""
    affixes = _affixes(path.with_suffix(".aff"))
    for line in path.with_suffix(".dic").read_text("utf-8").splitlines()[1:]:
        stem, _, flags = line.strip().partition("/")
        yield from _inflect(stem, flags, affixes, longest)


def _inflect(
    word: str, flags: str, affixes: Mapping[str, list[_Affix]], longest: int
) -> Iterator[str]:
    if len(word) <= longest:
        yield word
    # A word that has taken a prefix may still take the stem's suffixes.
    suffix_flags = "".join(
        flag for flag in flags if affixes[flag] and not affixes[flag][0].is_prefix
    )
    for flag in flags:
        for affix in affixes[flag]:
            fits = len(word) - len(affix.strip) + len(affix.add) <= longest
            if fits and affix.condition.search(word):
                further = affix.further_flags + (suffix_flags if affix.is_prefix else "")
                yield from _inflect(affix.attach(word), further, affixes, longest)


def _affixes(path: Path) -> defaultdict[str, list[_Affix]]:
    affixes = defaultdict(list)
    for line in path.read_text("utf-8").splitlines():
        match line.split():
            case ["PFX" | "SFX" as kind, flag, strip, addition, condition, *_]:
                add, _, further_flags = addition.partition("/")
                # The format writes "0" for nothing.
                strip, add = strip.removeprefix("0"), add.removeprefix("0")
                is_prefix = kind == "PFX"
                pattern = f"^(?={strip}){condition}" if is_prefix else f"{condition}(?<={strip})$"
                affixes[flag].append(
                    _Affix(is_prefix, strip, add, re.compile(pattern), further_flags)
                )
    return affixes
