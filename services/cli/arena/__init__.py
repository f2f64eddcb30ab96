"""Bots against bots in the terminal, by the site's own rules and with no Redis."""
