import pytest

from services.ai_worker.opponents.choose import check
from services.gateway.tictactoe.games import OpponentView
from shared.core.errors import Invalid
from shared.core.messages import Message
from shared.tictactoe import roster

ROSA = """
[rosa]
name = "Rosa"
title = "the gardener"
celebration = "All in a row!"
rules = ["win", "random"]
"""


def start_up(path):
    everyone = roster.load(path)
    check(everyone)
    return everyone


def test_a_hosts_opponents_follow_the_built_in_ones(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(ROSA, encoding="utf-8-sig")
    assert list(start_up(path)) == [*roster.load(), "rosa"]


def test_only_the_built_in_opponents_words_are_translated(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(ROSA)

    def shown(opponent_id):
        view = OpponentView.model_validate(start_up(path)[opponent_id], from_attributes=True)
        return view.model_dump(context=lambda text: "said" if isinstance(text, Message) else text)

    assert shown("pip") == {"id": "pip", "name": "said", "title": "said", "character": "said"}
    assert shown("rosa") == {"id": "rosa", "name": "Rosa", "title": "the gardener", "character": ""}


@pytest.mark.parametrize(
    ("old", "new", "opponent", "fault"),
    [
        ('"win"', '"wim"', "rosa", 'no rule "wim"; the rules are win, block'),
        (', "random"', "", "rosa", "without a move"),
        ('["win", "random"]', "[]", "rosa", '"rules" is empty'),
        ('["win", "random"]', '"win"', "rosa", '"rules" must be a list'),
        ('"Rosa"', "3", "rosa", '"name" must be text'),
        ('"Rosa"', '" "', "rosa", '"name" is empty'),
        ("Rosa", "R" * 41, "rosa", "at most 40 characters"),
        ("title", "titel", "rosa", '"title" is missing; "titel" is not one of'),
        ("[rosa]", "[boris]", "boris", "taken"),
        ("[rosa]", "[friend]", "friend", "taken"),
        ("[rosa]", '["Rosa B"]', "Rosa B", "an id is"),
        ("[rosa]", "", "name", "in brackets"),
    ],
)
def test_a_mistake_names_the_file_the_opponent_and_the_fault(tmp_path, old, new, opponent, fault):
    path = tmp_path / "ours.toml"
    path.write_text(ROSA.replace(old, new))
    with pytest.raises(Invalid) as refusal:
        start_up(path)
    assert refusal.value.detail.startswith(f'{path}: opponent "{opponent}": ')
    assert fault in refusal.value.detail


@pytest.mark.parametrize(
    ("content", "fault"),
    [(None, "cannot be read"), (b"[rosa\n", "line 1"), (b"# caf\xe9", "UTF-8")],
)
def test_an_unreadable_file_is_named(tmp_path, content, fault):
    path = tmp_path / "ours.toml"
    if content:
        path.write_bytes(content)
    with pytest.raises(Invalid, match=f"ours.toml: .*{fault}"):
        start_up(path)
