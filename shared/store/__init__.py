"""Every Redis key and script: a file for each kind of record."""
