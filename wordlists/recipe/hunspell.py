"""A hunspell dictionary: spylls reads its files, and hunspell itself says what is a word."""

import os
import re
import subprocess
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

FOLDER = Path("/usr/share/hunspell")


class Hunspell:
    def __init__(self, path: Path) -> None:
        """`path` is that of the .aff and .dic files, less the suffix."""
        self._path = path
        named = re.search(rb"^SET\s+(\S+)", path.with_suffix(".aff").read_bytes(), re.M)
        self._encoding = named[1].decode().removeprefix("microsoft-") if named else "utf-8"

    def accepted(self, words: Iterable[str]) -> set[str]:
        asked = {word for word in words if b"?" not in word.encode(self._encoding, "replace")}
        printed = subprocess.check_output(
            ["hunspell", "-d", self._path, "-p", os.devnull, "-i", "utf-8", "-G"],
            input="\n".join(asked) + "\n",
            encoding="utf-8",
            env=os.environ | {"LC_ALL": "C.UTF-8"},
        )
        return asked.intersection(printed.split())

    def stems(self) -> set[str]:
        """Read directly, as spylls takes a minute over the largest dictionaries."""
        text = self._path.with_suffix(".dic").read_text(self._encoding, "replace")
        return set(re.findall(r"^\w+(?=[/\t\n]| \w\w:)", text, re.M))

    def forms(self, longest: int) -> set[str]:
        """Stems with a prefix and up to two suffixes. Some are no words: ask `accepted`."""
        forms = set()
        for entry in self._files.dic.words:
            for form, flags in self._suffixed(entry.stem, entry.flags, longest, times=2):
                if len(form) <= longest:
                    forms.add(form)
                    forms.update(self._prefixed(form, entry.flags | flags, longest))
        return forms

    def _suffixed(
        self, word: str, flags: set[str], longest: int, times: int
    ) -> Iterator[tuple[str, set[str]]]:
        yield word, flags
        # A suffix may replace a longer ending, but seldom by much.
        if not times or len(word) > longest + 4:
            return
        for flag in flags:
            for growth, suffix in self._suffixes.get(flag, ()):
                if len(word) + growth > longest:
                    break
                if word.endswith(suffix.strip) and suffix.cond_regexp.search(word):
                    form = word.removesuffix(suffix.strip) + suffix.add
                    yield from self._suffixed(form, suffix.flags, longest, times - 1)

    def _prefixed(self, word: str, flags: set[str], longest: int) -> Iterator[str]:
        for flag in flags:
            for prefix in self._files.aff.PFX.get(flag, ()):
                form = prefix.add + word.removeprefix(prefix.strip)
                if len(form) <= longest and prefix.cond_regexp.search(word):
                    yield form

    @cached_property
    def _suffixes(self) -> dict[str, list[tuple[int, Any]]]:
        """Each flag's suffixes, in the order of how much longer they make a word."""
        return {
            flag: sorted(((len(s.add) - len(s.strip), s) for s in suffixes), key=lambda it: it[0])
            for flag, suffixes in self._files.aff.SFX.items()
        }

    @cached_property
    def _files(self) -> Any:
        from spylls.hunspell import Dictionary

        return Dictionary.from_files(str(self._path))
