"""Friendly names, so that nobody has to choose one before playing."""

import random

from shared.core.messages import Say, t

# Translators: Kind adjectives for made-up names, with a space between them. Choose your own, thirty
# or more, and only such as can go with every one of the animals without changing their form.
MANNERS = t(
    "Amber Bold Brave Breezy Bright Calm Cheery Clever Cosy Curious Daring Dapper Eager Fair "
    "Gentle Golden Grand Happy Hardy Honest Jolly Keen Kind Lively Lucky Mellow Merry Mighty "
    "Nimble Noble Patient Plucky Polite Quick Quiet Silver Snowy Spry Steady Sunny Swift Tidy "
    "Warm Wise Witty"
)

# Translators: Animals for made-up names, with a space between them. Choose your own, thirty or
# more, all of one gender if that matters, and none that is an insult.
CREATURES = t(
    "Alpaca Badger Bison Crane Cricket Dolphin Dove Eagle Falcon Finch Fox Gecko Hare Hedgehog "
    "Heron Ibis Jay Kestrel Kiwi Koala Lark Lemur Lynx Magpie Marten Moose Newt Otter Owl Panda "
    "Pelican Penguin Puffin Quail Raven Robin Salmon Seal Sparrow Stork Swan Tiger Toucan Turtle "
    "Wren"
)

# Translators: A made-up name, such as "Brave Otter".
ORDER = t("{adjective} {animal}")


def invent(rng: random.Random, say: Say = str) -> str:
    adjective, animal = (rng.choice(say(words).split()) for words in (MANNERS, CREATURES))
    return say(ORDER).replace("{adjective}", adjective).replace("{animal}", animal)
