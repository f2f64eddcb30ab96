"""A leaderboard as text for a chat. It is made from tallies, so it cannot give a word away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date

from shared.core.pacing import paced
from shared.groups import scores, wording
from shared.groups.access import Membership
from shared.groups.rules import Period, monday_of
from shared.groups.scores import Place
from shared.groups.store.group import Group
from shared.groups.wording import Wording
from shared.site import Site
from shared.wordle.rules import USUAL_ATTEMPTS

# Discord's limit, which is the tightest among the common chats.
LONGEST_TEXT = 2000
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@dataclass(frozen=True, slots=True)
class Standings:
    heading: Sequence[str]
    rows: Sequence[str] = ()

    def text(self, escape: Callable[[str], str] = str, longest: int = LONGEST_TEXT) -> str:
        """With as many rows as fit, and the count of those that do not."""
        lines = list(map(escape, self.heading))
        room = longest - _length("\n".join([*lines, escape(_more(len(self.rows)))]))
        for shown, row in enumerate(map(escape, self.rows)):
            room -= _length(row) + 1
            if room < 0:
                return "\n".join([*lines, escape(_more(len(self.rows) - shown))])
            lines.append(row)
        return "\n".join(lines)


def so_far(site: Site, viewer: Membership, period: Period, words: Wording) -> Standings:
    """What this member's leaderboard shows now."""
    places = scores.places(site, viewer.group, viewer.rivals(site), period, viewer.today)
    rows = [
        _row(place, period, words) if viewer.sees_rankings else _score(place, period, words)
        for place in paced(places)
        if place.rank
    ]
    title = _title(viewer.group, period, viewer.today, words)
    return Standings([title] if rows else [title, words.say(wording.NOBODY)], rows)


def final(
    group: Group, period: Period, day: date, places: Sequence[Place], words: Wording
) -> Standings:
    """For a day or a week that is over. `places` are of those who played."""
    heading = [_title(group, period, day, words)]
    winners = [place.member for place in places if place.rank == 1 and place.tally.points]
    if period is Period.WEEK and winners:
        verdict = wording.WINNER if len(winners) == 1 else wording.TIE
        heading.append("🏆 " + words.say(verdict, name=words.name(winners[0].name)))
    return Standings(heading, [_row(place, period, words) for place in places])


def totals(
    group: Group, period: Period, day: date, places: Sequence[Place], words: Wording
) -> Standings:
    """As `final`, but it names nobody."""
    played = sum(place.tally.played for place in places)
    won = sum(place.tally.won for place in places)
    counts = words.say(wording.TOTALS, played=str(played), won=str(won))
    return Standings([_title(group, period, day, words), counts])


def _title(group: Group, period: Period, day: date, words: Wording) -> str:
    name = words.name(group.name)
    match period:
        case Period.TODAY:
            return words.say(wording.DAY, group=name, date=words.day(day, "full"))
        case Period.WEEK:
            return words.say(wording.WEEK, group=name, date=words.day(monday_of(day), "long"))
        case Period.MONTH:
            return words.say(wording.MONTH, group=name, month=words.month(day))
        case Period.ALL:
            return words.say(wording.ALL_TIME, group=name)


def _row(place: Place, period: Period, words: Wording) -> str:
    medal = MEDALS.get(place.rank or 0) if place.tally.points else None
    # Not "4.", which chats take for a list and number afresh.
    return f"{medal or f'({place.rank})'} {_score(place, period, words)}"


def _score(place: Place, period: Period, words: Wording) -> str:
    tally = place.tally
    score = f"{tally.guesses or 'X'}/{USUAL_ATTEMPTS}" if period is Period.TODAY else tally.points
    return f"{words.name(place.member.name)} · {score}"


def _more(count: int) -> str:
    return f"… +{count}"


def _length(text: str) -> int:
    """In UTF-16 units, the strictest way in which a chat may count."""
    return len(text.encode("utf-16-le")) // 2
