"""Asking the coach for hints and reviews. The thinking is in `services.ai_worker.coach`."""
