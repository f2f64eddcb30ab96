"""The rules of both games: pure, immutable, and free of I/O."""
