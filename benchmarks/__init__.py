"""Measurements of speed, memory and strength. Run one with `python -m benchmarks.NAME`."""
