"""The classroom's records. A pupil's card is part of their member record."""
