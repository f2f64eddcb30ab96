"""Reads a MyThes thesaurus, as LibreOffice uses: each word's groups of synonyms."""

from collections import defaultdict
from pathlib import Path

FOLDER = Path("/usr/share/mythes")


def synonyms(path: Path) -> dict[str, list[list[str]]]:
    encoding, _, body = path.read_bytes().partition(b"\n")
    lines = iter(body.decode(encoding.decode("utf-8-sig").strip(), "replace").split("\n"))
    groups: dict[str, list[list[str]]] = defaultdict(list)
    for line in lines:
        word, _, count = line.strip().rpartition("|")
        if count.isdigit():
            # A group's first field is its part of speech or a label.
            groups[word] += [next(lines, "").strip().split("|")[1:] for _ in range(int(count))]
    return groups
