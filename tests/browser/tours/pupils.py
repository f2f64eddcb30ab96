"""Tours of what a pupil sees."""

TOURS = []
