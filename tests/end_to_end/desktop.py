"""A private X desktop with a keyboard, a mouse and a multi-touch screen.

Input travels through the X server and SDL's own drivers, so it has what events pushed inside the
process lack: focus, key repeat, and the mouse click that accompanies a first finger.
"""

import os
import socket
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeVar

WIDTH, HEIGHT = 1024, 768
PATIENCE_SECONDS = 180  # only a failing test waits this long

Point = tuple[float, float]
Result = TypeVar("Result")


def eventually(look: Callable[[], Result | None], what: str) -> Result:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (seen := look()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return seen


@contextmanager
def running(command: list[str], **options: Any) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, encoding="utf-8", **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


class Touchscreen:
    """Speaks to Xorg's inputtest driver. Points are screen pixels."""

    # From xf86-input-inputtest-protocol.h and XI2.h.
    HELLO, SYNC, TOUCH = 0, 1, 6
    BEGIN, UPDATE, END = 18, 19, 20

    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        connection.sendall(struct.pack("IIHH", 12, self.HELLO, 1, 1))
        connection.recv(12)

    def down(self, fingers: dict[int, Point]) -> None:
        self._send(self.BEGIN, fingers)

    def move(self, fingers: dict[int, Point]) -> None:
        self._send(self.UPDATE, fingers)

    def up(self, fingers: dict[int, Point]) -> None:
        self._send(self.END, fingers)

    def tap(self, *points: Point) -> None:
        """Several points are touched at the same moment."""
        fingers = dict(enumerate(points, start=1))
        self.down(fingers)
        self.up(fingers)

    def _send(self, phase: int, fingers: dict[int, Point]) -> None:
        touch = struct.Struct("IIIII8s2d1008x")
        messages = [
            touch.pack(touch.size, self.TOUCH, finger, phase, 0, b"\x03",
                       x * 65535 / WIDTH, y * 65535 / HEIGHT)
            for finger, (x, y) in fingers.items()]
        self._connection.sendall(b"".join(messages) + struct.pack("II", 8, self.SYNC))
        self._connection.recv(8)


class Desktop(ExitStack):
    """It has a window manager, an empty home folder and no sound card."""

    def __init__(self) -> None:
        super().__init__()
        with ExitStack() as started:
            self.home = Path(started.enter_context(tempfile.TemporaryDirectory()))
            self.env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8",
                        "SDL_AUDIODRIVER": "dummy", "DISPLAY": self._start_server(started)}
            connection = started.enter_context(socket.socket(socket.AF_UNIX))
            connection.settimeout(PATIENCE_SECONDS)
            connection.connect(str(self.home / "touch"))
            self.touchscreen = Touchscreen(connection)

            ready = self.home / "ready"
            started.enter_context(running(
                ["openbox", "--startup", f"touch {ready}"], env=self.env,
                stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
            eventually(ready.exists, "the window manager")
            self.push(started.pop_all())

    def _start_server(self, started: ExitStack) -> str:
        config, log = self.home / "xorg.conf", self.home / "xorg.log"
        template = Path(__file__).with_name("xorg.conf").read_text()
        config.write_text(template.format(width=WIDTH, height=HEIGHT, socket=self.home / "touch"))
        # Not the wrapper on the PATH, which serves only users at a console.
        server = started.enter_context(running(
            ["/usr/lib/xorg/Xorg", "-displayfd", "1", "-config", str(config), "-configdir",
             str(self.home), "-logfile", str(log), "-noreset", "-nolisten", "tcp", "-novtswitch",
             "-sharevts"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        assert server.stdout
        number = server.stdout.readline().strip()
        assert number, log.read_text()
        return ":" + number

    def output_of(self, *command: str) -> str:
        return subprocess.run(command, env=self.env, capture_output=True, encoding="utf-8",
                              timeout=PATIENCE_SECONDS).stdout.strip()

    def xdotool(self, *words: str) -> str:
        return self.output_of("xdotool", *words)

    def focused_window(self) -> str:
        # Not the "active" window: that id is set late and outlives its window, and a new, hidden
        # one may reuse it.
        return self.xdotool("getwindowfocus")

    def focused_title(self) -> str:
        return self.xdotool("getwindowname", self.focused_window())

    def ask_window_manager(self, option: str, *more: str) -> None:
        """About the focused window. A shortcut can be lost if it is the desktop's first key."""
        self.output_of("wmctrl", "-i", option, self.focused_window(), *more)

    def press(self, *keys: str) -> None:
        self.xdotool("key", *keys)

    def point_at(self, point: Point) -> None:
        self.xdotool("mousemove", *(str(round(coordinate)) for coordinate in point))

    def click(self, point: Point) -> None:
        self.point_at(point)
        self.xdotool("click", "1")
