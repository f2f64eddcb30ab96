"""Live word races: rooms, their rounds, and where their words come from."""
