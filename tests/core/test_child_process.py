import pytest

from shared.core import child_process, text
from shared.core.errors import Invalid, TooLarge


def test_a_result_and_a_refusal_both_come_back():
    assert child_process.run(text.tidy, " Ann  Lee ") == "Ann Lee"
    with pytest.raises(Invalid, match="A clue cannot be empty"):
        child_process.run(text.tidy, " ", kind="clue")


def test_too_much_memory_is_refused():
    with pytest.raises(TooLarge, match="too much time or memory"):
        child_process.run(bytearray, child_process.MEMORY)


def test_too_much_time_is_refused(monkeypatch):
    monkeypatch.setattr(child_process, "PROCESSOR_SECONDS", 1)
    with pytest.raises(TooLarge, match="too much time or memory"):
        child_process.run(sum, range(10**15))


def test_a_fault_of_ours_is_not_blamed_on_the_file():
    with pytest.raises(RuntimeError, match="int failed"):
        child_process.run(int, "x")
