"""Learning the weights from the search's games against itself. The site never imports this."""
