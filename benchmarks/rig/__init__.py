"""What several benchmarks share: servers to measure, servers to compare with, and clients."""
