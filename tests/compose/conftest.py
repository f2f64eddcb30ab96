import os

import pytest

from tests.compose import stand_ins


@pytest.fixture(scope="session")
def images():
    """Settings for the base images. No settings mean the official ones."""
    return stand_ins.settings() if os.environ.get("IMAGES") == "stand-in" else {}
