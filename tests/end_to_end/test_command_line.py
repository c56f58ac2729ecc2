"""docs/command-line.md, on the real executable and with no display."""

import gzip
import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from typing import Any

import pytest

Done = subprocess.CompletedProcess[str]

ROOT = Path(__file__).resolve().parents[2]
MODES = ["shooter-classic", "shooter-campaign", "shooter-endless",
         "flappy-classic", "flappy-wide", "flappy-arcade"]


@pytest.fixture
def arcade(executable, tmp_path):
    """Runs in an empty folder, which is also the home folder."""
    def run(*arguments):
        return subprocess.run([executable, *arguments], capture_output=True, cwd=tmp_path,
                              env={"HOME": str(tmp_path)}, encoding="utf-8", timeout=120)
    return run


def lines_of(done: Done) -> list[Any]:
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def assert_refused(done: Done, status: int, *words: str) -> None:
    assert done.returncode == status
    assert len(done.stderr.splitlines()) == 1
    assert [word for word in words if word not in done.stderr] == []


def test_help_and_version(arcade):
    assert arcade("--version").stdout.startswith("sky-arcade 1.")
    assert all(word in arcade("--help").stdout for word in ["play", "simulate", "verify", "scores"])
    assert all(word in arcade("simulate", "--help").stdout for word in [*MODES, "--input"])


@pytest.mark.parametrize("mode", MODES)
def test_a_recorded_simulation_verifies_with_the_same_result(arcade, tmp_path, mode):
    flight = ["simulate", mode, "--seed", "4294967295", "--autopilot", "--ticks", "400"]
    [result] = lines_of(arcade(*flight, "--record", "回放 1.skyreplay"))
    assert list(result) == [
        "mode", "seed", "difficulty", "ticks", "score", "outcome", "digest", "marks"]
    assert result["marks"] == ["autopilot"]
    assert list(result.values())[:4] == [mode, 2**32 - 1, "normal", 400]
    assert lines_of(arcade("verify", "回放 1.skyreplay")) == [result]

    *ticks, traced = lines_of(arcade(*flight, "--trace"))
    assert traced == result
    assert [line["tick"] for line in ticks] == list(range(1, 401))
    assert ("pipes" in ticks[0]) == mode.startswith("flappy") == ("enemies" not in ticks[0])
    assert [path.name for path in tmp_path.iterdir()] == ["回放 1.skyreplay"]


def test_a_script_acts_on_the_tick_that_it_names(arcade, tmp_path):
    (tmp_path / "keys").write_bytes(b"\xef\xbb\xbf# go\r\n2 +left\r\n4 -left\r\n")
    lines = lines_of(arcade("simulate", "shooter-classic", "--input=keys", "--ticks=5", "--trace"))
    assert [line["players"][0]["x"] for line in lines[:5]] == [192, 187, 182, 182, 182]


def test_seeds_are_decimal_daily_or_random(arcade):
    def seed(*options: str) -> Any:
        return lines_of(arcade("simulate", "flappy-classic", *options))[0]["seed"]
    assert seed("--seed", "010") == 10
    assert seed("--daily", "1970-01-01") == 0x7b1dcdaf
    assert len({seed(), seed(), seed()}) > 1


@pytest.mark.parametrize("arguments, named", [
    ("simulat", "simulat"),
    ("--colour", "--colour"),
    ("simulate", "MODE"),
    ("verify", "FILE"),
    ("play pong", "flappy-arcade"),
    ("play flappy-wide --difficulty easy", "normal, hard"),
    ("play flappy-wide --players 2", "players"),
    ("play flappy-wide --ticks 5", "--ticks"),
    ("play flappy-wide --window 800", "--window"),
    ("--window 0x0", "--window"),
    ("--lang xx", "en, zh"),
    ("simulate flappy-wide --seed 4294967296", "--seed"),
    ("simulate flappy-wide --seed -1", "--seed"),
    ("simulate flappy-wide --seed 1.5", "--seed"),
    ("simulate flappy-wide --seed 1 --daily 2024-01-01", "--daily"),
    ("simulate flappy-wide --daily 2023-02-29", "2023-02-29"),
    ("simulate flappy-wide --autopilot --input keys", "--input"),
    ("simulate flappy-wide --fullscreen", "--fullscreen"),
    ("a.skyreplay scores", "a.skyreplay"),
])
def test_wrong_usage_is_one_line_and_status_2(arcade, arguments, named):
    done = arcade(*arguments.split())
    assert_refused(done, 2, named)
    assert done.stdout == ""


def test_a_bad_file_is_one_line_and_status_1(arcade, tmp_path):
    (tmp_path / "keys").write_text("1 +fire\n2 +jump\n")
    simulate = ["simulate", "flappy-classic"]
    assert_refused(arcade(*simulate, "--input", "keys"), 1, "keys:2", "jump")
    assert_refused(arcade(*simulate, "--input", "absent"), 1, "absent", "No such file")
    assert_refused(arcade(*simulate, "--record", "no/where"), 1, "no/where", "cannot be written")
    assert_refused(arcade("verify", "/dev/zero"), 1, "/dev/zero", "limit")


def test_a_replay_of_edited_rules_outlives_their_folder(arcade, tmp_path):
    rules = shutil.copytree(ROOT / "assets" / "rules", tmp_path / "mine")
    shutil.copy(rules / "flappy-wide.toml", rules / "flappy-classic.toml")
    fall = ["simulate", "flappy-classic", "--seed", "1"]
    edited = lines_of(arcade(*fall, "--rules", "mine", "--record", "r"))
    assert edited[0]["ticks"] < lines_of(arcade(*fall))[0]["ticks"]

    (rules / "flappy-classic.toml").write_text("\nfield = = 3")
    assert_refused(arcade(*fall, "--rules", "mine"), 1, "mine/flappy-classic.toml:2")
    assert lines_of(arcade("verify", "r")) == edited


