import pytest

from tests.support.classes import Class


@pytest.fixture
def room(local):
    """A class with no pupils yet, made at noon on Monday, 4 January 2027."""
    return Class(local)
