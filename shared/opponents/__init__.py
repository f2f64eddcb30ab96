"""Who the opponents are. How they play is in services/ai_worker/opponents."""
