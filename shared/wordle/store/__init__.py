"""What is stored of the word game: a file for each kind of record."""
