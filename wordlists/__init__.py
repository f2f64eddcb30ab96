"""The built-in word lists: a folder of data per language."""
