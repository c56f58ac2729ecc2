"""What docs/command-line.md offers to authors of stages and bots."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from test_command_line import MODES, ROOT, Done, assert_refused, lines_of

BOT = ["simulate", "shooter-campaign", "--seed", "1", "--bot"]


@pytest.fixture
def arcade(executable, tmp_path):
    def run(*arguments: str, typed: str = "") -> Done:
        return subprocess.run([executable, *arguments], input=typed, capture_output=True,
                              cwd=tmp_path, encoding="utf-8", timeout=120)
    return run


@pytest.fixture
def game(executable, tmp_path):
    """Waits for its bot, and records to `run`."""
    with subprocess.Popen([executable, *BOT, "--record", "run"], cwd=tmp_path, bufsize=0,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield process


def files_in(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


def test_help_and_a_mistyped_command_name_every_command(arcade):
    commands = ["play", "simulate", "verify", "scores", "list", "rules"]
    assert_refused(arcade("lsit"), 2, "lsit", ", ".join(commands))
    assert re.findall(r"^  ([a-z]+)  ", arcade("--help").stdout, re.M) == commands


def test_list_says_the_same_in_words_and_in_json(arcade):
    [listing] = lines_of(arcade("list", "--json"))
    assert list(listing) == ["modes", "planes", "upgrades", "levels"]
    assert listing["planes"] == ["fighter"]
    assert sorted(listing["modes"]) == sorted(MODES)
    assert [line.split() for line in arcade("list").stdout.splitlines()] == [
        ["modes:", *listing["modes"]], ["planes:", *listing["planes"]], ["upgrades:"],
        ["levels:", "0"]]


@pytest.mark.parametrize("folder", ["new", "empty", "我的/new rules/"])
def test_rules_writes_a_copy_that_plays_the_same(arcade, tmp_path, folder):
    (tmp_path / "empty").mkdir()
    assert lines_of(arcade("rules", folder)) == []
    assert files_in(tmp_path / folder) == files_in(ROOT / "assets" / "rules")
    [shipped] = lines_of(arcade(*BOT, typed="fire\n" * 200))[-1:]
    [copied] = lines_of(arcade(*BOT, "--rules", folder, typed="fire\n" * 200))[-1:]
    assert copied == {**shipped, "marks": ["edited-rules"]}


@pytest.mark.parametrize("folder, cause", [
    ("mine", "is not empty"),
    ("new/../mine", "is not empty"),
    ("mine/flappy-wide.toml", "cannot be written"),
    ("mine/flappy-wide.toml/below", "cannot be written"),
])
def test_rules_overwrites_nothing(arcade, tmp_path, folder, cause):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "flappy-wide.toml").touch()
    assert_refused(arcade("rules", folder), 1, f"{folder}: {cause}")
    assert files_in(tmp_path) == {Path("mine/flappy-wide.toml"): b""}


def test_wrong_usage(arcade):
    assert_refused(arcade("rules"), 2, "DIR")
    assert_refused(arcade("rules", ""), 2, "DIR")
    assert_refused(arcade(*BOT, "--autopilot"), 2, "--bot", "--autopilot")
    assert_refused(arcade(*BOT, "--input", "keys"), 2, "--bot", "--input")
    assert_refused(arcade("play", "flappy-wide", "--bot"), 2, "--bot")


def test_the_example_bot_lasts_its_minute(executable):
    [example] = re.findall(r"```python\n(.*?)```",
                           (ROOT / "docs" / "command-line.md").read_text("utf-8"), re.S)
    assert len(example.splitlines()) == 10
    [result] = lines_of(subprocess.run(
        [sys.executable, "-c", example], env={**os.environ, "PATH": str(executable.parent)},
        capture_output=True, encoding="utf-8", timeout=120))
    assert (result["ticks"], result["outcome"]) == (3600, "running")
    assert result["score"] > 20


def test_a_bot_plays_as_the_same_script_would_with_or_without_trace(arcade, tmp_path):
    (tmp_path / "keys").write_text("1 +fire\n2 +left\n3 -left\n3 -fire\n")
    scripted = lines_of(arcade(*BOT[:-1], "--input", "keys", "--ticks", "3", "--trace"))
    typed = "\ufefffire\r\n LEFT  Fire\r\n\r\n"
    assert lines_of(arcade(*BOT, typed=typed)) == scripted
    assert lines_of(arcade(*BOT, "--trace", typed=typed)) == scripted
    assert lines_of(arcade(*BOT, "--ticks", "3", typed=typed + "never read")) == scripted


def test_the_end_of_the_run_or_of_the_input_brings_the_result(arcade):
    *ticks, result = lines_of(arcade("simulate", "flappy-classic", "--bot", typed="\n" * 999))
    assert (result["outcome"], result["ticks"]) == ("dead", len(ticks))
    assert [line["ticks"] for line in lines_of(arcade(*BOT))] == [0]


def test_a_bot_steers_by_pointer_in_lock_step(arcade, game):
    for tick in range(1, 61):
        game.stdin.write(b"pointer 100.25 299.75\n")
        line = json.loads(game.stdout.readline())
        assert line["tick"] == tick
    [plane] = line["players"]
    assert (plane["x"] + plane["w"] / 2, plane["y"] + plane["h"] / 2) == (100, 300)
    game.stdin.close()
    assert [json.loads(game.stdout.readline())] == lines_of(arcade("verify", "run"))
    assert game.wait() == 0


def test_a_bad_line_is_one_error_and_what_was_played_is_recorded(arcade):
    done = arcade(*BOT, "--record", "run", typed="fire\n\nleft jump\nfire\n")
    assert_refused(done, 1, "standard input:3: 'jump'")
    assert [json.loads(line)["tick"] for line in done.stdout.splitlines()] == [1, 2]
    assert lines_of(arcade("verify", "run"))[0]["ticks"] == 2


def test_a_bot_that_crashes_leaves_its_replay(arcade, game):
    game.stdout.close()
    game.stdin.write(b"fire\nfire\n")
    game.stdin.close()
    assert game.wait() == 1
    assert lines_of(arcade("verify", "run"))[0]["ticks"] == 2
