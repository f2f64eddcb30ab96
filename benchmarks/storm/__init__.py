"""The parts of `benchmarks.faults`: a site to strike, players who check it, and the faults."""
