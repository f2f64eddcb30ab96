"""Finnish, which no hunspell dictionary describes well, by the spellchecker Voikko."""

from collections.abc import Iterable


class Voikko:
    def __init__(self) -> None:
        import libvoikko

        self._voikko = libvoikko.Voikko("fi")

    def accepted(self, words: Iterable[str]) -> set[str]:
        return set(filter(self._voikko.spell, words))

    def stems(self, among: Iterable[str]) -> set[str]:
        return {each["BASEFORM"] for word in among for each in self._voikko.analyze(word)}
