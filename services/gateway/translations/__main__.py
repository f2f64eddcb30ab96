"""Brings `.po` files up to date with the source: those named, which may be new, or all of ours."""

import sys
from importlib.metadata import version
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from services.gateway.translations import catalog, extraction

HEADING = "# Parlour's pages. docs/languages.md says how to correct or add a translation."


def update(file: Path, template: Catalog) -> None:
    if file.exists():
        with file.open(encoding="utf-8-sig") as lines:
            entries = read_po(lines, abort_invalid=True)
    else:
        locale = catalog.Catalog(file.stem.replace("_", "-"), [file]).locale
        entries = Catalog(locale, None, HEADING, "Parlour", version("parlour"), fuzzy=False)
    # A reworded message keeps its old translation, marked as fuzzy, for somebody to check.
    entries.update(template, update_creation_date=False)
    with file.open("wb") as out:
        write_po(out, entries, width=100, ignore_obsolete=True, include_lineno=False)
    print(f"{file}: {len(entries) - len(catalog.read(file))} of {len(entries)} still to translate")


if __name__ == "__main__":
    whole = extraction.template()
    for path in [*map(Path, sys.argv[1:])] or sorted(catalog.FOLDER.glob("*.po")):
        update(path, whole)
