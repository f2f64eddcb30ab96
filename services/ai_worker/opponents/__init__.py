"""How the opponents play. docs/opponents.md shows how to add a rule."""
