"""Five-letter lists for any language: all forms may be guessed, common headwords are answers."""

from pathlib import Path

from shared.words.language import Language
from shared.words.wordlist import USUAL_LENGTH
from wordlists.recipe import hunspell
from wordlists.recipe.inputs import Recipe, Words


def make(language: Language, recipe: Recipe) -> Words:
    entries = {entry for entry in _entries(recipe) if _is_playable(entry, language, recipe)}
    answers = recipe.corrections.apply(_commonest(entries, language, recipe.commonest))
    guesses = entries | answers | recipe.corrections.more_guesses
    return Words(answers, set(map(language.fold, guesses)))


def _entries(recipe: Recipe) -> set[str]:
    entries = set()
    for path in recipe.word_files:
        entries.update(Path(path).read_text("utf-8").splitlines())
    if recipe.hunspell:
        entries.update(hunspell.forms(Path(recipe.hunspell), USUAL_LENGTH))
    return entries


def _is_playable(entry: str, language: Language, recipe: Recipe) -> bool:
    is_name = not (entry.islower() or (recipe.capitalised_nouns and entry.istitle()))
    folded = language.fold(entry)
    if is_name or len(folded) != USUAL_LENGTH:
        return False
    return set(folded) <= set("".join(language.keyboard))


def _commonest(entries: set[str], language: Language, count: int) -> set[str]:
    """Of words that differ only in their accents, the commonest stands for all."""
    # Imported here so that English can be built without them.
    from simplemma import lemmatize
    from wordfreq import word_frequency

    headwords = {
        language.spell(entry)
        for entry in entries
        if language.spell(lemmatize(entry, lang=language.code)) == language.spell(entry)
    }
    ranked = sorted(headwords, key=lambda word: (-word_frequency(word, language.code), word))
    by_folded: dict[str, str] = {}
    for word in ranked:
        by_folded.setdefault(language.fold(word), word)
    return set(list(by_folded.values())[:count])
