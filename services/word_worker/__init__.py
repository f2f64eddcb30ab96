"""Keeps the calendar: pins daily words ahead of time."""
