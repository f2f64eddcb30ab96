"""A folder's LICENSE: its terms, then the notices that its sources ask to have passed on."""

from pathlib import Path

from shared.words.language import Language
from wordlists.recipe.inputs import Recipe

_WORDFREQ = """\
The common words were picked with the help of wordfreq, by Robyn Speer
(https://github.com/rspeer/wordfreq), whose data is under CC BY-SA 4.0 and draws on Wikipedia,
OpenSubtitles, SUBTLEX (by Marc Brysbaert and others; freely available data), Google Books Ngrams
and other corpora. None of its numbers or rankings is included. Inflected forms were told from
dictionary forms with simplemma, by Adrien Barbaresi (https://github.com/adbar/simplemma).
"""


def licence(language: Language, recipe: Recipe) -> str:
    parts = [f"Word lists: {language.name}\n\n{recipe.terms}"]
    if recipe.commonest:
        parts.append(_WORDFREQ)
    for package in recipe.notices:
        parts.append(f"From Debian's {package}:\n\n{_notice(package, language.code)}")
    for name in recipe.licence_texts:
        parts.append((Path("/usr/share/common-licenses") / name).read_text("utf-8"))
    return f"\n\n{'=' * 79}\n\n".join(part.strip("\n") for part in parts) + "\n"


def _notice(package: str, code: str) -> str:
    text = (Path("/usr/share/doc") / package / "copyright").read_text("utf-8")
    # LibreOffice's dictionaries share one file, with a paragraph for each of some sixty languages.
    own = [part for part in text.split("\n\n") if part.startswith(f"Files: dictionaries/{code}/")]
    return "\n\n".join(own) or text
