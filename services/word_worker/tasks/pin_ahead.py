"""Keeps the next few days' words pinned."""

from services.word_worker.tasks import Chore
from shared.wordle import daily_words

chores = [Chore("pin-ahead", daily_words.pin_ahead, every=600)]
