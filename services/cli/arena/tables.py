"""The standings and the head-to-head results, as Rich tables."""

from collections.abc import Callable

from rich import box
from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Table
from rich.text import Text

from services.cli.arena.standings import Record, Standings
from shared.tictactoe.roster import Opponent


def ranking(standings: Standings) -> Table:
    games = standings.games
    table = _table(f"After {games:,} game{'' if games == 1 else 's'}")
    for heading in ("Won", "Drawn", "Lost", "Score"):
        table.add_column(heading, justify="right")
    for player in standings.ranked():
        record = standings.overall(player)
        score = f"{record.score:.1%}" if record.played else "-"
        table.add_row(Text(player.name), *(f"{count:,}" for count in record), score)
    return table


class HeadToHead:
    """Each row's results against each column: in full if there is room, else as a score."""

    def __init__(self, standings: Standings) -> None:
        self.standings = standings

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        full = self._grid("won-drawn-lost", lambda record: "-".join(map(str, record)))
        needed = console.measure(full, options=options.update_width(10_000)).maximum
        fits = needed <= options.max_width
        yield full if fits else self._grid("score", lambda record: f"{record.score:.0%}")

    def _grid(self, legend: str, written: Callable[[Record], str]) -> Table:
        table = _table(f"Head to head ({legend})")
        players = self.standings.ranked()
        for player in players:
            table.add_column(Text(player.name), justify="right", overflow="crop")
        for player in players:
            table.add_row(Text(player.name), *(self._cell(player, o, written) for o in players))
        return table

    def _cell(self, player: Opponent, other: Opponent, written: Callable[[Record], str]) -> Text:
        record = self.standings.between(player, other)
        if not record.played:
            return Text("")
        style = "green" if record.won > record.lost else "red" if record.won < record.lost else ""
        return Text(written(record), style)


def _table(title: str) -> Table:
    table = Table(
        title=title,
        title_justify="left",
        title_style="bold",
        min_width=len(title),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
    )
    table.add_column(no_wrap=True)
    return table
