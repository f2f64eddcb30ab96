"""Picks one short meaning for a word, fit to show a class, from its senses in WordNet."""

import re
from collections.abc import Iterable

from wordlists.recipe.wordnet import Sense

LONGEST = 140
_UNFIT = re.compile(
    r"\b(sex\w*|\w*sexual\w*|erotic\w*|intercourse|copulat\w*|coit\w*|genital\w*|penis|vagina\w*"
    r"|vulva|testic\w*|testes|scrotum|semen|sperm|orgasm\w*|masturbat\w*|prostitut\w*|whore\w*"
    r"|brothel\w*|porn\w*|rap(e|ed|ing)|incest\w*|castrat\w*|adulter(y|ous|er)|promiscu\w*|lewd"
    r"|lust\w*|lascivious\w*|seduc\w*|obscen\w*|slang|derogatory|disparaging|offensive (term|name)s?"
    r"|slur|street names?|heroin|cocaine|marijuana|cannabis|narcotics?|suicide|negro\w*|retarded"
    r"|subnormal|crippled?|gyps(y|ies)|eskimos?|oriental|(a|of) black (person|man|woman|people)"
    r"|stupid|idiot\w*|effeminate|buttocks|anus|feces|fecal|excrement|defecat\w*|bastard)\b",
    re.IGNORECASE,
)


def gloss(senses: Iterable[Sense]) -> str | None:
    """The commonest sense that is fit, if any is."""
    for sense in senses:
        if not sense.is_offensive and not _UNFIT.search(sense.definition):
            text = _shortened(sense.definition)
            if text:
                return text
    return None


def _shortened(definition: str) -> str:
    """Drops asides and later clauses before it cuts a sentence short."""
    text = re.sub(r"`([^`']*)'", r"'\1'", definition)
    text = re.sub(r"[;,(]?\s*(e\.g\.|as in)?,?\s*$|\s*\([^)]*$", "", text)
    if len(text) > LONGEST:
        text = re.sub(r"\s*\([^()]*\)", "", text)
    while len(text) > LONGEST and ";" in text:
        text = text.rpartition(";")[0]
    if len(text) > LONGEST:
        text = text[:LONGEST].rpartition(" ")[0].rstrip(",:") + "…"
    return " ".join(text.split()).replace(" ;", ";")
