"""Looks each minute whether a call to the feed of daily words is due."""

from services.word_worker import remote
from services.word_worker.tasks import Chore

chores = [Chore("remote-word", remote.refresh, every=60)]
