"""The examples in docs/opponents.md work as they are written."""

import re
from pathlib import Path
from random import Random

from services.ai_worker.opponents import choose, rules
from shared.tictactoe import roster
from shared.tictactoe.rules import CLASSIC, Board

MANUAL = (Path(__file__).parents[3] / "docs" / "opponents.md").read_text(encoding="utf-8")


def example(language):
    [text] = re.findall(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)
    assert len(text.splitlines()) <= 10
    return text


def reply(folder, file_text, moves):
    path = folder / "ours.toml"
    path.write_text(file_text)
    everyone = roster.load(path)
    choose.check(everyone)
    return choose.choose(everyone["rosa"], Board.after(CLASSIC, moves), Random(0), 50)


def test_the_example_opponent_plays(tmp_path):
    assert reply(tmp_path, example("toml"), [0, 4, 1]) == 2


def test_the_example_rule_can_be_named_in_a_chain(tmp_path):
    mirroring = example("toml").replace('"fork"', '"mirror"')
    exec(example("python"), dict(vars(rules)))
    try:
        assert [reply(tmp_path, mirroring, moves) for moves in ([], [1], [2])] == [4, 7, 6]
    finally:
        del rules.RULES["mirror"]


def test_every_opponent_and_rule_is_described():
    for opponent in roster.load().values():
        chain = ", ".join(opponent.rules)
        assert f"| `{opponent.id}` | {opponent.name} {opponent.title} | {chain} |" in MANUAL
    for name in rules.RULES:
        assert f"| `{name}` |" in MANUAL
