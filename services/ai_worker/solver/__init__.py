"""The word solver: it sees clues, never the answer. docs/coach.md explains the parts."""
