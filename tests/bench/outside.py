"""Measures the game from outside, in a virtual X server, beside three other shooters.

Usage: outside.py BUILD_FOLDER
"""

import ctypes
import mmap
import os
import random
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

WIDTH, HEIGHT = 1960, 1160
SECONDS_WATCHED = 4
Process = subprocess.Popen[bytes]


@dataclass
class Contender:
    name: str
    command: list[str]
    start_key: str = ""
    fire_key: str = "space"
    pause_key: str = "Escape"


PEERS = [
    Contender("Chromium B.S.U.", ["/usr/games/chromium-bsu", "-w", "-v", "1"], "Return",
              pause_key="p"),
    Contender("rRootage", ["/usr/games/rrootage", "-window", "-mediumres"], "z", "z", "p"),
    Contender("Noiz2sa", ["/usr/games/noiz2sa", "-window"], "z", "z", "p"),
]


class Screen(ExitStack):
    """Its pixels are read from the server's own memory, and keys are pressed through XTest."""

    def __init__(self) -> None:
        super().__init__()
        self.home = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8",
                    "SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null"}
        self.server = self.enter_context(self.running(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nocursor",
             "-noreset", "-nolisten", "tcp", "-fbdir", str(self.home)], subprocess.PIPE))
        assert self.server.stdout
        self.env["DISPLAY"] = ":" + self.server.stdout.readline().decode().strip()
        with (self.home / "Xvfb_screen0").open("rb") as dump:
            self._memory = mmap.mmap(dump.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack_from(">20I", self._memory)
        self._first_pixel: int = header[0] + 12 * header[19]

        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(self.env["DISPLAY"].encode()))
        self.callback(self._x11.XCloseDisplay, self._display)
        self.enter_context(self.running(["openbox"]))
        time.sleep(1)

    @contextmanager
    def running(self, command: list[str], stdout: int = subprocess.DEVNULL) -> Iterator[Process]:
        with subprocess.Popen(command, env=self.env, cwd=self.home, stdout=stdout,
                              stderr=subprocess.DEVNULL) as process:
            try:
                yield process
            finally:
                process.terminate()

    def hold(self, key: str, down: bool) -> None:
        code = self._x11.XKeysymToKeycode(self._display, self._x11.XStringToKeysym(key.encode()))
        self._xtest.XTestFakeKeyEvent(self._display, code & 0xff, down, 0)
        self._x11.XFlush(self._display)

    def press(self, key: str) -> None:
        self.hold(key, True)
        time.sleep(0.1)
        self.hold(key, False)

    def row(self, y: int, half_width: int = 330) -> bytes:
        """Counted from the middle of the screen, where windows open."""
        middle = self._first_pixel + 4 * ((HEIGHT // 2 + y) * WIDTH + WIDTH // 2)
        return self._memory[middle - 4 * half_width:middle + 4 * half_width]

    def rows(self) -> list[bytes]:
        return [self.row(y) for y in range(-230, 260, 12)]

    def wait_for_picture(self) -> None:
        deadline = time.monotonic() + 20
        while sum(len(set(row[1::8])) > 8 for row in self.rows()) < 6:
            assert time.monotonic() < deadline, "no picture appeared"
            time.sleep(0.002)

    def count_frames(self) -> int:
        frames, last_sum, last_change = 0, 0, 0.0
        end = time.monotonic() + SECONDS_WATCHED
        while (now := time.monotonic()) < end:
            if (checksum := zlib.crc32(b"".join(self.rows()))) != last_sum:
                frames += now - last_change > 0.005  # sooner is one frame seen half copied
                last_sum, last_change = checksum, now
            time.sleep(0.002)
        return frames


def cpu_seconds(*processes: Process) -> float:
    threads = [stat for each in processes for stat in Path(f"/proc/{each.pid}/task").iterdir()]
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def proportional_mib(process: Process) -> float:
    rollup = Path(f"/proc/{process.pid}/smaps_rollup").read_text().split()
    return int(rollup[rollup.index("Pss:") + 1]) / 1024


def start_ms(screen: Screen, command: list[str]) -> float:
    time.sleep(0.3)
    began = time.monotonic()
    with screen.running(command):
        screen.wait_for_picture()
        return 1000 * (time.monotonic() - began)


def begin_play(screen: Screen, contender: Contender) -> None:
    time.sleep(1.5)
    if contender.start_key:
        screen.press(contender.start_key)
    if contender.fire_key:
        screen.hold(contender.fire_key, True)
    time.sleep(4)


def weigh(contender: Contender) -> None:
    with Screen() as screen:
        starts = [start_ms(screen, contender.command) for _ in range(8)][1:]
        with screen.running(contender.command) as game:
            begin_play(screen, contender)
            before = cpu_seconds(game, screen.server)
            frames = screen.count_frames()
            frame_ms = 1000 * (cpu_seconds(game, screen.server) - before) / frames
            memory = proportional_mib(game)
            paused = "-"
            if contender.fire_key:
                screen.hold(contender.fire_key, False)
                screen.press(contender.pause_key)
                time.sleep(1)
                before = cpu_seconds(game, screen.server)
                time.sleep(SECONDS_WATCHED)
                spent = cpu_seconds(game, screen.server) - before
                paused = f"{100 * spent / SECONDS_WATCHED:.1f}"
    print(f"{contender.name:28}{statistics.median(starts):10.0f}{frames / SECONDS_WATCHED:8.1f}"
          f"{frame_ms:14.2f}{memory:8.1f}{paused:>14}", flush=True)


def gpu_frame_ms(contender: Contender, counter: Path) -> float:
    """Mesa's no-op driver accepts every OpenGL call and draws nothing, as if a GPU did."""
    with Screen() as screen:
        count = screen.home / "frames"
        count.touch()
        screen.env |= {"GALLIUM_NOOP": "1", "SDL_RENDER_DRIVER": "opengl",
                       "LD_PRELOAD": str(counter), "FRAME_COUNT": str(count)}
        with screen.running(contender.command) as game:
            begin_play(screen, contender)
            cpu_before, frames_before = cpu_seconds(game), count.stat().st_size
            time.sleep(SECONDS_WATCHED)
            cpu, frames = cpu_seconds(game) - cpu_before, count.stat().st_size - frames_before
    return 1000 * cpu / frames


def weigh_as_on_a_gpu(contenders: list[Contender], counter: Path) -> None:
    rounds = [[gpu_frame_ms(each, counter) for each in contenders] for _ in range(3)]
    print(f"\n{'no-op OpenGL, CPU ms/frame':34}{'median':>8}{'least':>8}{'most':>8}")
    for contender, times in zip(contenders, zip(*rounds)):
        print(f"{contender.name:34}{statistics.median(times):8.2f}{min(times):8.2f}"
              f"{max(times):8.2f}", flush=True)


def key_to_pixel(game: str) -> None:
    """Against the plain backdrop, the row through the plane's wings changes only if it moves."""
    with Screen() as screen:
        (screen.home / "settings.toml").write_text("high_contrast = true\n")
        with screen.running([game, "play", "shooter-campaign", "--seed", "1", "--window", "800x600",
                             "--data-dir", str(screen.home)]):
            time.sleep(1)
            delays = []
            for key in ["Left", "Right"] * 20:
                time.sleep(random.uniform(0.2, 0.22))
                still, began = screen.row(255, 60), time.monotonic()
                screen.hold(key, True)
                while screen.row(255, 60) == still:
                    assert time.monotonic() < began + 1, "the plane did not move"
                    time.sleep(0.0002)
                delays.append(1000 * (time.monotonic() - began))
                screen.hold(key, False)
    print(f"\nkey to pixel at 60 Hz: least {min(delays):.1f} ms, "
          f"median {statistics.median(delays):.1f} ms, most {max(delays):.1f} ms")


def subcommands(game: str) -> None:
    print(f"\n{'subcommand':72}{'ms':>8}")
    with tempfile.TemporaryDirectory() as folder:
        for words in ["--version", "scores --data-dir .",
                      "simulate flappy-classic --seed 5",
                      "simulate flappy-arcade --seed 5 --autopilot --record b.skyreplay",
                      "verify b.skyreplay",
                      "simulate shooter-campaign --seed 5 --autopilot --record a.skyreplay",
                      "verify a.skyreplay",
                      "simulate shooter-campaign --seed 5 --autopilot --trace"]:
            began = time.monotonic()
            subprocess.run([game, *words.split()], cwd=folder, check=True,
                           stdout=subprocess.DEVNULL)
            print(f"{words:72}{1000 * (time.monotonic() - began):8.0f}")


def main(build: Path) -> None:
    game = str(build / "sky-arcade")

    def playing(name: str, mode: str, size: str, *more: str) -> Contender:
        return Contender(f"{name} {size}", [game, "play", mode, "--seed", "1", "--autopilot",
                                            "--window", size, *more])

    def last_boss(size: str) -> Contender:
        return playing("last boss", "shooter-campaign", size, "--checkpoint", "9",
                       "--difficulty", "hard")

    ours = [playing("campaign", "shooter-campaign", "640x480", "--checkpoint", "4"),
            playing("flappy", "flappy-arcade", "640x480"),
            Contender("menu 640x480", [game, "--window", "640x480"], fire_key="")]
    print(f"{'':28}{'start ms':>10}{'fps':>8}{'CPU ms/frame':>14}{'MiB':>8}{'paused CPU %':>14}")
    for contender in [*PEERS, *ours, last_boss("1920x1080")]:
        weigh(contender)
    bare = Contender("bare SDL loop", [str(build / "tests/bare_loop")], fire_key="")
    weigh_as_on_a_gpu([*PEERS[:2], bare, *ours, last_boss("640x480")],
                      build / "tests/libframe_count.so")
    key_to_pixel(game)
    subcommands(game)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
