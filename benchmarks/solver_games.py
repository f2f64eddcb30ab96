"""The word solver against the adversary and on many boards, refereed by the games' own rules.

Its work is counted, so the guesses are the same on any machine. Times are processor time.

python -m benchmarks.solver_games [--answers FILE --guesses FILE] [--games N] [--thorough]
"""

import random
import string
from collections import Counter
from collections.abc import Sequence
from functools import partial

from benchmarks.solver import (
    HINT_TARGET,
    awkward_start,
    chosen_lists,
    list_options,
    peak_megabytes,
    timed,
)
from services.ai_worker.coach.adversary import AdversaryCoach
from services.ai_worker.coach.many_boards import ManyBoardsCoach
from services.ai_worker.coach.words import WordCoach
from services.ai_worker.solver import adversary, many_boards
from services.ai_worker.solver.position import Position
from services.ai_worker.solver.vocabulary import reply_of
from shared.wordle import rules
from shared.wordle.adversary import Field
from shared.wordle.rules import ADVERSARY_ATTEMPTS, USUAL_ATTEMPTS, Clue, Difficulty, score
from shared.words import builtin
from shared.words.language import Language, language

BOARDS = 4
HUGE = 500_000


def refereed(field: Field, clues: Sequence[Clue], guess: str) -> Clue:
    kept = field.kept(clues, guess)
    assert kept
    return Clue(guess, score(kept.example, guess))


def against_adversary(answers: list[str], guesses: list[str]) -> None:
    print("Against the adversary, searching afresh for each guess as a hint does (target: four)")
    field = Field(answers, language("en"))
    for difficulty in Difficulty:
        start = Position.start(answers, difficulty, ADVERSARY_ATTEMPTS, guesses)
        clues: list[Clue] = []
        slowest = 0.0
        while not clues or reply_of(clues[-1].marks) != start.vocabulary.solved:
            line, seconds = timed(partial(adversary.shortest, start.given(clues)))
            clues.append(refereed(field, clues, start.vocabulary.words[line[0]]))
            slowest = max(slowest, seconds)
        played = " ".join(clue.word.upper() for clue in clues)
        print(f"  {difficulty}: won in {len(clues)}, {played}; slowest guess {slowest:.2f} s")


def on_many_boards(answers: list[str], guesses: list[str], games: int) -> None:
    tries = rules.attempts_for(BOARDS)
    print(f"{games:,} seeded games of {BOARDS} boards, in {tries} tries (target: 99%)")
    start = Position.start(answers, Difficulty.NORMAL, tries, guesses)
    # Every game starts alike, so its first guess is worked out once.
    opener = many_boards.choose([start] * BOARDS)

    def won_in(seed: int) -> int | None:
        boards = dict.fromkeys(random.Random(seed).sample(sorted(answers), BOARDS), start)
        for turn in range(tries):
            guess = many_boards.choose(list(boards.values())) if turn else opener
            word = start.vocabulary.words[guess]
            boards = {
                answer: position.after(guess, reply_of(score(answer, word)))
                for answer, position in boards.items()
                if answer != word
            }
            if not boards:
                return turn + 1
        return None

    wins, seconds = timed(lambda: Counter(filter(None, map(won_in, range(games)))))
    spread = ", ".join(f"{wins[count]} in {count}" for count in sorted(wins))
    mean = sum(wins.elements()) / max(1, wins.total())
    print(f"  solved {wins.total() / games:.1%}: {spread}; {mean:.2f} guesses on average")
    print(
        f"  opening with {start.vocabulary.words[opener].upper()}; {seconds / games:.3f} s a game"
    )


def slowest_hints(words: list[str], letters: Language, rng: random.Random) -> list[float]:
    """On one board, against the adversary and on eight: before and after a poor guess."""
    poor, answer = awkward_start(words, rng)
    answers = [answer, *rng.sample([word for word in words if word != answer], 7)]
    reply = refereed(Field(words, letters), [], poor)

    def ordinary(turn: int, difficulty: Difficulty) -> None:
        clues = rules.clues(answer, [poor] * turn)
        WordCoach(words, letters, difficulty, USUAL_ATTEMPTS, clues).hints(answer)

    def against(turn: int, difficulty: Difficulty) -> None:
        AdversaryCoach(words, letters, difficulty, ADVERSARY_ATTEMPTS, [reply] * turn).hints()

    def many(turn: int, _: Difficulty) -> None:
        clues = [rules.clues(each, [poor] * turn) for each in answers]
        ManyBoardsCoach(words, letters, rules.attempts_for(len(answers)), clues).hints(*answers)

    cases = [(0, Difficulty.NORMAL), (1, Difficulty.NORMAL), (1, Difficulty.HARD)]
    return [
        max(timed(partial(hint, *case))[1] for case in cases) for hint in (ordinary, against, many)
    ]


def hints(thorough: bool) -> None:
    print(f"The slowest hint, beside an ordinary game's (target about {HINT_TARGET} s)")
    rng = random.Random(0)

    def report(label: str, times: list[float]) -> None:
        usual, against, many = times
        print(
            f"  {label}: adversary {against:.2f} s, {against / usual:.1f}×; "
            f"eight boards {many:.2f} s, {many / usual:.1f}×; peak {peak_megabytes():.0f} MB"
        )

    for listed in map(builtin.load, builtin.names() if thorough else ["en"]):
        letters = listed.language
        lists = ([*map(letters.fold, listed.answers(length))] for length in listed.lengths)
        times = [slowest_hints(words, letters, rng) for words in lists]
        report(listed.name, [*map(max, zip(*times, strict=True))])
    if thorough:
        huge = ["".join(rng.choices(string.ascii_lowercase, k=8)) for _ in range(HUGE)]
        report(f"{HUGE:,} answers", slowest_hints(huge, language("en"), rng))


def main() -> None:
    parser = list_options(__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--thorough", action="store_true", help="hints on every list; minutes")
    options = parser.parse_args()
    answers, guesses = chosen_lists(options)
    print(f"{len(answers):,} answers and {len(guesses):,} guesses")
    against_adversary(answers, guesses)
    on_many_boards(answers, guesses, options.games)
    hints(options.thorough)


if __name__ == "__main__":
    main()
