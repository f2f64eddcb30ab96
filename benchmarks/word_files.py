"""Shows that reading a word file takes time in proportion to its size.

Each form is read at two sizes, one four times the other. Linear time gives a ratio near 4, and
quadratic time one near 16. The awkward files are those on which a careless reader backtracks.
"""

import argparse
import contextlib
import io
import itertools
import json
import string
import time
from collections.abc import Callable

import openpyxl

from shared.core.errors import Refusal
from shared.words.language import language
from shared.words.reading.reader import read

GROWTH = 4
TARGET = 6.0


def _workbook(words: list[str]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for word in words:
        sheet.append([word])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


Form = Callable[[list[str]], bytes]
FORMS: dict[str, Form] = {
    "a word a line": lambda words: "\n".join(words).encode(),
    "commas on one line": lambda words: ", ".join(words).encode(),
    "CSV with counts": lambda words: "".join(f"{word},12\r\n" for word in words).encode(),
    "words and definitions": lambda words: "".join(f"{word}- it is\n" for word in words).encode(),
    "articles, translations": lambda words: "".join(f"to {w}\tle {w}\n" for w in words).encode(),
    "JSON": lambda words: json.dumps(words).encode(),
    "xlsx, a tenth as many": lambda words: _workbook(words[: len(words) // 10]),
}
AWKWARD: dict[str, Form] = {
    "one endless word": lambda words: "".join(words).encode(),
    "open quotes": lambda words: b'cat,"x\n' * (len(words) // 10),
    "open comments": lambda words: b'["cat", ' + b"/* " * len(words),
    "endless spaces": lambda words: b"cat - it" + b" " * len(words) + b"is\ndog - it is",
    "a pile of accents": lambda words: ("cat\na" + "\u0301\u0316" * len(words)).encode(),
}


def seconds(data: bytes, expected: int | None) -> float:
    english = language("en")
    taken = 0
    start = time.process_time()
    with contextlib.suppress(Refusal):
        taken = len(read(data, english).entries)
    elapsed = time.process_time() - start
    if expected is not None and taken != expected:
        raise SystemExit(f"Read {taken:,} words of {expected:,}.")
    return elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, default=500_000)
    count = parser.parse_args().words
    letters = itertools.product(string.ascii_lowercase, repeat=7)
    words = ["".join(word) for word in itertools.islice(letters, count)]

    print(f"{'form':24}{count // GROWTH:>10,}{count:>10,}   ratio (target: under {TARGET:g})")
    for name, write in (FORMS | AWKWARD).items():
        times = []
        for size in (count // GROWTH, count):
            expected = size // 10 if name.startswith("xlsx") else size
            times.append(seconds(write(words[:size]), expected if name in FORMS else None))
        print(f"{name:24}{times[0]:9.2f}s{times[1]:9.2f}s{times[1] / times[0]:8.1f}", flush=True)


if __name__ == "__main__":
    main()
