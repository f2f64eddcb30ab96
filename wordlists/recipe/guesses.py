"""What may be guessed: whatever a dictionary knows, and the loans and names in everyday use."""

from wordlists.recipe.sources import LENGTHS, Sources

# Zipf frequencies: about once in three million words.
_EVERYDAY = 2.5
# English that has only strayed into a language's texts is a hundred times rarer than at home.
_LOAN_GAP = 1.2


def gather(sources: Sources) -> set[str]:
    """Folded."""
    everyday = {word for word in sources.attested if sources.zipf(word) >= _EVERYDAY}
    # A capital marks names, but also languages and feasts, and in German every noun.
    nouns = sources.attested if sources.recipe.capitalised_nouns else everyday
    seen = sources.attested | set(map(sources.capitalised, nouns))
    words = set(filter(sources.is_plain, sources.listed | sources.playable(sources.definitions)))
    for checker in sources.checkers:
        words |= checker.accepted(seen)
    for dictionary in sources.dictionaries:
        forms = dictionary.forms(max(LENGTHS)) if sources.recipe.expand else dictionary.stems()
        words |= dictionary.accepted(filter(sources.is_plain, sources.playable(forms)))
    words |= {word for word in everyday if sources.lemma(word) or _is_loan(sources, word)}
    return set(map(sources.language.fold, words))


def _is_loan(sources: Sources, word: str) -> bool:
    return 3 <= sources.zipf(word, "en") <= sources.zipf(word) + _LOAN_GAP
