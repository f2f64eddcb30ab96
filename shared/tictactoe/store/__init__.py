"""What is stored of tic-tac-toe: a file for each kind of record."""
