"""Serves the pages and the API. It keeps no state and computes no move."""
