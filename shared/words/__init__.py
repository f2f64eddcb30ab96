"""Words: each language's letters, the lists that games draw from, and what the answers mean."""
