"""A writable place for what can be made again: fetched programs and compiled code."""

import os
from pathlib import Path

import platformdirs

from shared.core import settings


def cache_folder(data: Path | None = None) -> Path:
    """The user's cache or, for an account with no home to write in, a folder beside the data."""
    folder = platformdirs.user_cache_path("parlour")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    except OSError:
        pass
    folder = (data or settings.load().data) / "cache"
    folder.mkdir(parents=True, exist_ok=True)
    return folder
