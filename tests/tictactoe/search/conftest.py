import pytest

from services.ai_worker.search import engine


@pytest.fixture
def searcher():
    with engine.borrowed() as borrowed:
        borrowed.forget()
        yield borrowed.searcher
