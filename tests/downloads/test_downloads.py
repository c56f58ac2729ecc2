"""Tries what scripts/package wrote to dist/, away from the checkout, as a player would get it."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from desktop import PATIENCE_SECONDS, Desktop, eventually, running
from game import Game
from players import Keys
from wine import start_wine

ROOT = Path(__file__).resolve().parents[2]
GOLDEN = [str(path) for path in sorted(ROOT.glob("tests/golden/*.skyreplay"))]
USER_CLASSES = r"HKCU\Software\Classes"


def download(ending: str) -> str:
    (path,) = ROOT.glob(f"dist/*{ending}")
    return str(path)


def run(desktop: Desktop, *command: str) -> str:
    done = subprocess.run(command, env=desktop.env, cwd=desktop.home, capture_output=True,
                          encoding="utf-8", errors="replace", timeout=PATIENCE_SECONDS)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def desktop():
    with Desktop() as started:
        yield started


@pytest.fixture
def windows(desktop):
    start_wine(desktop)
    return desktop


def plays_and_keeps_a_score(desktop: Desktop, program: list[str], *options: str) -> None:
    game = Game(desktop, program, "play", "shooter-classic", "--window", "640x480", *options)
    game.wait_for_scene("shooter")
    score = Keys(game).shoot_and_crash()
    assert game.close_window() == 0
    saved = json.loads(run(desktop, *program, "scores", "--json", *options))
    assert max(row["score"] for row in saved) == score


def verifies_the_golden_replays(desktop: Desktop, program: list[str]) -> None:
    results = run(desktop, *program, "verify", *GOLDEN).splitlines()
    assert len(results) == len(GOLDEN) > 0
    assert results == run(
        desktop, str(ROOT / "builds/release/sky-arcade"), "verify", *GOLDEN).splitlines()


def carries_the_licences(folder: Path, *more: str) -> None:
    assert (folder / "LICENSE.txt").read_text() == (ROOT / "LICENSE").read_text()
    notices = (folder / "THIRD-PARTY.txt").read_text("utf-8").lower()
    for part in ("open font license", "sdl2-image", "sdl2-mixer", "sdl2-ttf", "freetype", "sqlite",
                 "zlib", "fmt", "cli11", "toml", "nlohmann", "wenquanyi", "yuv2rgb", *more):
        assert part in notices
    assert Path("/usr/share/common-licenses/Apache-2.0").read_text().lower() in notices


@pytest.mark.parametrize("ending", [".zip", "setup.exe", ".tar.gz", ".deb"])
def test_a_download_is_small(ending):
    assert Path(download(ending)).stat().st_size < 15_000_000


def test_the_portable_archive(desktop):
    run(desktop, "tar", "-xf", download(".tar.gz"))
    (program,) = desktop.home.glob("*/sky-arcade")
    needed = re.findall(r"NEEDED +(\S+?)\.so", run(desktop, "objdump", "-p", str(program)))
    assert {"libc"} <= set(needed) <= {"libc", "libm", "ld-linux-x86-64"}
    carries_the_licences(program.parent, "jamey sharp", "2007 red hat", "jonas ådahl")
    verifies_the_golden_replays(desktop, [str(program)])
    plays_and_keeps_a_score(desktop, [str(program)])


def test_the_deb(desktop):
    run(desktop, "lintian", "--fail-on", "error,warning", download(".deb"))
    run(desktop, "apt-get", "--simulate", "install", download(".deb"))
    run(desktop, "dpkg-deb", "--extract", download(".deb"), ".")
    run(desktop, "desktop-file-validate", "usr/share/applications/sky-arcade.desktop")
    run(desktop, "appstreamcli", "validate-tree", "--no-net", ".")
    run(desktop, "update-mime-database", "usr/share/mime")
    assert ":*.skyreplay" in (desktop.home / "usr/share/mime/globs2").read_text()
    assert "WenQuanYi" in (desktop.home / "usr/share/doc/sky-arcade/copyright").read_text("utf-8")
    plays_and_keeps_a_score(desktop, [str(desktop.home / "usr/games/sky-arcade")])


def test_the_windows_zip(windows):
    run(windows, "unzip", download(".zip"), "-d", "我的 游戏")
    (exe,) = windows.home.glob("我的 游戏/*/sky-arcade.exe")
    assert "(Windows GUI)" in run(windows, "objdump", "-p", str(exe))  # so it opens no console
    resources = re.findall(r"\[type=(\w+)", run(windows, "wrestool", "--list", str(exe)))
    assert {"group_icon", "version"} <= set(resources)
    assert "PerMonitorV2" in run(windows, "wrestool", "-x", "--raw", "--type=24", str(exe))
    carries_the_licences(exe.parent, "winpthreads")

    in_terminal = windows.output_of(
        "script", "-qc", f"cd '{exe.parent}' && wine cmd /c {exe.name} verify 没有", "/dev/null")
    assert "没有" in re.sub(r"\x1b\[[?\d;]*[a-zA-Z]", "", in_terminal)
    verifies_the_golden_replays(windows, ["wine", str(exe)])
    plays_and_keeps_a_score(windows, ["wine", str(exe)], "--data-dir", r"C:\游戏 存档")
    assert (windows.home / ".wine/drive_c/游戏 存档/profile.sqlite3").exists()


def test_the_windows_installer(windows):
    user = windows.home / ".wine/drive_c/users/玩家"
    run(windows, "wine", download("setup.exe"), "/S")
    folder = user / "AppData/Local/Programs/Sky Arcade"
    (shortcut,) = user.rglob("Start Menu/Programs/Sky Arcade.lnk")
    carries_the_licences(folder, "winpthreads", "nullsoft")

    plays_and_keeps_a_score(windows, ["wine", str(folder / "sky-arcade.exe")])
    (profile,) = user.rglob("profile.sqlite3")

    # Windows merges the user's file types with the machine's; Wine does not.
    run(windows, "wine", "reg", "copy", USER_CLASSES, r"HKLM\Software\Classes", "/s", "/f")
    # What a double-click on a replay does. The game ends with status 1 if it cannot read it.
    (windows.home / "朋友的 回放.skyreplay").write_bytes(Path(GOLDEN[0]).read_bytes())
    with running(["wine", "start", "/wait", "朋友的 回放.skyreplay"], env=windows.env,
                 cwd=windows.home) as opener:
        eventually(lambda: "Sky Arcade" in windows.focused_title(), "the replay's window")
        windows.ask_window_manager("-c")
        assert opener.wait(PATIENCE_SECONDS) == 0

    run(windows, "wine", str(folder / "uninstall.exe"), "/S")
    association = ["wine", "reg", "query", USER_CLASSES, "/s"]
    eventually(lambda: "SkyArcade" not in windows.output_of(*association), "the uninstaller")
    assert not folder.exists() and not shortcut.exists()
    assert profile.exists()
