"""A class: its roster and cards, its sets of words, and how each pupil spelt them."""
