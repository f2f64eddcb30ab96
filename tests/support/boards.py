"""Board games for tests: starting them, and being the worker on a site that has none."""

from services.ai_worker.tasks.moves import handlers
from shared.jobs import lease
from shared.tictactoe import play as tictactoe
from shared.tictactoe.rules import Shape

GAMES = "/tictactoe/games"
FIVE = {"rows": 15, "columns": 15, "in_a_row": 5}
X_WINS = [0, 3, 1, 4, 2]


def usual(variant):
    return Shape(*variant.usual, variant)


def start(player, opponent, **options):
    """Starts a game in which the player is X unless they say otherwise, and gives its path."""
    return f"{GAMES}/{player.post(GAMES, opponent=opponent, **{'first': 'me'} | options)['id']}"


def stored(local, path):
    return tictactoe.find(local.site, path.rpartition("/")[2])


def owed(local, path):
    """The job that a worker would now be doing for this game, if any."""
    return tictactoe.bot_job(local.site, stored(local, path))


def work(local, job):
    lease.perform(local.site, handlers[0], job)


def play(local, path, cells, *people):
    """Makes these moves: `people` take X's and O's in turn, and any bot is made to play its own."""
    for cell in cells:
        game = stored(local, path)
        if owed(local, path):
            tictactoe.act(local.site, game, cell)
        else:
            people[len(game.moves) % len(people)].post(f"{path}/moves", cell=cell)
