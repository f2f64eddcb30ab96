"""What is stored of races: the room, and each racer's part in it."""
