import pytest

from tests.support.groups import Classroom


@pytest.fixture
def room(local):
    """Made at noon on Monday, 4 January 2027."""
    return Classroom(local)
