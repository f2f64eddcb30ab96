"""Reads WordNet 3.0's database files: each headword's senses, the commonest first."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

_FOLDER = Path("/usr/share/wordnet")
# As the files are named, and as sense keys number them. 5 is a "satellite" adjective.
_PARTS_OF_SPEECH = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_OFFENSIVE_USAGES = {"obscenity", "ethnic_slur", "disparagement"}


@dataclass(frozen=True)
class Sense:
    part_of_speech: str
    definition: str
    is_offensive: bool
    uses: int
    """How often the word had this sense in WordNet's tagged texts."""


@dataclass(frozen=True)
class _Synset:
    words: list[str]
    usages: list[str]
    definition: str


def senses() -> dict[str, list[Sense]]:
    """Senses in which a word is a name, and so has a capital, are left out."""
    uses = _uses()
    synsets = {part: _synsets(part) for part in dict.fromkeys(_PARTS_OF_SPEECH.values())}
    found = defaultdict(list)
    for part in synsets:
        for line in _lines(f"index.{part}"):
            word, _, count, *rest = line.split()
            for number, offset in enumerate(rest[-int(count) :], start=1):
                synset = synsets[part][offset]
                if word not in synset.words:
                    continue
                usages = {name for usage in synset.usages for name in synsets["noun"][usage].words}
                is_offensive = not usages.isdisjoint(_OFFENSIVE_USAGES)
                sense = Sense(part, synset.definition, is_offensive, uses[word, part, number])
                found[word].append(sense)
    return {word: sorted(its, key=lambda sense: -sense.uses) for word, its in found.items()}


def _synsets(part: str) -> dict[str, _Synset]:
    synsets = {}
    for line in _lines(f"data.{part}"):
        head, _, gloss = line.partition(" | ")
        offset, _, _, count, *rest = head.split()
        synsets[offset] = _Synset(
            words=[word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]],
            usages=[rest[at + 1] for at, field in enumerate(rest) if field == ";u"],
            # Examples follow the definition, in quotation marks.
            definition=gloss.partition('"')[0].strip(" ;:,"),
        )
    return synsets


def _uses() -> Counter[tuple[str, str, int]]:
    uses: Counter[tuple[str, str, int]] = Counter()
    for line in _lines("cntlist.rev"):
        key, number, count = line.split()
        word, _, rest = key.partition("%")
        uses[word, _PARTS_OF_SPEECH[rest[0]], int(number)] = int(count)
    return uses


def _lines(name: str) -> list[str]:
    """Less the licence at the top, which is indented."""
    lines = (_FOLDER / name).read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]
