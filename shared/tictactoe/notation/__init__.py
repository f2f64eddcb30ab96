"""Games as other programs write them: a list of moves, Piskvork's .psq, and SGF.

Each form's module reads and writes a `Transcript`. `reading.py` chooses the form, and `judging.py`
plays a transcript out. Nothing here knows of Redis.
"""
