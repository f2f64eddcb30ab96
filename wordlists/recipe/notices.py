"""A folder's LICENSE: its terms, then the notices that its sources ask to have passed on."""

import re
from pathlib import Path

from shared.words.language import Language
from wordlists.recipe.inputs import Recipe

_WORDFREQ = """\
The common words were picked, and some guesses taken, from wordfreq, by Robyn Speer
(https://github.com/rspeer/wordfreq). Its data, and so this selection from it, is under CC BY-SA 4.0
(https://creativecommons.org/licenses/by-sa/4.0/). It draws on Wikipedia, OpenSubtitles, SUBTLEX (by
Marc Brysbaert and others; freely available data), Google Books Ngrams, the Leeds Internet Corpus,
ParaCrawl and other corpora. None of its numbers or rankings is included. Inflected forms were told
from dictionary forms with simplemma, by Adrien Barbaresi (https://github.com/adbar/simplemma).
"""
_WIKDICT = """\
Definitions are selected and shortened, and some guesses taken, from the FreeDict+WikDict
dictionaries {names}.
Karl Bartel made them (https://www.wikdict.com/), by way of DBnary, from the work of Wiktionary's
contributors (https://www.wiktionary.org/), who are named in the history of each word's page.
Copyright 2000-2022 FreeDict contributors. They, and what is taken from them here, are under
CC BY-SA 3.0 (https://creativecommons.org/licenses/by-sa/3.0/).
"""


def licence(language: Language, recipe: Recipe) -> str:
    parts = [f"Word lists: {language.name}\n\n{recipe.terms}"]
    if language.code != "en":
        parts.append(_WORDFREQ)
    if recipe.wikdict:
        parts.append(_WIKDICT.format(names=", ".join(recipe.wikdict)))
    for package in recipe.notices:
        parts.append(f"From Debian's {package}:\n\n{_notice(package)}")
    for name in recipe.licence_texts:
        parts.append((Path("/usr/share/common-licenses") / name).read_text("utf-8"))
    return f"\n\n{'=' * 79}\n\n".join(part.strip("\n") for part in parts) + "\n"


def _notice(package: str) -> str:
    text = (Path("/usr/share/doc") / package / "copyright").read_text("utf-8")
    # LibreOffice's dictionaries share one file, with paragraphs for each of some sixty languages.
    code = package.partition("-")[2][:2]
    own = re.compile(rf"Files: dictionaries/{code}[_/]")
    paragraphs = [part for part in text.split("\n\n") if own.match(part) and "/hyph_" not in part]
    return "\n\n".join(paragraphs) or text
