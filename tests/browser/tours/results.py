"""Tours of a class's results, and its wall."""

TOURS = []
