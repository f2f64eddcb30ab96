"""Statistics from another game: reading them, checking them, and adding them to a player's own."""
