"""Looking ahead on a board of any shape. docs/search.md explains the parts."""
