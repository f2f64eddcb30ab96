"""Tic-tac-toe: its rules, its games and its roster. How bots play is in `services.ai_worker`."""
