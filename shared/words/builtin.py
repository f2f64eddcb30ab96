"""The lists that come with Parlour, each named by its language's code."""

from functools import cache

from shared.core.errors import NotFound
from shared.core.messages import t
from shared.words.folders import files_by_length, folders
from shared.words.language import language
from shared.words.wordlist import USUAL_LENGTH, WordList

# No imported list can have these names. The other built-in lists came after hosts could have used
# theirs, so a host's own list of the same name takes their place.
RESERVED = ("en", "de", "es", "fr", "nl", "pt")


@cache
def names() -> tuple[str, ...]:
    """English first, as it is the default."""
    return tuple(sorted(folders(), key=lambda name: (name != "en", name)))


@cache
def load(name: str) -> WordList:
    """No words are read until they are asked for."""
    if name not in folders():
        detail = t("There is no built-in list called {name}.", name=repr(name[:40]))
        raise NotFound("unknown_list", detail)
    files = files_by_length(name, "answers")
    return WordList(
        name=name,
        title=language(name).name,
        language=language(name),
        lengths=files,
        read_answers=lambda length: files[length].read_text("utf-8").split(),
        daily_length=USUAL_LENGTH,
    )
