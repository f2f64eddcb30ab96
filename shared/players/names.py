"""Friendly names, so that nobody has to choose one before playing."""

import random

MANNERS = """
    Amber Bold Brave Breezy Bright Calm Cheery Clever Cosy Curious Daring Dapper Eager Fair Gentle
    Golden Grand Happy Hardy Honest Jolly Keen Kind Lively Lucky Mellow Merry Mighty Nimble Noble
    Patient Plucky Polite Quick Quiet Silver Snowy Spry Steady Sunny Swift Tidy Warm Wise Witty
""".split()  # noqa: SIM905

CREATURES = """
    Alpaca Badger Bison Crane Cricket Dolphin Dove Eagle Falcon Finch Fox Gecko Hare Hedgehog Heron
    Ibis Jay Kestrel Kiwi Koala Lark Lemur Lynx Magpie Marten Moose Newt Otter Owl Panda Pelican
    Penguin Puffin Quail Raven Robin Salmon Seal Sparrow Stork Swan Tiger Toucan Turtle Wren
""".split()  # noqa: SIM905


def invent(rng: random.Random) -> str:
    return f"{rng.choice(MANNERS)} {rng.choice(CREATURES)}"
