"""`parlour arena`: bots play each other."""

import json
import secrets
import signal
from collections.abc import Mapping
from contextlib import closing

import click
from click.core import ParameterSource
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from services.ai_worker.opponents import choose
from services.cli.arena import process_pool, show, tables
from services.cli.arena.contest import Contest
from services.cli.arena.standings import Standings
from shared.core import settings
from shared.core.errors import Invalid, Unavailable
from shared.tictactoe import roster, swap2
from shared.tictactoe.rules import Shape, Variant
from shared.tictactoe.variants import VARIANTS

# Nothing can be shown beside JSON, so without --games it plays this many.
JSON_GAMES = 100
INTERRUPTED = 130


@click.command()
@click.option("--players", nargs=2, metavar="X O", help="Two opponents' ids.  [default: random]")
@click.option("--games", type=click.IntRange(1, 10**9), metavar="N", help="Play N games, flat out.")
@click.option("--board", default="3x3x3", show_default=True, help="Rows x columns x in a row.")
@click.option(
    "--variant",
    type=click.Choice(list(VARIANTS), case_sensitive=False),
    default="free",
    show_default=True,
    help="Without --board, on its usual board.",
)
@click.option("--opening", type=click.Choice([swap2.NAME], case_sensitive=False))
@click.option("--no-swap", is_flag=True, help="The first of --players starts every game.")
@click.option("--seed", type=int, help="Makes play by rules repeatable.")
@click.option(
    "--think-ms",
    type=click.IntRange(50, 10_000),
    default=200,
    show_default=True,
    metavar="MS",
    help="A search's time for each move.",
)
@click.option(
    "--cores",
    type=click.IntRange(1, 256),
    metavar="N",
    help="How many processes play --games; by default, one for each core.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
def command(
    players: tuple[str, str] | None,
    games: int | None,
    board: str,
    variant: str,
    opening: str | None,
    no_swap: bool,
    seed: int | None,
    think_ms: int,
    cores: int | None,
    as_json: bool,
) -> int:
    """Have the opponents play each other, to watch or at full speed."""
    everyone = roster.load(settings.load().opponents_file)
    choose.check(everyone)
    contest = Contest(
        players=tuple(_opponent(everyone, name) for name in players or everyone),
        paired_at_random=not players,
        swap=not no_swap,
        shape=_shape(board, VARIANTS[variant], bool(opening)),
        think_ms=think_ms,
        seed=secrets.randbits(64) if seed is None else seed,
        swap2=bool(opening),
    )
    games = games or (JSON_GAMES if as_json else None)
    standings = Standings(contest.players)
    console = Console(highlight=False)
    # A shell starts background commands with Ctrl+C ignored, and `timeout` sends SIGTERM.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    try:
        if any(player.thinks_long(contest.shape) for player in contest.players):
            _compile_search()
        if games:
            _flat_out(contest, games, cores or process_pool.usable_cores(), standings)
        else:
            (show.live if console.is_terminal else show.plain)(contest, standings, console)
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    if as_json:
        click.echo(json.dumps(standings.as_json()))
    else:
        if not console.is_terminal:
            console.width = 1_000
        console.print(tables.ranking(standings), "", tables.HeadToHead(standings))
    return INTERRUPTED if games and standings.games < games else 0


def _shape(board: str, variant: Variant, opens_with_swap2: bool) -> Shape:
    if click.get_current_context().get_parameter_source("board") is ParameterSource.DEFAULT:
        shape = Shape(*swap2.usual_board(variant) if opens_with_swap2 else variant.usual, variant)
    else:
        shape = Shape.parse(board, variant)
    if opens_with_swap2:
        swap2.check(shape)
    return shape


def _compile_search() -> None:
    """Once, here, rather than in every process that plays."""
    from services.ai_worker.search import engine

    console = Console(stderr=True)
    if console.is_terminal:
        console.print("Loading the search; the first time, that takes a while.", style="dim")
    engine.warm_up()


def _flat_out(contest: Contest, games: int, cores: int, standings: Standings) -> None:
    console = Console(stderr=True)
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        # A refreshing thread would make it unsafe to fork the players.
        auto_refresh=False,
        transient=True,
        disable=not console.is_terminal,
    )
    bar = progress.add_task("Playing", total=games)
    with progress, closing(process_pool.play(contest, games, cores)) as reports:
        for results in reports:
            standings.results.update(results)
            progress.update(bar, completed=standings.games, refresh=True)
    if standings.games < games:
        raise Unavailable("player_died", "A process that was playing the games died.")


def _opponent(everyone: Mapping[str, roster.Opponent], name: str) -> roster.Opponent:
    if name.lower() not in everyone:
        known = ", ".join(everyone)
        raise Invalid("unknown_opponent", f'There is no opponent "{name}". There are: {known}.')
    return everyone[name.lower()]
