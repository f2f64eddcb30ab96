"""What the installed dictionaries and corpora say about a language's short words."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from shared.words.language import Language
from wordlists.recipe import hunspell, wikdict
from wordlists.recipe.inputs import Recipe
from wordlists.recipe.voikko import Voikko

LENGTHS = (4, 5, 6)


class Sources:
    """wordfreq and simplemma are imported when asked, so that corrections need neither."""

    def __init__(self, language: Language, recipe: Recipe) -> None:
        self.language = language
        self.recipe = recipe
        self.dictionaries = [hunspell.Hunspell(hunspell.FOLDER / name) for name in recipe.hunspell]
        self.checkers = [Voikko()] if recipe.voikko else self.dictionaries
        self._keys = set("".join(language.keyboard))

    def playable(self, entries: Iterable[str]) -> set[str]:
        """Those of a right length that the keyboard can type, in whichever case they are."""
        return {
            entry
            for entry in entries
            if len(entry) <= max(LENGTHS)
            and len(folded := self.language.fold(entry)) in LENGTHS
            and self._keys.issuperset(folded)
        }

    def capitalised(self, word: str) -> str:
        return self.language.upper(word[0]) + word[1:]

    def is_plain(self, entry: str) -> bool:
        """Whether its case is that of an ordinary word, not of a name or an abbreviation."""
        rest = entry[1:] if self.recipe.capitalised_nouns else entry
        return rest == rest.lower()

    def zipf(self, word: str, code: str | None = None) -> float:
        """3 is once in a million words, and each step is tenfold. Case makes no difference."""
        from wordfreq import zipf_frequency

        return float(zipf_frequency(word, code or self.recipe.wordfreq or self.language.code))

    def lemma(self, word: str) -> str | None:
        """Its dictionary form, if simplemma knows the word."""
        from simplemma import is_known, lemmatize

        code = self.recipe.simplemma or self.language.code
        return str(lemmatize(word, lang=code)) if is_known(word, lang=code) else None

    @cached_property
    def attested(self) -> set[str]:
        """The words that wordfreq has seen, in lower case: also names, slips and English."""
        from wordfreq import iter_wordlist

        return self.playable(iter_wordlist(self.recipe.wordfreq or self.language.code))

    @cached_property
    def stems(self) -> set[str]:
        """The entries of the first spellchecker, in their own case."""
        checker = self.checkers[0]
        if isinstance(checker, Voikko):
            return self.playable(checker.stems(self.attested))
        return self.playable(checker.stems())

    @cached_property
    def listed(self) -> set[str]:
        texts = (Path(path).read_text("utf-8") for path in self.recipe.word_files)
        return self.playable(line for text in texts for line in text.splitlines())

    @cached_property
    def definitions(self) -> dict[str, list[str]]:
        return wikdict.definitions(self.recipe.wikdict)
