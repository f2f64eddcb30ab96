"""A module per subcommand. Each is named for it and holds a Click object called `command`."""