def test_verify_goes_on_past_a_replay_that_lies(arcade, tmp_path):
    [result] = lines_of(arcade("simulate", "flappy-classic", "--record", "honest"))
    replay = json.loads(gzip.decompress((tmp_path / "honest").read_bytes()))
    replay["result"]["score"] = 50
    (tmp_path / "boast").write_bytes(gzip.compress(json.dumps(replay).encode()))
    done = arcade("verify", "boast", "honest")
    assert_refused(done, 1, "boast", f"tick {result['ticks']}")
    assert json.loads(done.stdout) == result


def test_the_golden_replays_cover_every_mode(arcade):
    results = lines_of(arcade("verify", *(ROOT / "tests" / "golden").glob("*.skyreplay")))
    assert {result["mode"] for result in results} == set(MODES)


def test_a_recording_never_replaces_the_input_script(arcade, tmp_path):
    (tmp_path / "keys").write_text("1 +fire\n")
    done = arcade("simulate", "flappy-classic", "--input", "keys", "--record", "./keys")
    assert_refused(done, 2, "./keys", "input script")
    assert (tmp_path / "keys").read_text() == "1 +fire\n"


def test_a_window_that_cannot_open_leaves_an_older_recording(arcade, tmp_path):
    (tmp_path / "run.skyreplay").write_text("older")
    done = arcade("play", "flappy-classic", "--record", "run.skyreplay")
    assert done.returncode == 1 and "cannot open a window" in done.stderr
    assert (tmp_path / "run.skyreplay").read_text() == "older"


@pytest.mark.parametrize("key", ["theme", "music", "sprite"])
def test_edited_rules_may_name_only_art_that_exists(arcade, tmp_path, key):
    shutil.copytree(ROOT / "assets" / "rules", tmp_path / "rules")
    simulate = ["simulate", "shooter-campaign", "--rules", "rules", "--ticks", "1"]
    assert arcade(*simulate).returncode == 0
    [file] = (tmp_path / "rules" / "shooter").glob("1-*.toml")
    before, after = file.read_text("utf-8").split(f'\n{key} = "', 1)
    file.write_text(f'{before}\n{key} = "mistyped-{after}', "utf-8")
    line = before.count("\n") + 2
    assert_refused(arcade(*simulate), 1, f"{file.name}:{line}:", "mistyped-")


def test_a_run_can_start_at_an_added_stage(arcade, tmp_path):
    shutil.copytree(ROOT / "assets" / "rules", tmp_path / "rules")
    simulate = ["simulate", "shooter-campaign", "--ticks", "1", "--checkpoint", "10"]
    assert_refused(arcade(*simulate), 2, "its last is 9")
    assert_refused(arcade(*simulate, "--rules", "rules"), 1, "no stage 6")

    with (tmp_path / "rules" / "shooter" / "5-sun.toml").open("a") as last:
        last.write('[[stages]]\nname = "coast"\ntheme = "coast"\nmusic = "menu"\n'
                   'timeline = ["first-vee"]\n')
    tick, result = lines_of(arcade(*simulate, "--rules", "rules", "--trace", "--record", "sixth"))
    assert tick["stage"] == 6
    assert lines_of(arcade("verify", "sixth")) == [result]


def test_a_mistyped_option_is_quoted_as_typed(arcade):
    assert_refused(arcade("simulate", "flappy-classic", "--sead", "1"), 2, "'--sead 1'")


def test_scores_refuses_a_file_for_a_folder(arcade, tmp_path):
    (tmp_path / "profile.sqlite3").touch()
    done = arcade("scores", "--data-dir", "profile.sqlite3")
    assert_refused(done, 1, "profile.sqlite3", "folder")


def test_scores_of_a_new_player_are_empty_and_make_no_file(arcade, tmp_path):
    assert lines_of(arcade("scores", "--json", "--data-dir", "new")) == [[]]
    assert list(tmp_path.iterdir()) == []


def test_scores_reads_a_profile_of_the_first_version(arcade, tmp_path):
    with closing(sqlite3.connect(tmp_path / "profile.sqlite3")) as profile:
        profile.executescript((ROOT / "tests" / "golden" / "profile-1.sql").read_text("utf-8"))
    [scores] = lines_of(arcade("scores", "--json", "--data-dir", "."))
    assert [[entry[key] for key in ["mode", "difficulty", "rank", "score", "name", "date"]]
            for entry in scores] == [["flappy-wide", "hard", 1, 12, "小明", "2024-10-04"],
                                     ["flappy-wide", "hard", 2, 3, "", "2024-10-04"]]
    assert arcade("scores", "--data-dir", ".").stdout.splitlines() == [
        "flappy-wide, hard, earlier rules",
        "  1         12  2024-10-04  小明",
        "  2          3  2024-10-04"]


def test_scores_names_a_damaged_profile_and_leaves_it(arcade, tmp_path):
    (tmp_path / "profile.sqlite3").write_text("my diary\n" * 500)
    assert_refused(arcade("scores", "--data-dir", "."), 1, "profile.sqlite3", "not a database")
    assert (tmp_path / "profile.sqlite3").read_text() == "my diary\n" * 500
