"""English, at every length: guesses from SCOWL, answers from its common words that WordNet has."""

from collections.abc import Mapping
from pathlib import Path

from shared.words.language import Language
from shared.words.wordlist import LENGTHS
from wordlists.recipe import wordnet
from wordlists.recipe.glosses import gloss
from wordlists.recipe.inputs import Corrections, Recipe, Words

_SCOWL = Path("/usr/share/dict/scowl")
# SCOWL's levels run from 10, the commonest words, to 95, the most obscure.
_ANSWER_LEVEL = 40
_MEANING_LEVEL = 50
_GUESS_LEVEL = 95
_AMERICAN = ("english", "american")
# An ending, what it may have replaced, and the parts of speech that take it.
_INFLECTIONS = (
    ("s", ("",), {"noun", "verb"}),
    ("ies", ("y",), {"noun", "verb"}),
    ("es", ("",), {"noun", "verb"}),
    ("ed", ("", "e"), {"verb"}),
    ("ied", ("y",), {"verb"}),
    ("ing", ("", "e"), {"verb"}),
    ("ier", ("y",), {"adj"}),
    ("iest", ("y",), {"adj"}),
)

Senses = Mapping[str, list[wordnet.Sense]]


def make(language: Language, recipe: Recipe) -> Words:
    senses = wordnet.senses()
    corrections = recipe.corrections
    answers = corrections.apply(
        {
            word
            for word in _playable(language, _scowl(_ANSWER_LEVEL, _AMERICAN))
            if word in senses and not _is_inflected(word, senses) and not _is_rude(word, senses)
        }
    )
    entries = _scowl(_GUESS_LEVEL, ("*",)) | corrections.more_guesses | answers
    for path in recipe.word_files:
        entries.update(Path(path).read_text("utf-8").split())
    explained = answers | _playable(language, _scowl(_MEANING_LEVEL, ("*",)))
    meanings = _meanings(explained, senses, corrections)
    return Words(answers, _playable(language, entries), meanings)


def _scowl(level: int, spellings: tuple[str, ...]) -> set[str]:
    words = set()
    for spelling in spellings:
        for path in _SCOWL.glob(f"{spelling}-words.*"):
            if int(path.suffix[1:]) <= level:
                words.update(path.read_text("utf-8").split())
    if not words:
        raise FileNotFoundError(f"There are no word lists in {_SCOWL}")
    return words


def _playable(language: Language, entries: set[str]) -> set[str]:
    """Folded, and less names, which have capitals, and possessives."""
    words = (language.fold(entry) for entry in entries if entry.islower())
    return {word for word in words if word.isascii() and word.isalpha() and len(word) in LENGTHS}


def _is_inflected(word: str, senses: Senses) -> bool:
    for ending, replaced, parts in _INFLECTIONS:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 2 or word.endswith("ss"):
            continue
        stems = [stem + letters for letters in replaced]
        if ending in ("ed", "ing") and stem[-1] == stem[-2]:
            stems.append(stem[:-1])
        if any(sense.part_of_speech in parts for it in stems for sense in senses.get(it, ())):
            return True
    return False


def _is_rude(word: str, senses: Senses) -> bool:
    return any(sense.is_offensive for sense in senses.get(word, ()))


def _meanings(words: set[str], senses: Senses, corrections: Corrections) -> dict[str, str]:
    unfit = corrections.rude
    glosses = {word: gloss(senses.get(word, ())) for word in words - unfit}
    return {word: text for word, text in glosses.items() if text} | dict(corrections.meanings)
