"""Hints and reviews for both games, worked out with no I/O."""
