"""The word game: its rules, its modes, the daily words and a player's history."""
