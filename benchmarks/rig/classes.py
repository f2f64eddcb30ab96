"""A class's history, stored directly: playing it would take hours."""

import itertools
import random
import string
from datetime import datetime

from shared.classroom.store import sets, sheets
from shared.classroom.store.sets import Word, WordSet
from shared.classroom.store.sheets import Cell, Sheet
from shared.core.ids import new_id
from shared.groups.store import members
from shared.site import Site
from shared.storage.change import Change

# How many guesses a word takes: most are right at once, and a few are never found.
GUESSES = (1, 1, 1, 1, 1, 1, 2, 2, 3, 6)


def names(count: int) -> list[str]:
    endings = itertools.product(string.ascii_lowercase, repeat=3)
    return [f"Amelia Mc{''.join(each)}" for each in itertools.islice(endings, count)]


def give(site: Site, group_id: str, count: int, made: datetime) -> str:
    """A set of `count` words that every member has played. Gives its id."""
    rng, change = random.Random(1), Change()
    spellings = ["".join(rng.choices(string.ascii_lowercase, k=8)) for _ in range(max(count, 6))]
    words = tuple(Word(each, "A clue of an ordinary length") for each in spellings[:count])
    word_set = WordSet(
        id=new_id(), group=group_id, title="Spellings", language="en", count=count, made=made.date()
    )
    sets.add(change, word_set, words, made.timestamp())
    for number, member_id in enumerate(members.present_ids(site.redis, group_id), 1):
        sheet: Sheet = [
            Cell(game=word_set.id, result="lost" if tries == 6 else "won", tried=spellings[:tries])
            for tries in rng.choices(GUESSES, k=count)
        ]
        sheets.save(change, word_set, words, member_id, [], sheet)
        if number % 100 == 0:
            change.commit(site.redis)
            change = Change()
    change.commit(site.redis)
    return word_set.id
