"""Plays on a site from outside, however it was started."""

import random
import threading

from tests.support.storm.client import Client
from tests.support.storm.players import BoardPlayer, WordPlayer


def newcomer(url):
    client = Client([url], random.Random(1), threading.Event())
    client.sign_up()
    return client


def play_board_game(url, options):
    player = BoardPlayer(newcomer(url), random.Random(1), options=options, listens=True)
    player.play_a_game()
    return player


def play_both_games(url):
    """Returns the players, whose `audit()` checks that their games are still as they left them."""
    words = WordPlayer(newcomer(url), random.Random(1))
    words.play_a_game()
    boards = play_board_game(url, {"opponent": "sima-yi"})
    (game,) = boards.games
    assert game.state["winner"] != game.state["you"]
    return [words, boards]
