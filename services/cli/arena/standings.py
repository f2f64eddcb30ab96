"""The tally of a contest. It holds counts only, so it does not grow with the number of games."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from services.cli.arena.contest import Result
from shared.tictactoe.roster import Opponent
from shared.tictactoe.rules import Side


class Record(NamedTuple):
    won: int
    drawn: int
    lost: int

    @property
    def played(self) -> int:
        return sum(self)

    @property
    def score(self) -> float:
        """The share of the points on offer, with half a point for a draw."""
        return (self.won + self.drawn / 2) / self.played if self.played else 0


class Standings:
    def __init__(self, players: Iterable[Opponent]) -> None:
        self.players = list(dict.fromkeys(players))
        self.results: Counter[Result] = Counter()

    @property
    def games(self) -> int:
        return self.results.total()

    def as_x(self, x: Opponent, o: Opponent) -> Record:
        """How `x` has done in the games that it started against `o`."""
        winners = (Side.X, None, Side.O)
        return Record(*(self.results[Result(x.id, o.id, winner)] for winner in winners))

    def between(self, player: Opponent, other: Opponent) -> Record:
        """How `player` has done against `other`. A bot's games against itself count for X."""
        first, second = self.as_x(player, other), self.as_x(other, player)
        if player == other:
            return first
        return Record(first.won + second.lost, first.drawn + second.drawn, first.lost + second.won)

    def overall(self, player: Opponent) -> Record:
        records = [self.between(player, other) for other in self.players]
        return Record(*map(sum, zip(*records, strict=True)))

    def ranked(self) -> list[Opponent]:
        return sorted(self.players, key=lambda player: -self.overall(player).score)

    def as_json(self) -> dict[str, object]:
        return {
            "games": self.games,
            "players": {player.id: self.overall(player)._asdict() for player in self.players},
            "pairings": [
                {"x": x.id, "o": o.id, **self.as_x(x, o)._asdict()}
                for x in self.players
                for o in self.players
                if self.as_x(x, o).played
            ],
        }
