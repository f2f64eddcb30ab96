"""Tours of a teacher's roster, sets and library."""

TOURS = []
