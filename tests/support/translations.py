"""Catalogs for tests: Parlour's own, small made-up ones, and a pseudo-language."""

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from services.gateway.translations import catalog, extraction
from shared.players import names

CATALOGS = catalog.find()
TRANSLATED = sorted(CATALOGS.keys() - {"en"})
# Greek, so that the dates which a browser spells have no Latin letters either.
PSEUDO = "el"
PLURALS = {
    entry.id[0]: entry.id[1]
    for entry in read_po(CATALOGS["es"].files[0].read_text("utf-8").splitlines())
    if entry.pluralizable
}


def write(file, entries):
    """`entries` maps a message, or a pair of singular and plural, to its translation."""
    made = Catalog(file.stem.replace("-", "_"), fuzzy=False)
    for english, translation in entries.items():
        made.add(english, translation)
    _save(file, made)


def write_pseudo(folder):
    """Each message in brackets, and longer: by half if it is short, as German's often are."""

    def lengthened(text):
        more = len(text) // (2 if len(text) < 30 else 3)
        return f"⟦{text} {('ωμέγα ' * more)[: max(more - 3, 1)].strip()}⟧"

    made = Catalog(PSEUDO, fuzzy=False)
    for entry in list(extraction.template())[1:]:
        if entry.id in (names.MANNERS, names.CREATURES):
            translation = "Ωμέγα"
        elif entry.pluralizable:
            translation = tuple(map(lengthened, entry.id))
        else:
            translation = lengthened(entry.id)
        made.add(entry.id, translation, context=entry.context)
    _save(folder / f"{PSEUDO}.po", made)


def _save(file, entries):
    with file.open("wb") as out:
        write_po(out, entries)
