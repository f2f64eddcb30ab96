"""Work that is handed to the Celery workers, and the ledger that keeps it from being lost."""
