"""The word game's hints and reviews, and the search for each list's best opener."""

import math
from dataclasses import replace

from services.ai_worker.coach import openers
from services.ai_worker.coach.adversary import AdversaryCoach
from services.ai_worker.coach.many_boards import ManyBoardsCoach
from services.ai_worker.coach.words import WordCoach
from services.ai_worker.search.budget import Budget
from services.ai_worker.solver.search import Check, carry_on
from shared.coach import candidates, coach_jobs, hints
from shared.coach.coach_jobs import GivingWay
from shared.coach.store import CoachJob, Opener, Stage, WordHints, WordReview
from shared.jobs.lease import Lease
from shared.site import Site
from shared.wordle import play as wordle
from shared.wordle.store.word_games import WordGame
from shared.words import lists


def hint(site: Site, asked: WordHints, _: Lease) -> WordHints:
    game = wordle.find(site, asked.owner, asked.id)
    if not hints.suits_word(asked, game):
        return asked.next(stage=Stage.DROPPED)
    return asked.next(stage=Stage.READY, advice=_coach(site, game).hints(*game.all_answers))


def review(site: Site, so_far: WordReview, lease: Lease) -> WordReview:
    """A step for each guess, and a last one for the coach's own game."""
    game = wordle.find(site, so_far.owner, so_far.id)
    opener = so_far.guesses[0].choice if so_far.guesses else None
    coach = _coach(site, game, opener, _giving_way(so_far, lease))
    turn = len(so_far.guesses)
    if turn < len(game.guesses):
        reviewed = replace(coach.review(turn), word=game.guesses[turn])
        return so_far.next(guesses=(*so_far.guesses, reviewed))
    own_game = coach.own_game(*game.all_answers)
    return so_far.next(stage=Stage.READY, own_game=own_game, candidates=coach.candidates)


def opener(site: Site, so_far: Opener, lease: Lease) -> Opener:
    """The first step draws up a shortlist, and each later one plays one word of it out."""
    known = candidates.answers(site, so_far.list, so_far.length)
    if known.digest != so_far.digest:
        return so_far.next(stage=Stage.DROPPED)
    # A list, or a search, from before a change of folding may spell one word in two ways.
    fold = lists.find(site, so_far.list).language.fold
    words = list(dict.fromkeys(map(fold, known.words)))
    shortlist = openers.adversary_shortlist if so_far.adversary else openers.shortlist
    cost_of = openers.adversary_cost if so_far.adversary else openers.cost
    if so_far.untried is None:
        return so_far.next(untried=shortlist(words, so_far.difficulty))
    word, *untried = map(fold, so_far.untried)
    cost = cost_of(words, so_far.difficulty, word, _giving_way(so_far, lease))
    better = so_far.word is None or (cost and (so_far.cost is None or cost < so_far.cost))
    best = {"word": word, "cost": cost} if better else {}
    stage = Stage.WORKING if untried else Stage.READY
    return so_far.next(stage=stage, untried=tuple(untried), **best)


def _giving_way(so_far: CoachJob, lease: Lease) -> Check:
    """Drops a step when a person comes to wait; but each step only once, so that it gets done."""
    budget = Budget(math.inf, lease.person_waits)

    def check() -> None:
        if not so_far.gave_way and budget.spent():
            raise GivingWay

    return check


def _coach(
    site: Site, game: WordGame, opener: str | None = None, check: Check = carry_on
) -> WordCoach:
    known = candidates.for_game(site, game)
    words = (*candidates.unblocked(site, game, known), *game.all_answers)
    if game.boards > 1:
        return ManyBoardsCoach(words, game.letters, game.attempts, game.board_clues, check)
    coach = AdversaryCoach if game.kind == "adversary" else WordCoach
    return coach(
        words,
        game.letters,
        game.difficulty,
        game.attempts,
        game.clues,
        opener or candidates.opener(site, game, known),
        check,
    )


handlers = [
    coach_jobs.handler(WordHints, hint),
    coach_jobs.handler(WordReview, review),
    coach_jobs.handler(Opener, opener),
]
