"""What a way of playing costs: one number, summed over every word that could be the answer.

Lost games matter most, then guesses; between plans that are otherwise equal, the one with fewer
games won only on the last try is better. A lost game also counts all the guesses made in it.
"""

CLOSE_CALL = 1
GUESS = 1 << 24
LOSS = 1 << 48
UNBOUNDED = 1 << 72


def guesses_in(cost: int) -> int:
    return cost % LOSS // GUESS


def losses_in(cost: int) -> int:
    return cost // LOSS


def floor(words: int, tries: int) -> int:
    """The least that a group can cost: one word is hit at once, and the others next."""
    if tries <= 1:
        return one_by_one(words, tries)
    return (2 * words - 1) * GUESS + (words - 1) * CLOSE_CALL * (tries == 2)


def one_by_one(words: int, tries: int) -> int:
    """The cost of a group in which a guess can rule out nothing but itself."""
    won = min(words, tries)
    lost = words - won
    guesses = won * (won + 1) // 2 + lost * tries
    return guesses * GUESS + lost * LOSS + (0 < won == tries) * CLOSE_CALL
