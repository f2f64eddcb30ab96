"""`python -m wordlists.recipe [CODE ...]` writes the words and the licence of each language."""

import click

from shared.words.folders import folders
from shared.words.language import Language, language
from wordlists.recipe import answers, definitions, english, guesses, notices, stored
from wordlists.recipe.correcting import corrected
from wordlists.recipe.inputs import Recipe, Words
from wordlists.recipe.sources import LENGTHS, Sources


@click.command()
@click.argument("codes", nargs=-1, type=click.Choice(list(folders())))
@click.option(
    "--corrections-only",
    is_flag=True,
    help="Apply corrections.toml to the words as they are, without their sources.",
)
def main(codes: tuple[str, ...], corrections_only: bool) -> None:
    """Rebuild these languages, or all that have a recipe.toml."""
    for code in codes or [code for code in folders() if (folders()[code] / "recipe.toml").exists()]:
        folder, spoken = folders()[code], language(code)
        try:
            recipe = Recipe.read(folder / "recipe.toml")
            words = stored.read(folder)
            if not corrections_only:
                words = _make(spoken, recipe, words.answers)
                (folder / "LICENSE").write_text(notices.licence(spoken, recipe), "utf-8")
        except (FileNotFoundError, ModuleNotFoundError) as error:
            raise click.ClickException(f"{error}. See wordlists/README.md.") from error
        words = corrected(words, recipe.corrections, spoken)
        stored.write(folder, words)
        click.echo(
            f"{code}: {len(words.answers)} answers, {len(words.guesses)} guesses, "
            f"{len(words.meanings)} meanings"
        )


def _make(spoken: Language, recipe: Recipe, kept: set[str]) -> Words:
    """Answers have been read through, so new ones are proposed only at a length that has none."""
    if spoken.code == "en":
        return english.make(spoken, recipe)
    sources = Sources(spoken, recipe)
    chosen = kept | recipe.corrections.more_answers
    for length in set(LENGTHS).difference(map(len, kept)):
        chosen |= answers.propose(sources, length)
    return Words(chosen, guesses.gather(sources), definitions.explain(sources, chosen))


if __name__ == "__main__":
    main()
