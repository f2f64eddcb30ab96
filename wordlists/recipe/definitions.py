"""Explains answers in their own language: by Wiktionary's definition, or else by synonyms."""

import re
from collections.abc import Iterable, Mapping

from shared.words.language import Language
from wordlists.recipe import thesaurus
from wordlists.recipe.glosses import LONGEST
from wordlists.recipe.sources import Sources

# Senses further down, and synonyms rarer than this Zipf frequency, mislead more than they help.
_SENSES = 2
_FAMILIAR = 3.0
_SYNONYMS = 3
# A group of more synonyms than this has several senses run together.
_ONE_SENSE = 5
# Beginnings of words that rule a meaning out in any language.
_UNFIT = """sex seks sess szex erot érot erót porn prostit vulg wulg volgar obsc penis pénis pênis
    vagin genit génit orgas masturb homos pejor péjor peyor slang"""
_NUMBER_AND_LABELS = re.compile(
    r"^(\s*(\[[^\]]*\]|\d[\d ]*\.|\([^()]*\)|(\S+ ){0,2}[^\s:]+:)[,:]?)+\s*"
)
_MARKUP = re.compile(r"[\[\]{}<>|=_*#~\\→]|''|\.\.\.|…|:$")


def explain(sources: Sources, answers: Iterable[str]) -> dict[str, str]:
    language, recipe = sources.language, sources.recipe
    groups = thesaurus.synonyms(thesaurus.FOLDER / recipe.thesaurus) if recipe.thesaurus else {}
    meanings = {}
    for word in answers:
        entries = [word, sources.capitalised(word)] if recipe.capitalised_nouns else [word]
        # The noun comes last, and is what most players think of.
        senses = next(filter(None, map(sources.definitions.get, reversed(entries))), [])
        alike = [
            other
            for other in _synonyms(word, groups)
            if sources.zipf(other) >= _FAMILIAR and is_fit(other, word, language, recipe.unfit)
        ]
        if text := definition(word, senses, language, recipe.unfit):
            meanings[language.fold(word)] = text
        elif alike:
            meanings[language.fold(word)] = f"≈ {', '.join(alike[:_SYNONYMS])}"
    return meanings


def definition(word: str, senses: list[str], language: Language, unfit: str) -> str | None:
    for sense in senses[:_SENSES]:
        text = _tidied(sense)
        # One word alone is as often the name of a topic as a definition.
        is_whole = " " in text and text.count("(") == text.count(")") and not _MARKUP.search(text)
        if is_whole and len(text) <= LONGEST and is_fit(sense, word, language, unfit):
            return text
    return None


def is_fit(text: str, word: str, language: Language, unfit: str) -> bool:
    """Neither rude nor circular."""
    beginnings = (*_UNFIT.split(), *unfit.split())
    if any(each.startswith(beginnings) for each in re.findall(r"\w+", language.spell(text))):
        return False
    word = language.fold(word)
    stem = word[: min(4, len(word) - 1)]
    return not any(
        each.startswith(stem) or word in each for each in re.findall(r"\w+", language.fold(text))
    )


def _tidied(sense: str) -> str:
    """Its first sentence. A long one loses its asides and later clauses, but is never cut short."""
    text = " ".join(sense.split())
    if whole := re.fullmatch(r"\(([^()]* [^()]* [^()]*)\)", text):
        text = whole[1]
    text = re.sub(r"\s*\(\d+\.\d+\)", "", _NUMBER_AND_LABELS.sub("", text))
    text = re.split(r"(?<=\w{6})\. (?=[A-Z])", text)[0]
    if len(text) > LONGEST:
        text = re.sub(r"\s*\([^()]*\)", "", text).partition(";")[0]
    return text.rstrip(" .;,")


def _synonyms(word: str, groups: Mapping[str, list[list[str]]]) -> list[str]:
    """Only for a word with one sense: a thesaurus does not say which of several is the usual."""
    senses = groups.get(word, [])
    if len(senses) != 1 or len(senses[0]) > _ONE_SENSE:
        return []
    return [
        other
        for other in dict.fromkeys(senses[0])
        if other.isalpha() and other.islower() and word in next(iter(groups.get(other, ())), ())
    ]
