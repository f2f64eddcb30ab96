import json
import subprocess
import sys

import pytest

from shared.wordle.rules import Clue, Difficulty, breach, score

ANSWERS = ["fight", "light", "might", "night", "crane"]


@pytest.fixture
def solve(tmp_path):
    def run(answers, guesses, *options):
        for name, words in (("answers", answers), ("guesses", guesses)):
            (tmp_path / name).write_text("\n".join(words), "utf-8")
        files = ["--answers", tmp_path / "answers", "--guesses", tmp_path / "guesses"]
        command = [sys.executable, "-m", "services.cli", "solve", *files, *options]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)

    return run


def test_json_holds_every_game_and_their_sums(solve):
    result = json.loads(solve(ANSWERS, ["flame", "sight"], "--opener", " SIGHT", "--json").stdout)
    assert (result["total"], result["worst"]) == (14, 3)
    assert result["games"]["crane"] == ["sight", "crane"]
    assert result["games"]["night"] == ["sight", "flame", "night"]
    assert sorted(result["games"]) == sorted(ANSWERS)


def test_hard_mode_keeps_the_letters_found(solve):
    output = solve(ANSWERS, ["flame", "sight"], "--opener", "sight", "--hard", "--json").stdout
    for answer, game in json.loads(output)["games"].items():
        clues = [Clue(guess, score(answer, guess)) for guess in game]
        assert not any(breach(word, clues[:n], Difficulty.HARD) for n, word in enumerate(game))


def test_any_alphabet_and_mixed_lengths_are_played(solve):
    words = ["año", "ano", "Дом", "größe", "grüße"]
    games = json.loads(solve(words, words, "--json").stdout)["games"]
    assert {game[-1] for game in games.values()} == {word.lower() for word in words}


def test_the_summary_is_for_a_person(solve):
    assert "1 answer, opening with crane" in solve(["crane"], ["slate"]).stdout


@pytest.mark.parametrize(
    ("answers", "options", "complaint"),
    [
        (ANSWERS, ["--opener", "zzzzz"], "opener"),
        ([], [], "answers: The file is empty"),
        (["cat,mesa", "otter,nutria"], [], "options of `parlour words check`"),
    ],
)
def test_a_bad_request_gets_one_plain_message(solve, answers, options, complaint):
    result = solve(answers, ["flame"], *options, "--json")
    assert (result.returncode, result.stdout) == (1, "")
    assert complaint in result.stderr
    assert result.stderr.count("\n") == 1
