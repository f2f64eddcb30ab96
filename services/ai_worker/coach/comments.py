"""One plain sentence on a guess: the first thing that tells it from the coach's choice."""

from collections.abc import Sequence
from dataclasses import dataclass

from services.ai_worker.solver.advice import Outlook
from shared.wordle.rules import Clue, Difficulty, breach
from shared.words.language import Language

# The share of games that a guess must put at risk for that to be the thing to say of it.
RISK = 0.02


@dataclass(frozen=True, slots=True)
class Play:
    """A guess, as it stood before its marks were known."""

    shown: str
    words: int
    tries: int
    groups: int
    possible: bool
    usually_left: float
    outlook: Outlook


def comment(
    yours: Play, coachs: Play, clue: Clue, earlier: Sequence[Clue], language: Language
) -> str:
    if yours.outlook <= coachs.outlook:
        return _praise(yours, coachs)
    if found := breach(clue.word, earlier, Difficulty.STRICT):
        reason = f"goes against what you knew of {language.upper(found.letter)}"
    else:
        reason = "fits the clues but is not on the list of answers"
    return _fault(yours, coachs, f"{yours.shown} {reason}")


def _praise(yours: Play, coachs: Play) -> str:
    words = f"{yours.words:,} words"
    if yours.words == 1:
        return "Only one word fitted the clues, and you found it."
    if yours.tries == 1:
        return f"On the last try, with {words} left, each of them is as good as another."
    if yours.outlook.guesses < coachs.outlook.guesses:
        return f"Even better than {coachs.shown}, the best that the coach found among the answers."
    if yours.words == 2:
        return "With two words left, there is nothing better than to try one."
    if yours.groups == yours.words:
        chance = ", and could have been the answer itself" if yours.possible else ""
        return f"It tells all {words} apart{chance}."
    lead = "The coach’s own choice" if yours.shown == coachs.shown else f"As good as {coachs.shown}"
    return f"{lead}: on average it leaves {_about(yours.usually_left)} of the {words}."


def _fault(yours: Play, coachs: Play, impossible: str) -> str:
    if yours.words == 1:
        return f"{impossible}, and only {coachs.shown} was left."
    if yours.groups == 1:
        return (
            f"All {yours.words:,} words give {yours.shown} the same marks, so it told you nothing."
        )
    if yours.tries == 1:
        return f"{impossible}, and this was the last try."
    if yours.outlook.losses - coachs.outlook.losses >= RISK * yours.words:
        wins = [yours.words - play.outlook.losses for play in (yours, coachs)]
        return (
            f"It risked running out of tries: it wins in time for {wins[0]:,} of the "
            f"{yours.words:,} words, and {coachs.shown} for "
            f"{'all' if wins[1] == yours.words else f'{wins[1]:,}'}."
        )
    if coachs.possible and not yours.possible and yours.groups >= coachs.groups - 1:
        return f"{impossible}, while {coachs.shown} could have won, and tells about as much."
    left = _about(yours.usually_left), _about(coachs.usually_left)
    if yours.usually_left > coachs.usually_left and left[0] != left[1]:
        return (
            f"On average it leaves {left[0]} of the {yours.words:,} words, "
            f"where {coachs.shown} leaves {left[1]}."
        )
    return (
        f"It narrows the field about as well as {coachs.shown}, "
        "but leaves words that take longer to tell apart."
    )


def _about(count: float) -> str:
    return f"{count:,.0f}" if count >= 10 else f"{count:.1f}".removesuffix(".0")
