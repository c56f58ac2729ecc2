"""The Windows build under Wine, on a display scaled to 200%."""

import json
import os
import shutil
import sqlite3
import subprocess
from pathlib import Path

import pytest

from desktop import PATIENCE_SECONDS, Desktop, eventually, running
from game import Game
from scaled_display import resumes_by_a_click_in_the_middle
from wine import start_wine

BUILD = Path(os.environ.get("SKY_WINDOWS_BUILD", "builds/windows")).resolve()
GAME = str(BUILD / "sky-arcade.exe")
PROBE = str(BUILD / "tests/windows/windows_probe.exe")


@pytest.fixture(scope="module")
def installed():
    with Desktop() as desktop:
        start_wine(desktop)
        desktop.output_of("wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels",
                          "/t", "REG_DWORD", "/d", "192", "/f")
        desktop.output_of("wineserver", "--wait")
        yield desktop


@pytest.fixture
def windows(installed):
    usual = dict(installed.env)
    yield installed
    installed.env = usual


def run(windows, *command):
    return subprocess.run(["wine", *command], env=windows.env, cwd=windows.home, encoding="utf-8",
                          capture_output=True, timeout=PATIENCE_SECONDS)


def probe(windows, question):
    done = run(windows, PROBE, question)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def double_click(arguments):
    return [PROBE, "double-click", f'"{GAME}" {arguments}']


def test_saving_outwaits_a_scanner(windows):
    assert probe(windows, "scanner") == "new"


def test_a_data_folder_on_a_share_stays_there_and_gets_the_profile_that_strayed(windows):
    share = windows.home / ".wine/dosdevices/unc/server/share"
    share.mkdir(parents=True)
    drive = windows.home / ".wine/drive_c"
    strayed = drive / "server/share/sky"
    shutil.copytree(Path(__file__).parents[1] / "golden/1.0", strayed)
    before = {file.name: file.read_bytes() for file in strayed.iterdir()}

    game = Game(windows, ["env", "-C", str(drive), "wine", GAME], "play", "shooter-classic",
                "--data-dir", r"\\server\share\sky", "--window", "480x360")
    game.play_until(lambda line: "tick" in line, "a tick")
    assert game.close_window() == 0

    assert {file.name: file.read_bytes() for file in strayed.iterdir()} == before
    assert "last_played" in (share / "sky/settings.toml").read_text("utf-8")
    profile = sqlite3.connect(share / "sky/profile.sqlite3")
    assert profile.execute("SELECT count(*) FROM runs").fetchone() == (11,)
    assert profile.execute("SELECT count(*) FROM suspended").fetchone() == (4,)


def test_the_renderer_is_direct3d_11(windows):
    assert probe(windows, "renderer") == {"name": "direct3d11", "batching": 1}


def test_the_player_may_choose_another_renderer(windows):
    windows.env["SDL_RENDER_DRIVER"] = "opengl"
    assert probe(windows, "renderer") == {"name": "opengl", "batching": 1}


def test_a_machine_without_direct3d_11_gets_direct3d_9(windows):
    windows.env["WINEDLLOVERRIDES"] += ";d3d11="
    assert probe(windows, "renderer")["name"] == "direct3d"


def test_the_picture_is_the_same_after_the_device_was_lost(windows):
    assert probe(windows, "lost-device") == {"presenting": True, "resizing": True}


@pytest.mark.parametrize("renderer", ["direct3d11", "software"])
def test_the_list_of_candidates_opens_at_the_name_field(windows, renderer):
    windows.env["SDL_RENDER_DRIVER"] = renderer
    seen = probe(windows, "candidate-list")
    (width, height), (left, top, right, bottom) = seen["window"], seen["field"]
    assert (left + right) / 2 == pytest.approx(width / 2, abs=2)
    assert height / 5 < top < bottom < height / 2


@pytest.mark.parametrize("renderer", ["direct3d11", "software"])
def test_a_scaled_display_shows_the_whole_picture(windows, renderer):
    windows.env["SDL_RENDER_DRIVER"] = renderer
    game = Game(windows, ["wine", GAME], "play", "shooter-classic", "--fullscreen")
    try:
        resumes_by_a_click_in_the_middle(game)
    finally:
        game.close_window()


@pytest.mark.parametrize("arguments, variables, status", [
    ("--no-such-option", {}, 2),
    ("", {"SDL_VIDEODRIVER": "absent"}, 1),
    ("play flappy-wide", {"SDL_VIDEODRIVER": "absent"}, 1),
])
def test_a_failure_to_start_by_double_click_is_shown(windows, arguments, variables, status):
    with running(["wine", *double_click(arguments)], env=windows.env | variables,
                 cwd=windows.home) as game:
        eventually(lambda: game.poll() is not None or windows.focused_title() == "Sky Arcade",
                   "a message box")
        assert game.poll() is None, "it ended without a word"
        windows.ask_window_manager("-c")
        assert game.wait(PATIENCE_SECONDS) == status


@pytest.mark.parametrize("arguments, status", [
    ("verify absent.skyreplay", 1),
    ("simulate flappy-wide --input absent", 1),
    ("scores --no-such-option", 2),
])
def test_a_command_that_needs_no_window_never_waits_for_a_click(windows, arguments, status):
    assert run(windows, *double_click(arguments)).returncode == status


def test_a_failure_that_can_be_read_waits_for_no_click(windows):
    done = run(windows, GAME, "--no-such-option")
    assert done.returncode == 2 and "--no-such-option" in done.stderr


def test_a_failure_in_a_terminal_waits_for_no_click(windows):
    in_terminal = windows.output_of(
        "script", "-qc", f"cd '{BUILD}' && wine cmd /c sky-arcade.exe --absent", "/dev/null")
    assert "--absent" in in_terminal
