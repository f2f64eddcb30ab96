"""The jobs that AI workers do. Each module here has a list of `handlers`."""
