"""What a release stored opens whole, and its API still says all that it said.

Each folder holds a backup of a small site with every kind of record, and the answers that its
players were given at the time. Neither file is ever edited.
"""

import json
from pathlib import Path

import pytest

from services.cli import backup_file
from shared.store import restoring
from shared.store.records import FORMAT
from tests.support.client import Client


def narrowed(answer, like):
    """`answer` without the fields that have been added since `like` was given."""
    if isinstance(answer, dict) and isinstance(like, dict):
        return {name: narrowed(answer[name], like[name]) for name in like if name in answer}
    if isinstance(answer, list) and isinstance(like, list) and len(answer) == len(like):
        return list(map(narrowed, answer, like))
    return answer


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_site_stored_in_each_format_opens_and_plays_on(local, number):
    folder = Path(__file__).with_name(f"format-{number}")
    then = json.loads((folder / "answers.json").read_text())
    local.clock.set(then["time"])
    restoring.restore(local.redis, backup_file.read((folder / "backup.json").read_bytes()))

    for call in then["calls"]:
        response = Client(local.url, call["token"]).send(call["method"], call["path"], call["body"])
        assert narrowed(response.json(), call["answer"]) == call["answer"], call["path"]
