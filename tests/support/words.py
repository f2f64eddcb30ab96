"""Plays word games to a chosen end through the API."""

from shared.words import builtin
from tests.support.local import answer_of


def wrong_words(answer, count, list_name="en"):
    """Words of the list that may be guessed in a game, and are not its answer."""
    words = builtin.load(list_name)
    fold = words.language.fold
    return [word for word in words.answers(len(answer)) if fold(word) != fold(answer)][:count]


def finish(site, player, game, won_in=1):
    """Wins in that many guesses; with None, loses."""
    answer = answer_of(site, game)
    misses = wrong_words(answer, won_in - 1 if won_in else game["attempts"], game["list"])
    for word in [*misses, answer] if won_in else misses:
        game = player.post(f"/wordle/games/{game['id']}/guesses", word=word)
    return game


def play(site, player, won_in=1, mode="daily", **options):
    return finish(site, player, player.post("/wordle/games", mode=mode, **options), won_in)


def corner(site, player, path):
    """Beats the adversary, by guessing the word that it holds for as long as it has another."""
    game = player.get(path)
    while game["status"] == "playing":
        game = player.post(f"{path}/guesses", word=answer_of(site, game))
    return game
