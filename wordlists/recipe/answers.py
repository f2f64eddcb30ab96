"""Proposes answers: the commonest dictionary forms that are neither names nor foreign."""

from wordlists.recipe.sources import Sources

# By length. About a third more than a list needs, as the corrections strike many out.
WANTED = {4: 420, 5: 1000, 6: 420}
_RAREST = 2.3
# What a doubt takes off a word's Zipf frequency.
_DOUBT = 1.0


def propose(sources: Sources, length: int) -> set[str]:
    """Of words that differ only in their accents, the best stands for all."""
    language = sources.language
    entries = {
        entry
        for entry in sources.stems | sources.attested
        if sources.is_plain(entry) and len(language.spell(entry)) == length
    }
    merits = {entry: worth for entry in entries if (worth := merit(sources, entry))}
    accepted = sources.checkers[0].accepted(merits)
    ranked = sorted((-merits[entry], language.spell(entry)) for entry in accepted)
    by_folded: dict[str, str] = {}
    for _, word in ranked:
        by_folded.setdefault(language.fold(word), word)
    return set(list(by_folded.values())[: WANTED[length]])


def merit(sources: Sources, entry: str) -> float:
    """0 for a word that cannot be an answer."""
    zipf = sources.zipf(entry)
    if zipf < _RAREST or sources.zipf(entry, "en") > zipf:
        return 0
    is_lemma, is_headword = sources.lemma(entry) == entry, entry in sources.definitions
    if not (is_lemma or (is_headword and entry in sources.stems)):
        return 0
    if entry.istitle() and not is_headword:
        return 0
    if (article := sources.recipe.joined_article) and sources.zipf(article + entry) < zipf - 1:
        return 0
    name = sources.capitalised(entry)
    doubts = [
        not is_lemma,
        not is_headword and bool(sources.definitions),
        entry not in sources.stems,
        name != entry and name in sources.stems,
    ]
    return max(0, zipf - _DOUBT * sum(doubts))
