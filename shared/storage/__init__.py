"""How anything is kept in Redis: keys, records, the one way to write, and snapshots."""
