"""What the home page asks of all the other subjects at once. It stores nothing of its own."""
