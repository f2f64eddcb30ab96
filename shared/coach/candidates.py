"""The words that the coach considers in a game, and the best opener among them."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass

from shared.coach import coach_jobs
from shared.coach.store import Opener, Stage
from shared.core.errors import NotFound
from shared.groups.store import group as groups
from shared.site import Site
from shared.storage.records import Stale
from shared.wordle.rules import USUAL_ATTEMPTS
from shared.wordle.store.word_games import WordGame
from shared.words import builtin, lists
from shared.words.language import language

ON_SITE_LISTS = ("daily", "practice", "adversary", "elsewhere")


@dataclass(frozen=True, slots=True)
class Answers:
    """One length of one of the site's lists, which are no secret."""

    list: str
    length: int
    words: tuple[str, ...]

    @property
    def digest(self) -> str:
        return hashlib.blake2b(" ".join(self.words).encode(), digest_size=8).hexdigest()


def answers(site: Site, name: str, length: int) -> Answers:
    """Empty if the list has been removed."""
    try:
        return Answers(name, length, lists.answers(site, lists.find(site, name), length))
    except NotFound:
        return Answers(name, length, ())


def for_game(site: Site, game: WordGame) -> Answers:
    """Where somebody chose the word, the language's answers stand in: their list is their own."""
    length = len(game.answer)
    if game.kind in ON_SITE_LISTS and (own := answers(site, game.list, length)).words:
        return own
    # A host's own list may have a language's name, and other words.
    is_built_in = game.language in builtin.names()
    if is_built_in and lists.find(site, game.language).language.code == game.language:
        return answers(site, game.language, length)
    return Answers(game.language, length, ())


def unblocked(site: Site, game: WordGame, known: Answers) -> tuple[str, ...]:
    """The words that the coach may name: none that the game's group has blocked."""
    group = groups.load(site.redis, game.group) if game.group else None
    if group is None:
        return known.words
    fold = language(game.language).fold
    blocked = set(map(fold, group.blocked))
    return tuple(word for word in known.words if fold(word) not in blocked)


def opener(site: Site, game: WordGame, known: Answers) -> str | None:
    """The best first guess, if that is known. If it is not, the search for it starts."""
    if game.attempts < USUAL_ATTEMPTS or not known.words:
        return None
    about = f"{known.list} {known.length} {game.difficulty}"
    if adversary := game.kind == "adversary":
        about += " adversary"
    found = Opener.find(site.redis, about)
    if found and found.digest == known.digest and found.stage is not Stage.DROPPED:
        if found.stage is not Stage.READY:
            return None
        found.renew(site.redis)
        return found.word
    wanted = Opener(
        id=about,
        list=known.list,
        length=known.length,
        difficulty=game.difficulty,
        digest=known.digest,
        adversary=adversary or None,
    )
    with suppress(Stale):
        coach_jobs.begin(site, wanted, found)
    return None
